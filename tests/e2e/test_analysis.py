"""The analysis view in the real window."""
import unittest

from desktop import GameTest
from focus import tab_stops

# Eight steps along the top, with a limit of 12.
FIELD = {"title": "Field", "map": ["S.......A", ".........", "..T......", "........."]}
GRAPH = "Best finish after each move"


class Analysis(GameTest):
    def analyze(self, moves, env=None):
        game = self.start(self.write("level.json", FIELD), env=env)
        game.describes("Step 0 of 12")
        game.moves(moves)
        game.click("Analyze")
        game.find(GRAPH)
        return game

    def test_lose_land_on_the_losing_move_and_retry_it(self):
        game = self.analyze("DDDRRU")
        verdict = game.describes("Move 3 loses the game")
        self.assertIn("The long way round: 2 more steps. No win fits in 12 steps", verdict)
        self.assertNotIn("Better was", verdict)
        game.find("The win was lost at move 3.")
        game.find("Move 1: down (Detour +2)")
        game.key("period")
        game.describes("The best win from here ends at step 14, past the limit of 12.")
        game.key("comma")

        game.click("Retry This Mistake")
        question = game.describes("Move 3: find a better one")
        self.assertNotRegex(question, "Going|Better was|Best from here")
        game.moves("D")
        self.assertNotIn("Better was", game.describes("That is the move of the game"))
        game.click("Try Again")
        game.describes("Move 3: find a better one")
        game.grid(4, 9).click(2, 1)
        game.describes("That is a best move")

        game.click("Practice From Here")
        game.describes("Step 3 of 12")
        game.key("Escape")
        game.describes("That is a best move")

    def test_a_walk_stops_at_the_verdict_on_a_retry(self):
        game = self.analyze("DDDRRU")
        game.click("Retry This Mistake")
        game.describes("Move 3: find a better one")
        game.grid(4, 9).click(0, 8)
        game.describes("That is a best move")
        game.find("Move 3: right (Best)")
        game.key("Escape")
        game.find("Side line from move 3: right")

    def test_a_win_in_practice_sets_no_record_and_lifts_no_secret(self):
        game = self.analyze("RDRD")
        game.describes("Move 4 loses")
        game.key("Home", "ctrl+p")
        game.see("This is practice")
        game.moves("RRRRRRRR")
        game.describes("Solved")
        game.find("Practice", "label")
        game.key("Escape")
        game.describes("The start")
        game.key("Escape")
        game.gone(GRAPH)
        game.click("Analyze")
        game.find(GRAPH)
        game.describes("Move 4 loses")
        game.key("Home")
        game.moves("D")
        game.describes("Move 1 is not graded")

    def test_large_text_cuts_off_no_button(self):
        self.write(".Xdefaults", "Xft.dpi: 192\n")
        game = self.analyze("RDRD")
        game.describes("This runs onto a spike.")
        for width in 1000, 370:
            game.resize(width, 700)
            for name in "Retry This Mistake", "Better Line", "Best Line", "Practice":
                x, y, wide, high = game.settled_extents(game.find(name, "push button"))
                self.assertGreater(high, 30)
                self.assertLessEqual(x + wide, width)
                self.assertLessEqual(y + high, 700)

    def test_tab_reaches_the_buttons_on_both_sides_of_the_board(self):
        game = self.analyze("RDRD")
        game.describes("This runs onto a spike.")
        for key in "Tab", "shift+Tab":
            self.assertLessEqual({"Better Line", "Retry This Mistake", GRAPH, "Step Back"},
                                 set(tab_stops(game, key)))

    def test_the_keys_step_where_the_page_scrolls(self):
        self.write(".Xdefaults", "Xft.dpi: 192\n")
        game = self.analyze("DDDRRU")
        game.describes("Move 3 loses the game")
        game.resize(370, 600)
        game.key("Prior")
        game.describes("Move 2 is a detour")
        game.key("Home")
        game.describes("The start")

    def test_a_trap_is_shown_on_the_board(self):
        game = self.start(self.write("level.json", {"map": ["S...#", ".####", "...A."]}))
        game.describes("Step 0 of")
        game.moves("RRR")
        game.click("Analyze")
        game.find(GRAPH)
        game.describes("No room to turn round.")
        trap, free = (game.grid(3, 5).centre(*cell) for cell in ((0, 2), (2, 2)))

        def is_tinted():
            picture = game.screenshot()
            return picture.getpixel(trap)[1] < picture.getpixel(free)[1] - 20

        game.wait(is_tinted, "the tint")
        game.key("r")
        game.wait(lambda: not is_tinted(), "the tint to go")

    def test_the_loss_can_still_be_undone(self):
        game = self.analyze("RDRD")
        game.describes("This runs onto a spike.")
        game.key("Escape")
        game.gone(GRAPH)
        game.key("z")
        game.describes("Step 3 of 12")

    def test_no_spoilers_before_a_win(self):
        game = self.analyze("RDRD")
        game.describes("Move 4 loses")
        game.key("Prior", "h")
        game.describes("Better was: right, right, right.")
        game.key("comma")
        game.describes("Going right: Best. Going down: Detour +2.")
        game.key("Home")
        self.assertNotRegex(game.describes("The start"), "Going|Best from here")
        game.moves("D")
        game.describes("Move 1 is not graded")
        game.click("Remove Side Line")
        game.describes("The start")

    def test_after_a_win_everything_is_graded(self):
        game = self.analyze("RDRRRRRRRU")
        game.describes("Move 2 is a detour")
        game.see("That costs the third star.")
        game.see("90%")
        game.click(game.find(GRAPH))
        game.describes("is a best move")
        game.key("Home")
        game.describes("Going right: Best. Going down: Detour +2.")
        game.moves("DD")
        game.describes("Move 2 is a detour")
        game.find("Side line from move 1: down, down")
        game.key("Escape")
        game.describes("The start")
        game.press("Show on the Board")
        game.press("Play the Solver’s Line", "menu item")
        game.describes("This line wins.")

    def test_the_optimum_as_a_ghost(self):
        game = self.analyze("DRRRRRRRRU")
        game.describes("Move 1 is a detour")
        game.key("h", "period", "period", "period", "period")
        game.describes("Move 5 is a best move")
        cell = game.grid(4, 9).centre(0, 5)
        floor = game.screenshot().getpixel(game.grid(4, 9).centre(0, 3))
        game.wait(lambda: game.screenshot().getpixel(cell) == floor, "bare floor")
        game.press("Show on the Board")
        game.press("The Optimum", "check menu item")
        game.gone("The Optimum")
        game.wait(lambda: game.screenshot().getpixel(cell) != floor, "the ghost")


if __name__ == "__main__":
    unittest.main()
