"""Files brought into a running game: through the file chooser, and dropped from another program."""
import itertools
import os
import select
import subprocess
import sys
import unittest

from desktop import LEAKY_TOOLKIT, SOURCE, GameTest, xdotool

FIRST = {"map": ["S...A"], "maxSteps": 7}
SECOND = {"map": ["S..", "..A"], "maxSteps": 33}
BROKEN = '{"map": ["S.A"], "maxSteps": 8.5}'
NARROW = 370

# To the right of the game's window.
SOURCE_X, SOURCE_Y = 1150, 100


class Open(GameTest):
    def setUp(self):
        super().setUp()
        self.game = self.start(self.write("first.json", FIRST), env=LEAKY_TOOLKIT)
        self.game.describes("Step 0 of 7")
        self.game.moves("R")
        self.game.describes("Step 1 of 7")

    def drop(self, path):
        game = self.game
        source = self.enterContext(subprocess.Popen(
            [sys.executable, SOURCE / "tests/support/drag_source.py", path], stdout=subprocess.PIPE,
            env={**os.environ, "GSK_RENDERER": "cairo", "GTK_A11Y": "none"}))
        self.addCleanup(source.kill)
        window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Drag source$").strip()
        xdotool("windowmove", "--sync", window, SOURCE_X, SOURCE_Y)
        xdotool("mousemove", "--window", window, 50, 50, "mousedown", 1)
        places = itertools.cycle([(300, 300), (320, 320)])

        def is_accepted():
            game.point(*next(places))
            return select.select([source.stdout], [], [], 0.1)[0]

        try:
            game.wait(is_accepted, "the game to accept the file")
        finally:
            xdotool("mouseup", 1)

    def test_a_file_is_chosen_from_the_menu(self):
        game = self.game
        path = self.write("second level.json", SECOND)
        game.key("F10")
        game.press("Open…", "menu item")
        game.choose_file(path)
        game.describes("Step 0 of 33")
        game.moves("RRD")
        game.describes("Solved in 3 steps")

    def test_a_cancelled_chooser_leaves_the_game_alone(self):
        game = self.game
        game.key("ctrl+o")
        game.focus_dialog()
        game.close_dialog("Escape")
        game.moves("R")
        game.describes("Step 2 of 7")

    def test_a_warning_fits_a_narrow_window(self):
        game = self.game
        game.resize(NARROW, 640)
        game.open_from_outside(self.write("odd.json", {**SECOND, "colour": "red", "speed": 2}))
        left, _, width, _ = game.settled_extents(game.see("colour"))
        self.assertLess(left + width, NARROW)

    def test_a_file_is_dropped(self):
        self.drop(self.write("蛇 #2 100%.json", SECOND))
        self.game.describes("Step 0 of 33")
        self.game.focus()
        self.game.moves("RRD")
        self.game.describes("Solved in 3 steps")

    def test_a_bad_file_that_is_dropped_leaves_the_game_alone(self):
        game = self.game
        self.drop(self.write("broken.json", BROKEN))
        game.focus_dialog()
        self.assertIn("8.5", game.see("broken.json").name)
        game.close_dialog("Return")
        game.moves("R")
        game.describes("Step 2 of 7")


if __name__ == "__main__":
    unittest.main()
