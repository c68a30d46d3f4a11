"""Every page names its controls and fits a narrow window, and a screen reader's user can win."""
import re
import unittest

from desktop import GameTest, extents

CONTROLS = ("push button", "toggle button", "check box", "radio button", "combo box", "slider",
            "spin button", "text", "entry", "page tab", "switch")
UNNAMED = re.compile(r"$|(Gtk|Adw|Sw)[A-Z]")

LEVEL = {"title": "Two Apples", "map": ["S.A", "..A"]}
REPLAY = {"format": 1, "kind": "puzzle", "level": LEVEL, "moves": "DRRU"}

# Each page, with a text that shows it is up.
PAGES = {"help": "No Reversing", "replays": "Replays", "statistics": "Statistics",
         "editor": "No Apples Yet", "daily": "Daily Puzzle", "random": "Random Puzzle",
         "classic": "High Scores", "meadow": "Meadow"}


class Accessibility(GameTest):
    def tour(self, game):
        """Stops on every page, and gives its name."""
        game.describes("Step 0")
        yield "play"
        game.key("alt+Left")
        game.gone("Board")
        yield "first page under play"
        game.open_from_outside(self.write("pack.json", {"title": "Pair", "levels": [LEVEL] * 2}))
        game.find("Next Unsolved")
        yield "pack"
        game.open_from_outside(self.write("replay.json", REPLAY))
        game.find("Analyze", "push button")
        yield "replay"
        game.press("Analyze")
        game.see("Accuracy")
        yield "analysis"
        for page, text in PAGES.items():
            game.show(page)
            game.see(text)
            yield page

    def controls(self, game):
        """Reads until two readings agree, since a widget that goes meanwhile loses its name."""
        seen = []

        def read():
            seen.append([(role, node.name) for node in game.find_all()
                         if (role := node.getRoleName()) in CONTROLS])
            return seen[-2:-1] == seen[-1:]

        game.wait(read, "the controls to settle")
        return seen[-1]

    def test_every_control_has_a_name_and_every_page_fits_360_pixels(self):
        game = self.start()
        game.resize(370, 640)  # with no compositor the window has a border of 5 pixels
        width = extents(game.application[0]).width
        for page in self.tour(game):
            with self.subTest(page):
                self.assertEqual([], [(role, name) for role, name in self.controls(game)
                                      if UNNAMED.match(name)])
                self.assertEqual(extents(game.application[0]).width, width)

    def test_a_puzzle_is_chosen_understood_and_won_without_a_pointer(self):
        game = self.start(self.write("pack.json", {"title": "One", "levels": [LEVEL]}))
        game.press("Next Unsolved")
        game.describes("Step 0 of 7, 2 apples left. Head at row 1, column 1, facing right.")
        game.key("shift+Right", "shift+Right")
        game.describes("Row 1, column 3: apple.")
        game.key("Up")
        game.describes("That is the edge of the board.")
        game.moves("RR")
        game.describes("1 apple left. Head at row 1, column 3, facing right. Up: edge. "
                       "Right: edge. Down: apple. Left: tail.")
        game.moves("D")
        game.describes("Solved in 3 steps, 3 stars")
        game.key("Return")
        game.see("1 of 1 solved")


if __name__ == "__main__":
    unittest.main()
