"""The editor, generated puzzles and the side modes with text of twice the usual size."""
import unittest

from desktop import NO_GL, GameTest, extents, xdotool

WIDTH = 360
BORDER = 5  # of a window with no compositor


class LargeText(GameTest):
    def open_narrow(self, page):
        self.write(".Xdefaults", "Xft.dpi: 192\n")
        game = self.start(env=NO_GL)
        game.show(page)
        xdotool("windowsize", game.window, WIDTH + 2 * BORDER, 710)
        game.wait(lambda: extents(game.application[0]).width == WIDTH, "a narrow window")
        return game

    def assert_fit(self, game, *names):
        for name in names:
            x, _, width, _ = game.settled_extents(game.find(name, "push button"))
            self.assertGreaterEqual(x, BORDER, name)
            self.assertLessEqual(x + width, BORDER + WIDTH, name)

    def height_of(self, game, name):
        return game.settled_extents(game.find(name, "push button"))[3]

    def test_editor(self):
        game = self.open_narrow("editor")
        game.key("Down", "space")
        game.see("Par 3")
        self.assert_fit(game, "Wall", "Redo", "Play-Test", "Save", "Make It Harder")

        # Captions come back where they fit.
        without_caption = self.height_of(game, "Wall")
        game.resize(700, 710)
        game.wait(lambda: self.height_of(game, "Wall") > without_caption + 20, "the captions")

    def test_random_puzzle(self):
        self.assert_fit(self.open_narrow("random"), "Easy", "Hard", "Another", "Play")

    def test_meadow_keeps_each_button_on_one_line(self):
        game = self.open_narrow("meadow")
        self.assert_fit(game, "Two Minutes", "New Game", "Continue", "High Scores")
        narrow = self.height_of(game, "Continue")
        game.press("Settings")
        self.assert_fit(game, "Watch Opening", "Done")
        game.press("Done")
        game.resize(900, 710)
        self.assertEqual(self.height_of(game, "Continue"), narrow)


if __name__ == "__main__":
    unittest.main()
