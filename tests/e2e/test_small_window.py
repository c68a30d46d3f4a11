"""Playing and browsing in a window of 360 pixels, with text of the usual size and of twice that."""
import unittest

from desktop import GameTest, extents, xdotool
from focus import tab_stops

WIDTH = 360
BORDER = 5  # of a window with no compositor
PACK = {"title": "Pair", "levels": [{"map": ["S.A", "T.."]}, {"map": ["S..A"]}]}


class SmallWindow(GameTest):
    def start_small(self):
        game = self.start(self.write("pack.json", PACK))
        game.see("0 of 2 solved")
        xdotool("windowsize", game.window, WIDTH + 2 * BORDER, 650)
        game.wait(lambda: extents(game.application[0]).width == WIDTH, "a narrow window")
        return game

    def assert_fits(self, game, name, role="push button"):
        x, _, width, _ = game.settled_extents(game.find(name, role))
        self.assertGreaterEqual(x, BORDER)
        self.assertLessEqual(x + width, BORDER + WIDTH)
        self.assertEqual(extents(game.application[0]).width, WIDTH)

    def test_the_result_leaves_the_board_in_view(self):
        game = self.start_small()
        game.press("Next Unsolved")
        game.describes("Step 0 of")
        for moves, title in ("D", "Spiked"), ("RR", "Perfect!"):
            game.moves(moves)
            card_top = game.settled_extents(game.find(title, "panel"))[1]
            _, top, _, height = game.settled_extents(game.find("Board"))
            self.assertGreaterEqual(card_top, top + height - 1)
            game.click("Retry")
            game.describes("Step 0 of")

    def test_tab_skips_what_the_result_covers(self):
        game = self.start_small()
        game.press("Next Unsolved")
        game.describes("Step 0 of")
        game.moves("D")
        game.settled_extents(game.find("Spiked", "panel"))
        self.assertNotIn("Move 1: down, onto a spike", tab_stops(game))
        game.key("z")
        game.describes("Step 0 of")
        self.assertIn("Start", tab_stops(game))

    def test_the_menu_stands_in_for_the_level_buttons(self):
        game = self.start_small()
        game.press("Next Unsolved")
        game.describes("Step 0 of 6")
        self.assertEqual(game.find_all("Next Level", "push button"), [])
        game.click("Main Menu")
        game.press("Next Level", "menu item")
        game.describes("Step 0 of 7")
        game.resize(900, 650)
        game.click("Previous Level")
        game.describes("Step 0 of 6")

    def test_large_text_fits(self):
        self.write(".Xdefaults", "Xft.dpi: 192\n")
        game = self.start_small()
        self.assertGreater(extents(game.see("0 of 2 solved")).height, 24)
        self.assert_fits(game, "Next Unsolved")
        game.press("Next Unsolved")
        game.describes("Step 0 of")
        game.moves("RR")
        self.assert_fits(game, "Perfect!", "panel")
        game.key("Escape", "Escape")
        self.assert_fits(game, "Continue")
        game.show("statistics")
        self.assert_fits(game, "Export…")
        game.show("help")
        self.assert_fits(game, "Eat Every Apple", "label")


if __name__ == "__main__":
    unittest.main()
