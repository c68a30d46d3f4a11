"""Puzzles in the real window, by keys and by mouse."""
import random
import unittest

from desktop import GameTest, extents, xdotool

# In circulation: it needs 10 steps and allows 9.
SHORT_OF_STEPS = {
    "cols": 8, "rows": 8, "start": {"y": 1, "x": 1}, "startDir": "right", "maxSteps": 9,
    "walls": [{"y": 2, "x": 4}], "spikes": [{"y": 4, "x": 4}],
    "apples": [{"y": 3, "x": 1}, {"y": 6, "x": 6}],
}
FIELD = {"map": ["S...A", ".#T..", "....A"]}


def hard_level():
    """More than the solver can prove in the time that a test takes: narrow lanes full of apples."""
    cells = [{"y": y, "x": x} for y in range(13) for x in range(13)]
    pillars = [cell for cell in cells if cell["y"] % 2 and cell["x"] % 2]
    lanes = [cell for cell in cells if cell["y"] > 1 and cell not in pillars]
    return {"cols": 13, "rows": 13, "start": {"y": 0, "x": 0}, "walls": pillars,
            "apples": random.Random(1).sample(lanes, 64)}


class Play(GameTest):
    def play(self, level, limit):
        game = self.start(self.write("level.json", level))
        game.describes(f"Step 0 of {limit}")
        return game

    def test_win_by_keys_after_fixing_the_limit(self):
        game = self.play(SHORT_OF_STEPS, 9)
        game.see("This level needs 10 steps and allows 9.")
        game.click("Play with 14 Steps")
        game.describes("Step 0 of 14")
        game.moves("DDDDDRRRRR")
        self.assertEqual(game.describes("Solved"), "Solved in 10 steps, 3 stars")
        game.see("there is no shorter way")

    def test_win_by_mouse(self):
        game = self.play(FIELD, 10)
        board = game.grid(3, 5)
        game.click("Move right")
        game.describes("Step 1 of")
        board.click(0, 2)
        game.describes("Step 2 of")
        board.drag((0, 2), (0, 3), (0, 4))
        game.describes("Step 4 of 10, 1 apple left")
        board.click(2, 4)
        game.describes("Solved in 6 steps, 3 stars")
        game.click("Retry")
        game.describes("Step 0 of")

    def test_a_far_click_is_previewed_avoids_the_spike_and_is_one_undo(self):
        game = self.play(FIELD, 10)
        board = game.grid(3, 5)
        floor = game.screenshot().getpixel(board.centre(0, 2))
        board.hover(1, 3)
        game.wait(lambda: game.screenshot().getpixel(board.centre(0, 2)) != floor, "the preview")
        board.click(1, 3)
        game.describes("Step 4 of 10, 2 apples left. Head at row 2, column 4")
        game.click("Undo")
        game.describes("Step 0 of")
        game.see("Undos 1 of 3")

    def test_a_double_click_on_the_result_makes_no_move(self):
        (self.home / ".config/gtk-4.0").mkdir(parents=True)
        self.write(".config/gtk-4.0/settings.ini", "[Settings]\ngtk-double-click-time=600000\n")
        game = self.play({"map": ["SA......"] + ["........"] * 7}, 5)
        game.moves("R")
        game.click("Retry")
        game.describes("Step 0 of")
        xdotool("click", 1)
        game.moves("D")
        game.describes("Step 1 of 5, 1 apple left. Head at row 2, column 1")
        game.grid(8, 8).click(1, 2)
        game.describes("Step 3 of")

    def test_losses_say_why_and_can_be_undone(self):
        game = self.play(FIELD, 10)
        game.moves("RD")
        game.describes("A wall is in the way. Step 1 of")
        game.moves("RD")
        game.describes("Level lost. The snake stepped on a spike.")
        game.key("Return")
        game.describes("Step 2 of")
        game.moves("RDDLLLUU")
        game.see("The steps ran out with 2 apples left.")
        game.key("ctrl+z")
        game.describes("Step 9 of")

    def test_hints_history_and_the_cap(self):
        game = self.play(FIELD, 10)
        game.key("h")
        game.describes("Hint: right, right, right.")
        game.see("Another hint caps this attempt at two stars.")
        game.moves("DDRRRR")
        game.key("h")
        game.describes("Hint: up.")
        game.see("This attempt is capped at two stars.")
        game.click("Move 2: down")
        game.describes("Step 2 of")
        game.moves("RRRULU")
        game.describes("Level lost")
        game.key("h")
        game.press("Go Back to Step 6")
        game.describes("Step 6 of")
        game.see("Hints: 2")

    def test_restart_is_taken_back_and_three_failures_offer_a_hint(self):
        game = self.play(FIELD, 10)
        game.key("Right", "Right", "r")
        game.click("Take It Back")
        game.describes("Step 2 of")
        game.key("r", "Right", "r", "Right", "r")
        game.click("Show a Hint")
        game.describes("Hint: right")

    def test_the_board_can_be_explored(self):
        game = self.play(FIELD, 10)
        game.key("shift+Down", "shift+Right")
        game.describes("Row 2, column 2: wall.")
        game.key("shift+Right")
        game.describes("Row 2, column 3: spike.")
        game.moves("R")
        game.describes("Step 1 of")

    def test_a_long_search_leaves_the_window_alive(self):
        game = self.start(self.write("hard.json", hard_level()))
        game.describes("Step 0, 64 apples left")
        game.find(lambda text: "not proved" in text or "solver gave up" in text, "label")
        game.key("h")
        game.moves("RRR")
        game.describes("Step 3, 64 apples left")

    def test_long_texts_leave_the_board_its_room(self):
        game = self.play(FIELD, 10)
        height = extents(game.application[0]).height
        lines = "One of many lines.\n" * 500
        game.open_from_outside(self.write("wordy.json", {
            "map": ["S.A"], "title": lines, "author": lines, "note": lines}))
        game.see("One of many lines. One of many lines.")
        self.assertGreater(game.settled_extents(game.find("Board"))[3], height / 2)
        self.assertEqual(extents(game.application[0]).height, height)

    def test_the_result_keeps_clear_of_the_pad(self):
        game = self.play({"map": ["SA", "..", ".."]}, 5)
        game.click("Move right")
        _, top, _, height = game.settled_extents(game.find("Watch Replay", "push button"))
        self.assertLess(top + height, game.settled_extents(game.find("Move right"))[1])

    def test_bad_input_leaves_the_game_alone(self):
        game = self.play(FIELD, 10)
        game.moves("RR")
        game.open_from_outside(self.write("<b>bad.json", '{"map": ["S.A"], "maxSteps": 8.5}'))
        game.focus_dialog()
        self.assertIn("8.5", game.see("<b>bad.json").name)
        game.close_dialog("Return")
        game.moves("R")
        game.describes("Step 3 of")

    def test_switching_and_closing_in_mid_animation(self):
        game = self.start()
        game.describes("Step 0 of")
        game.key(*["Right", "Next"] * 5, *["Right", "Prior"] * 5, delay=1)
        game.key("Right", "Right", "Escape", delay=1)
        game.gone("Board")


if __name__ == "__main__":
    unittest.main()
