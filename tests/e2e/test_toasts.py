"""Toasts, which pass, and notices, which stay."""
import unittest

from desktop import GameTest


class Toasts(GameTest):
    def test_a_burst_of_toasts_ends_with_one(self):
        # Freed memory is overwritten, so that a use of it inside the toolkit ends the game.
        game = self.start(env={"MALLOC_PERTURB_": "85", "G_SLICE": "always-malloc"})
        game.describes("Step 0")
        for number in range(6):
            game.open_from_outside(self.write("level.json", {"map": ["S.A"], f"key{number}": 0}))
        game.wait(lambda: ["key5" in text for text in game.texts() if "key" in text] == [True],
                  "the last warning alone")

    def test_a_notice_stays_and_holds_no_toast_back(self):
        saved = self.home / ".local/share/snakewise/bookmark.json"
        saved.parent.mkdir(parents=True)
        saved.write_text("{damaged")
        game = self.start()
        game.see("set aside")
        game.open_from_outside(self.write("level.json", {"map": ["S.A"], "colour": 0}))
        game.see("colour")
        game.see("set aside")
        game.click("Dismiss Notice")
        game.gone(lambda name: "set aside" in name)
        game.moves("R")
        game.describes("Step 1")


if __name__ == "__main__":
    unittest.main()
