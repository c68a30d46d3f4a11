"""Classic in the real window."""
import json
import unittest

from desktop import GameTest

# On a board that wraps, a snake that is left alone lives for ever, so no test races against it.
ENDLESS = {"format": 1, "kind": "classic", "seed": "0", "wrap": True, "turns": "R"}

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
        return self.start("--classic", env={"PULSE_SERVER": f"unix:{self.home}/no-server",
                                            "ALSA_CONFIG_PATH": "/dev/null"})

    def saved_turns(self):
        return json.loads(self.saved.read_text())["turns"]

    def test_play_pause_die_and_watch(self):
        game = self.open({**FED, "stepMs": 1000})
        game.describes("Paused. Score 1.")
        board = game.find("Board")
        game.key("p", "Right")
        game.wait(lambda: board.description.startswith("Playing."))
        game.key("space")
        game.describes("Paused.")
        game.click("Resume")
        self.assertRegex(game.describes("Game over"), "^Game over. The snake ran into the edge.")
        game.see("Game Over")
        game.see("Score 1 · Best 1")
        game.find("Place 1, score 1")

        game.click("Watch Replay")
        game.see("Classic, 20 × 20")
        game.press("Go to the End")
        game.wait(lambda: game.is_sensitive("Step Back") and not game.is_sensitive("Step Forward"))
        game.key("Escape")
        game.press("Play Again")
        game.describes("Ready.")
        game.quit()

        self.assertFalse(self.saved.exists())
        table = self.saved.parent / "scores/20x20-1000ms-1food.json"
        self.assertEqual(len(json.loads(table.read_text())["games"]), 1)

    def test_first_key_starts_and_pad_steers(self):
        game = self.open()
        game.describes("Ready. A direction key starts the game. Score 0. Head at row 11, column 11")
        game.key("w")
        self.assertIn("Head at row 1, column 11.", game.describes("Game over"))
        game.key("Return")
        game.describes("Ready.")
        game.click("Move down")
        self.assertIn("Head at row 20, column 11.", game.describes("Game over"))

    def test_two_quick_turns_are_two_steps(self):
        game = self.open({**FED, "stepMs": 1000})
        game.key("p", "Right", "Down", delay=0)
        self.assertIn("Head at row 20, column 15.", game.describes("Game over"))

    def test_losing_focus_pauses_until_the_player_resumes(self):
        game = self.open(ENDLESS)
        game.key("space")
        game.describes("Playing.")
        game.key("ctrl+question")
        game.focus_dialog()
        paused = game.describes("Paused.")
        game.close_dialog("Escape")
        game.moves("UL")
        self.assertEqual(game.describes("Paused."), paused)

        game.key("Return")
        game.describes("Playing.")
        game.quit()
        self.assertRegex(self.saved_turns(), r"^R\d*$")
        self.open().describes("Paused.")

    def test_options_pause_and_wait_for_the_next_game(self):
        game = self.open(ENDLESS)
        game.press("Resume")
        game.describes("Playing.")
        game.click("Options")
        game.describes("Paused.")
        game.press("Fast")
        game.find("Width", "spin button").queryValue().currentValue = 9
        game.see("Your new options begin with the next game.")
        game.key("Escape")
        game.gone("Fast")
        game.key("r")
        game.see("9 × 20 · Fast")
        game.press("Back to Last Game")
        game.see("20 × 20 · Normal · Wrap-around")

    def test_autopilot_fills_the_board_and_earns_nothing(self):
        game = self.open(FED)
        game.click("Autopilot")
        game.click("×64")
        game.see("Board Filled!")
        game.describes("Score 397.")
        game.see("No scores with these options yet")
        game.click("Autopilot")
        game.describes("Paused. Score 1.")


if __name__ == "__main__":
    unittest.main()
