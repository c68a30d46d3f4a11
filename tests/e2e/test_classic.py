"""Classic in the real window.

No test races against the snake. While it moves, each AT-SPI call may wait for a frame, so widgets
are looked up beforehand.
"""
import json
import re
import signal
import unittest

from desktop import GameTest, xdotool

# Left alone, this snake of five goes round for ever. Whenever it turns, it runs into itself.
ENDLESS = {"format": 1, "kind": "classic", "seed": "24", "rows": 4, "wrap": True, "turns": "R20"}

# Seed 0 puts the apple at row 18, column 14, and this game has just eaten it.
FED = {"format": 1, "kind": "classic", "seed": "0", "turns": "R3D7"}


class ClassicTest(GameTest):
    def setUp(self):
        super().setUp()
        self.saved = self.home / ".local/share/snakewise/classic/unfinished.json"

    def open(self, unfinished=None):
        if unfinished:
            self.saved.parent.mkdir(parents=True)
            self.saved.write_text(json.dumps(unfinished))
        self.game = self.start("--classic", env={"PULSE_SERVER": f"unix:{self.home}/no-server",
                                                 "ALSA_CONFIG_PATH": "/dev/null"})
        self.board = self.game.find("Board")
        return self.game

    def reach(self, start):
        """Waits until the board's description begins with `start`, and returns all of it."""
        return self.game.wait(lambda: (text := self.board.description).startswith(start) and text,
                              lambda: f"{start!r} in {self.board.description!r}")

    def choose(self, **options):
        path = self.home / ".config/glib-2.0/settings/keyfile"
        path.parent.mkdir(parents=True)
        path.write_text("[org/snakewise/Snakewise/Classic]\n" + "".join(
            f"{key.replace('_', '-')}={json.dumps(value)}\n" for key, value in options.items()))

    def saved_turns(self):
        return json.loads(self.saved.read_text())["turns"]

    def test_play_pause_die_and_watch(self):
        game = self.open(ENDLESS)
        self.reach("Paused. Score 2.")
        game.key("p")
        self.reach("Playing.")
        game.key("space")
        self.reach("Paused.")
        game.click("Resume")
        self.reach("Playing.")
        game.key("Down")

        # There may be an apple on the way.
        score = re.search(r"Score (\d+)", self.reach("Game over. The snake ran into itself."))[1]
        game.see("Game Over")
        game.see(f"Score {score} · Best {score}")
        game.find(f"Place 1, score {score}")

        game.click("Watch Replay")
        game.see("Classic, 20 × 4")
        game.press("Go to the End")
        game.wait(lambda: game.is_sensitive("Step Back") and not game.is_sensitive("Step Forward"))
        game.key("Escape")
        game.press("Play Again")
        game.describes("Ready.")
        game.quit()

        self.assertFalse(self.saved.exists())
        table = self.saved.parent / "scores/20x4-100ms-1food-wrap.json"
        self.assertEqual(len(json.loads(table.read_text())["games"]), 1)

    def test_escape_pauses_although_a_notice_is_up(self):
        self.saved.parent.mkdir(parents=True)
        self.saved.write_text("{damaged")
        self.choose(wrap=True)
        game = self.open()
        game.see("set aside")
        game.key("Right", "Escape")
        self.reach("Paused")

    def test_first_key_starts_and_pad_steers(self):
        game = self.open()
        self.reach("Ready. A direction key starts the game. Score 0. Head at row 11, column 11")
        game.key("w")
        self.assertIn("Head at row 1, column 11.", self.reach("Game over"))

        # The card is at the bottom, where a late click on the pad must not find its buttons.
        _, top, _, height = game.settled_extents(game.find("Play Again", "push button"))
        self.assertLess(top + height, game.settled_extents(game.find("Move down"))[1])

        game.key("Return")
        self.reach("Ready.")
        game.click("Move down")
        self.assertIn("Head at row 20, column 11.", self.reach("Game over"))

    def test_space_after_the_end_leaves_the_card(self):
        game = self.open(FED)
        game.key("p", "Down")
        ending = self.reach("Game over")
        game.key("space")
        game.let_keys_repeat()
        self.assertEqual(self.board.description, ending)

        # Whoever goes to the button can still press it that way.
        game.key("Tab", "space")
        self.reach("Ready.")

    def test_held_space_stays_paused(self):
        game = self.open(ENDLESS)
        game.key("p")
        self.reach("Playing.")
        xdotool("keydown", "space")
        self.addCleanup(xdotool, "keyup", "space")
        paused = self.reach("Paused.")
        game.let_keys_repeat()
        self.assertEqual(self.board.description, paused)

    def test_two_keys_turn_the_snake(self):
        self.choose(two_keys=True)
        game = self.open()
        game.see("Left and right turn the snake.")
        self.assertEqual(game.find_all("Move up") + game.find_all("Move down"), [])
        game.click("Move left")
        self.assertIn("Head at row 1, column 11.", self.reach("Game over"))

    def test_the_board_stays_put_as_the_game_starts(self):
        self.choose(two_keys=True)
        game = self.open(FED)
        game.resize(360, 640)
        game.key("r")
        game.find("Back to Last Game")
        before = game.settled_extents(self.board)
        game.key("Left")
        self.reach("Game over")
        self.assertEqual(game.settled_extents(self.board), before)

    def test_two_quick_turns_are_two_steps(self):
        game = self.open(FED)
        self.reach("Paused.")

        # Stopped, the game gets all three keys within one tick.
        game.process.send_signal(signal.SIGSTOP)
        try:
            game.key("p", "Right", "Down")
        finally:
            game.process.send_signal(signal.SIGCONT)
        self.assertIn("Head at row 20, column 15.", self.reach("Game over"))

    def test_losing_focus_pauses_until_the_player_resumes(self):
        game = self.open(ENDLESS)
        self.reach("Paused.")
        game.key("space")
        self.reach("Playing.")
        game.key("ctrl+question")
        game.focus_dialog()
        paused = self.reach("Paused.")
        game.close_dialog("Escape")
        game.moves("UL")
        self.assertEqual(self.reach("Paused."), paused)

        game.key("Return")
        self.reach("Playing.")
        game.quit()
        self.assertRegex(self.saved_turns(), r"^R\d*$")
        self.open()
        self.reach("Paused.")

    def test_options_pause_and_wait_for_the_next_game(self):
        game = self.open(ENDLESS)
        options = game.find("Options", "push button")
        game.press("Resume")
        self.reach("Playing.")
        game.click(options)
        self.reach("Paused.")
        game.press("Fast")
        game.find("Width", "spin button").queryValue().currentValue = 9
        game.see("Your new options begin with the next game.")
        game.key("Escape")
        game.gone("Fast")
        game.key("r")
        game.see("9 × 20 · Fast")
        game.press("Back to Last Game")
        game.see("20 × 4 · Normal · Wrap-around")

    def test_autopilot_fills_the_board_and_earns_nothing(self):
        self.choose(cols=6, rows=6)
        game = self.open(FED)
        game.click("Autopilot")
        game.click("×64")
        self.assertIn("Score 33.", self.reach("Won."))
        game.see("Board Filled!")
        game.see("No scores with these options yet")
        game.click("Autopilot")
        self.reach("Paused. Score 1.")


if __name__ == "__main__":
    unittest.main()
