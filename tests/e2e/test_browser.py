"""The home page and the pack page, by keys alone and by mouse alone."""
import json
import os
import subprocess
import unittest

from desktop import BUILD, SOURCE, GameTest, extents, pyatspi, xdotool
from focus import focused, tab_stops
from tiles import tile_says

# From the drop-down to the middle of its second item, in pixels.
UNSOLVED_ITEM_OFFSET = 60

PACK = {"id": "lanes", "title": "Lanes", "levels": [
    {"title": f"Lane {length}" if length != 40 else "Café",
     "map": ["S" + "." * length + "A", "." * (length + 2)]}
    for length in range(1, 61)]}


def card(number):
    return f"{number}. {PACK['levels'][number - 1]['title']}"


class Browser(GameTest):
    def open_pack(self):
        game = self.start(self.write("lanes.json", PACK))
        game.resize(370, 600)
        game.see("0 of 60 solved")
        return game

    def focuses(self, game, name):
        game.wait(lambda: game.find(name, "push button").getState().contains(pyatspi.STATE_FOCUSED),
                  f"the focus on {name}")

    def test_first_launch_plays_and_the_next_continues(self):
        game = self.start()
        game.describes("Step 0 of")
        game.moves("RRRR")
        game.describes("3 stars")
        game.key("Page_Down")
        game.describes("Step 0 of")
        game.moves("RR")
        game.key("z")
        game.describes("Step 1 of")
        game.quit()

        game = self.start()
        tile_says(game, "Continue", "You stopped at step 1 of")
        tile_says(game, "First Steps", "3 of 36 stars")
        game.key("Return")
        game.describes("Step 1 of")
        game.see("2 of 12")

    def test_the_menu_of_a_card_that_has_been_scrolled_away(self):
        game = self.open_pack()
        self.focuses(game, card(1))
        game.point(180, 300)
        xdotool("click", "--repeat", 30, "--delay", 5, 5)
        game.gone(card(4), "push button")
        game.key("Menu")
        game.find(lambda name: name.startswith("Copy"), "menu item")

    def test_a_double_click_opens_one_page(self):
        (self.home / ".config/gtk-4.0").mkdir(parents=True)
        self.write(".config/gtk-4.0/settings.ini", "[Settings]\ngtk-double-click-time=600000\n")
        game = self.start()
        game.describes("Step 0 of")
        game.key("Escape")
        game.click("First Steps")
        game.see("0 of 12 solved")
        game.settled_extents(game.find("6. The Short Way", "push button"))
        xdotool("mousemove_relative", 0, 2, "click", 1)
        game.key("Escape")
        game.find("Classic", "push button")

    def test_a_packs_last_level_leads_to_the_next_pack(self):
        path = SOURCE / "levels/01-first-steps.json"
        solved = subprocess.check_output([BUILD / "src/cli/snakewise-cli", "solve", "--json", path])
        game = self.start(path)
        game.see("0 of 12 solved")
        game.key("End", "Return")
        game.describes("Step 0 of")
        game.moves(json.loads(solved.splitlines()[-1])["moves"])
        self.focuses(game, "Next Pack")
        game.key("Return")
        game.see("0 of 16 solved")
        game.see("Order")
        game.key("Escape")
        tile_says(game, "First Steps", "3 of 36 stars")

    def test_continue_does_not_wait_for_other_packs(self):
        game = self.start()
        game.describes("Step 0 of")
        game.moves("R")
        game.describes("Step 1 of")
        game.quit()

        # A pack that takes for ever to read, until it is let go.
        pack = self.home / ".local/share/snakewise/packs/slow.json"
        pack.parent.mkdir()
        os.mkfifo(pack)
        game = self.start()
        try:
            tile_says(game, "Continue", "You stopped at step 1 of")
            game.key("Return")
            game.describes("Step 1 of")
        finally:
            pack.write_text(json.dumps({"format": 1, **PACK}))
        game.key("Escape")
        tile_says(game, "Lanes", "0 of 60 solved")

    def test_by_keys(self):
        game = self.open_pack()
        tile_says(game, card(1), "Unsolved · Par 2 · Gentle")
        game.key("End")
        self.focuses(game, card(60))
        game.gone(card(1))
        game.key("Home", "Right", "Return")
        game.describes("Step 0 of 7")
        game.moves("DRRRU")
        game.describes("Solved")
        game.key("Page_Down", "Page_Down", "Escape")
        self.focuses(game, card(4))
        tile_says(game, card(2), "2 stars · Best 5 · Par 3")

        game.key("Left", "Left", "ctrl+n")
        game.see("3 of 60")
        game.key("Escape")
        self.focuses(game, card(3))
        game.type("cafe")
        game.gone(card(3))
        game.key("Return")
        self.focuses(game, card(40))
        game.key("Escape")
        game.find(card(1))
        game.key("Escape")
        tile_says(game, "Lanes", "2 of 180 stars")

    def test_tab_leaves_the_cards_in_both_directions(self):
        game = self.open_pack()
        self.focuses(game, card(1))
        self.assertEqual(tab_stops(game, "shift+Tab")[:-1], tab_stops(game)[-2::-1])

    def test_by_mouse_in_a_narrow_window(self):
        game = self.open_pack()
        game.click(card(1))
        game.describes("Step 0 of 6")
        game.grid(2, 3).click(0, 2)
        game.describes("3 stars")
        game.click("Back")
        game.see("1 of 60 solved")
        self.assertLessEqual(extents(game.application[0]).width, 360)

        show = game.find(role="combo box")
        x, y, _, height = game.settled_extents(show)
        game.click(show)
        game.see("Under Three Stars")
        game.point(x + 40, y + height + UNSOLVED_ITEM_OFFSET)
        xdotool("click", 1)
        game.gone(card(1))
        game.click("Next Unsolved")
        game.see("2 of 60")

    def test_the_arrows_move_through_a_cards_menu(self):
        game = self.open_pack()
        self.focuses(game, card(1))
        game.key("Menu")
        game.wait(lambda: focused(game).name == "Play", "the menu")
        game.key("Down", "Return")
        game.see("No Replays Yet")

    def test_a_cards_menu(self):
        game = self.open_pack()
        game.key("Return")
        game.describes("Step 0 of")
        game.moves("RR")
        game.describes("Solved")
        game.key("Escape")
        game.click(card(2), button=3)
        game.press("Copy", "menu item")
        game.see("Level copied")
        game.key("ctrl+v")
        game.describes("Step 0 of 7")
        game.key("alt+Left")
        game.click("More for Level 1")
        game.press("Attempts", "menu item")
        game.gone(card(1))
        game.see("Lane 1")


if __name__ == "__main__":
    unittest.main()
