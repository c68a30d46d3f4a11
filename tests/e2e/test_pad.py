"""The direction pad. A puzzle shows it best, since there each move is counted."""
import unittest

from desktop import GameTest, xdotool


class PadTest(GameTest):
    def test_each_way_of_pressing_makes_one_move(self):
        game = self.start(self.write("level.json", {"map": ["S.......", ".......A"]}))
        game.describes("Step 0 of")
        x, y, width, height = game.settled_extents(game.find("Move right"))
        game.point(x + width / 2, y + height / 2)

        xdotool("mousedown", 1)
        try:
            game.describes("Step 1 of")
        finally:
            xdotool("mouseup", 1)

        xdotool("click", 3)
        xdotool("click", "--repeat", 2, "--delay", 1, 1)
        game.describes("Step 3 of")

        game.press("Move right")
        game.describes("Step 4 of")

        game.key("Tab", "Tab", "Tab", "space")
        self.assertIn("row 2, column 5", game.describes("Step 5 of"))


if __name__ == "__main__":
    unittest.main()
