"""The editor in the real window, from an empty board to a level that is saved and won."""
import json
import re
import unittest

from desktop import LEAKY_TOOLKIT, GameTest, extents, xdotool
from focus import tab_stops


def text_of(node):
    return node.queryText().getText(0, -1)


class Editor(GameTest):
    def open_editor(self, is_new=True, **options):
        game = self.start(**options)
        if is_new:
            game.find("Board")  # a new player starts in the first level
            game.key("Escape")
        game.point(0, 0)  # or a click where it was left would pass for half of a double click
        game.press("Editor")
        game.find("Play-Test")
        return game

    def source(self, game):
        game.key("alt+3")
        return game.find("JSON of the Level")

    def details(self, game):
        """Tab goes by place, so it has to wait for the fields to have one."""
        game.key("alt+2")
        game.settled_extents(game.find("Columns", "spin button"))

    def shows_map(self, game, *rows):
        """Waits for these rows in the JSON, and returns the level."""
        source = self.source(game)

        def read():
            level = json.loads(text_of(source) or "{}")
            return [row.replace(" ", "") for row in level.get("map", [])] == list(rows) and level

        level = game.wait(read, lambda: f"{rows} in {text_of(source)}")
        game.key("Escape")
        return level

    def type_level(self, game, text):
        self.source(game)
        game.key("ctrl+a")
        game.type(text)

    def stored(self, folder):
        files = sorted((self.home / ".local/share/snakewise" / folder).glob("*.json"))
        return [json.loads(file.read_text()) for file in files]

    def stored_titles(self, game, *titles):
        game.wait(lambda: [[level["title"] for level in pack["levels"]]
                           for pack in self.stored("packs")] == [list(titles)],
                  lambda: f"{titles} in {self.stored('packs')}")

    def test_draw_change_fix_save_and_win(self):
        game = self.open_editor()
        board = game.grid(6, 6)
        board.click(2, 5)
        game.see("Par 5")
        game.click("Snake")
        board.drag((2, 2), (2, 0), (3, 0))
        game.click("Wall")
        board.drag((1, 3), (3, 3))
        board.click(3, 3, button=3)
        game.click("Move")
        game.see("Drag a wall")
        board.drag((2, 5), (4, 5))
        self.shows_map(game, "......", "...#..", ">>S#..", "^.....", ".....A", "......")

        # The board keeps its last good state while the JSON has a fault.
        source = self.source(game)
        game.key("ctrl+Home", "End", "Return")
        game.type('"maxSteps": x')
        game.see("line 2")
        marked = source.queryText().getAttributeRun(text_of(source).index("maxSteps"), False)[0]
        self.assertIn("underline:error", marked)
        game.describes("Par 5")
        game.key("BackSpace")
        game.type("4,")
        game.see("The level needs 5 steps but allows only 4.")
        game.click("Allow 9 Steps")
        game.see("Proved solvable, with a limit of 9 steps.")

        board.hover(0, 0)  # or a tooltip would pass for the dialog
        game.key("ctrl+s")
        game.focus_dialog()
        game.type("Tom & <b>Jerry\tMy <i>First")
        game.close_dialog("Return")
        game.see("Level 1 of “My <i>First”")
        game.press("Back")
        game.press(lambda name: "My <i>First" in name)
        game.click(lambda name: "Tom & <b>Jerry" in name)
        game.describes("Step 0 of 9")
        game.moves("DRRRD")
        game.describes("Solved in 5 steps, 3 stars")

        game.quit()
        [pack] = self.stored("packs")
        self.assertEqual([level["maxSteps"] for level in pack["levels"]], [9])
        self.assertEqual(self.stored("drafts"), [])

    def test_by_keys_with_undo_across_a_resize(self):
        game = self.open_editor()
        game.key("Down", "Down", "space", "2", "Right", "Right", "Right", "space", "4", "Down")
        xdotool("keydown", "Shift_L", "key", "Right", "Right", "Down", "keyup", "Shift_L")
        drawn = ("......", "......", "A..T..", "...S<<", ".....^", "......")
        self.shows_map(game, *drawn)

        self.details(game)
        game.key(*["Tab"] * 5, "Down", "Down", "Escape", "ctrl+r")
        self.shows_map(game, "...A..", "......", "......", "..ST..")
        game.key(*["ctrl+z"] * 3)
        self.shows_map(game, *drawn)
        game.key(*["ctrl+z"] * 3)
        self.shows_map(game, ">>S...", *["......"] * 5)
        self.assertFalse(game.is_sensitive("Undo"))
        game.key(*["ctrl+y"] * 3, "ctrl+Return")

        game.describes("Step 0 of")
        game.moves("LLLU")
        game.describes("Solved in 4 steps")
        game.key("Escape")
        self.shows_map(game, *drawn)

    def test_suggestion_and_clipboard(self):
        game = self.open_editor(env=LEAKY_TOOLKIT)
        self.type_level(game, "S.#A")
        game.see("The apple at (y 0, x 3) is walled off.")
        game.key("Escape", "ctrl+e")
        game.see("Remove the wall at (y 0, x 2)")
        game.grid(1, 4).click(0, 2)
        game.see("Par 3")

        game.key("ctrl+c")
        game.key("ctrl+n")
        game.see("No Apples Yet")
        game.key("ctrl+v")
        self.shows_map(game, "S..A")

    def test_harder_on_a_first_board_in_a_small_window(self):
        game = self.open_editor()
        game.resize(360, 640)
        board = game.grid(6, 6)
        board.click(0, 3)
        game.see("Par 1")
        game.click("Make It Harder")
        status = game.see("edits tried")
        window = extents(game.application[0])
        game.wait(lambda: 0 < extents(status).y < window.height - extents(status).height,
                  "the suggestions to scroll into sight")

        # Pointing at a number repeats its row's text under the board.
        edit = game.find_all(lambda name: "(y " in name, "label")[0].name
        cell = [int(number) for number in re.findall(r"\d+", edit)[-2:]]
        board.hover(*cell)
        game.wait(lambda: len(game.find_all(edit, "label")) == 2, f"{edit!r} under the board")
        board.click(*cell)
        game.gone(edit, "label")

    def test_draft_survives_a_crash(self):
        game = self.open_editor()
        game.grid(6, 6).click(0, 5)
        self.type_level(game, '{"unfinished')
        game.wait(lambda: [draft.get("typed") for draft in self.stored("drafts")]
                  == ['{"unfinished'], "the draft on disk")
        game.grid(6, 6).click(1, 5)
        game.wait(lambda: self.stored("drafts")[0]["level"]["map"][1].endswith("A"), "the edit")
        game.kill()

        game = self.open_editor(is_new=False)
        game.see("Par 4")
        game.key("ctrl+s")
        source = game.find("JSON of the Level")
        game.wait(lambda: text_of(source) == '{"unfinished', "Save to show the fault")
        game.press("Discard This Text")
        game.gone("Discard This Text")
        self.shows_map(game, ">>S..A", ".....A", *["......"] * 4)

    def test_limit_is_empty_without_a_par(self):
        game = self.open_editor()
        game.key("alt+2")
        limit = game.find("Step Limit", "spin button").queryValue()
        for steps in (7, 0):
            game.grid(6, 6).click(0, 5)
            game.wait(lambda: limit.currentValue == steps, f"a limit of {steps}")

        game.click("Limit Follows Par + 4", "label")
        game.wait(lambda: limit.currentValue == 36, "a step for each cell")

    def test_discard_a_draft_and_start_a_pack(self):
        game = self.open_editor()
        game.grid(6, 6).click(0, 5)
        game.wait(lambda: self.stored("drafts"), "the draft on disk")
        game.press("Drafts and Packs")
        game.press("Discard Draft")
        game.see("No Apples Yet")

        game.press("Drafts and Packs")
        game.press("New Pack…")
        game.find("New Pack", "label")
        game.focus_dialog()
        game.type("Fresh")
        game.close_dialog("Return")
        game.press("Make the First Level")
        game.see("Not yet saved to “Fresh”")

        # Boards that were only looked at leave no draft.
        game.quit()
        self.assertEqual(self.stored("drafts"), [])

    def test_save_to_a_file(self):
        game = self.open_editor(env=LEAKY_TOOLKIT)
        game.grid(6, 6).click(0, 5)
        self.details(game)
        game.key(*["Tab"] * 4, "ctrl+a", "5", "ctrl+shift+s")  # a limit, not confirmed
        game.focus_dialog()
        game.key("ctrl+a")
        game.type(str(self.home / "mine.json"))
        game.close_dialog("Return")
        game.wait((self.home / "mine.json").exists, "the file")
        game.wait(lambda: (self.home / "mine.json").read_text(), "its text")
        game.open_from_outside(self.home / "mine.json")
        game.describes("Step 0 of 5")

    def test_arrange_a_pack(self):
        levels = [{"title": title, "map": ["S" + "." * gap + "A"]}
                  for gap, title in enumerate("abc")]
        game = self.start(self.write("pack.json", {"title": "Letters", "levels": levels}))
        self.stored_titles(game, "a", "b", "c")
        game.see("0 of 3 solved")
        game.key("F10")
        game.press("Arrange Levels", "menu item")
        game.find("Move Down")

        game.key("alt+Down", "alt+Down", "Up", "ctrl+d")
        self.stored_titles(game, "b", "c", "c (copy)", "a")
        game.key("Home", "Delete")
        self.stored_titles(game, "c", "c (copy)", "a")
        game.key("ctrl+z")
        self.stored_titles(game, "b", "c", "c (copy)", "a")

        game.click("c (copy)", "label")
        game.press("Edit")
        game.see("This board is the same as level 2, “c”")
        game.key("alt+2")
        game.type("d")
        game.key("ctrl+s")
        self.stored_titles(game, "b", "c", "d", "a")

    def test_remove_a_pack_under_two_editors(self):
        game = self.start(self.write("pack.json", {"levels": [{"title": "a", "map": ["S..A"]}]}))
        game.see("0 of 1 solved")
        game.key("F10")
        game.press("Arrange Levels", "menu item")
        game.press("Edit")
        game.press("Drafts and Packs")
        game.see("1 level")
        game.key("Tab", "Tab", "Return")
        game.press("Edit")
        game.see("Par 3")
        game.key("3", "Right", "space", "ctrl+s")
        game.press(lambda name: name.startswith("Open Pack"))
        game.see("0 of 1 solved")
        game.key("F10")
        game.press(lambda name: name.startswith("Remove"), "menu item")

        # The pages that were about the pack have gone with it, and the level is a draft.
        for _ in range(2):
            game.find("Draft", "label")
            self.shows_map(game, "SA.A")
            game.press("Back")
            game.gone("JSON of the Level")
        game.find("Editor", "push button")
        game.quit()
        self.assertEqual([draft["level"]["title"] for draft in self.stored("drafts")], ["a"])

    def test_tab_and_shift_tab_make_the_same_stops(self):
        game = self.open_editor()
        self.source(game)
        self.assertCountEqual(tab_stops(game), tab_stops(game, "shift+Tab"))


if __name__ == "__main__":
    unittest.main()
