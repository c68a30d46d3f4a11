"""The keyboard: layouts, held keys, fast typing and right-to-left locales."""
import signal
import subprocess
import unittest

from desktop import GameTest, extents, xdotool

# XKB key codes: the places of these letters on a US keyboard.
W, A, S, D, Z, R = 25, 38, 39, 40, 52, 27

OPEN_FIELD = {"map": ["S...", "....", "...A"], "maxSteps": 999}


class Keys(GameTest):
    def play(self, level, **options):
        game = self.start(self.write("level.json", level), **options)
        game.describes("Step 0 of")
        return game

    def hold(self, key):
        xdotool("keydown", key)
        self.addCleanup(xdotool, "keyup", key)

    def test_keys_go_by_position(self):
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)
        game = self.play(OPEN_FIELD)
        for layout in ["us", "fr", "ru"]:
            subprocess.run(["setxkbmap", layout], check=True)
            for _caps_lock in range(2):
                game.key(D, S, A, W)
                game.describes("Step 4 of 999, 1 apple left. Head at row 1, column 1, facing up")
                game.key(Z)
                game.describes("Step 3 of")
                game.key(R, "Caps_Lock")
                game.describes("Step 0 of")

    def test_a_key_held_through_a_win(self):
        game = self.start()
        game.describes("Step 0 of")
        self.hold("Right")
        game.describes("Solved")
        game.click("Next")
        game.see("2 of ")
        game.let_keys_repeat()
        self.assertIn("Step 0 of", game.describes("Step"))

    def test_held_undo_is_one_undo_and_stops_at_the_start(self):
        game = self.play(OPEN_FIELD)
        game.key("Right", "r", "Down", "Right", "Right", "Up")
        game.describes("Step 4 of")
        self.hold("z")
        game.describes("Step 0 of")
        game.let_keys_repeat()
        self.assertIn("Step 0 of", game.describes("Step"))
        game.see("Undos 1 of 3")

    def test_no_key_is_lost_at_a_hundred_a_second(self):
        game = self.play(OPEN_FIELD)
        game.moves("RDLU" * 50, delay=10)
        game.describes("Step 200 of 999, 1 apple left. Head at row 1, column 1")

    def test_left_is_left_in_a_right_to_left_locale(self):
        game = self.play(OPEN_FIELD, env={"GTK_DEBUG": "invert-text-dir"})
        self.assertLess(extents(game.find("Undo", "push button")).x, extents(game.find("Board")).x)
        self.assertLess(extents(game.find("Move left")).x, extents(game.find("Move right")).x)
        game.moves("RRDL")
        game.describes("Step 4 of 999, 1 apple left. Head at row 2, column 2")
        game.click("Move left")
        game.describes("Head at row 2, column 1")

    def test_the_list_of_shortcuts(self):
        game = self.play(OPEN_FIELD)
        game.key("ctrl+question")
        game.focus_dialog()
        game.see("Explore the board")
        game.close_dialog("Escape")

    def test_keys_that_come_before_a_page_is_laid_out(self):
        game = self.start()
        game.describes("Step 0")
        game.process.send_signal(signal.SIGSTOP)
        game.key("F1", "Down", "Up")
        game.process.send_signal(signal.SIGCONT)
        game.see("No Reversing")
        game.key("Escape")
        game.describes("Step 0")


if __name__ == "__main__":
    unittest.main()
