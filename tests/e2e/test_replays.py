"""The replay view and the library in the real window."""
import json
import subprocess
import unittest

from desktop import LEAKY_TOOLKIT, GameTest, pyatspi
from focus import focused, tab

FIELD = {"title": "<b>Field</b> & Co", "map": ["S.A..A", "..T...", "......"]}
CLASSIC = {"format": 1, "kind": "classic", "cols": 20, "rows": 20, "seed": "0", "turns": "R3D7L14"}


def get_clipboard():
    return subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True,
                          text=True).stdout


class Replays(GameTest):
    def set_clipboard(self, text):
        """Its owner leaves with the test, so that no later run finds anything to read."""
        owner = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard",
                                  self.write("clipboard.txt", text)],
                                 stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(owner.wait)
        self.addCleanup(owner.terminate)

    def paste(self, game, text):
        self.set_clipboard(text)
        game.wait(lambda: get_clipboard() == text, "the clipboard")
        game.key("ctrl+shift+v")

    def play(self, *attempts, env=None):
        game = self.start(self.write("level.json", FIELD), env=env)
        game.describes("Step 0 of 9")
        for moves in attempts[:-1]:
            game.moves(moves)
            game.key("r")
        game.moves(attempts[-1])
        return game

    def watch(self):
        replay = {"format": 1, "kind": "puzzle", "level": {**FIELD, "maxSteps": 9},
                  "moves": "RRRRR"}
        game = self.start(self.write("replay.json", replay), env=LEAKY_TOOLKIT)
        game.see("0 / 5")
        return game

    def open_library(self, game, item):
        game.press("Main Menu")
        game.press(item, "menu item")
        game.gone(item, "menu item")

    def test_stepping_scrubbing_and_playing(self):
        game = self.play("RRRRR")
        game.click("Watch Replay")
        game.see("0 / 5")
        game.key("Right")
        game.see("1 / 5")
        game.key("Next")
        game.see("1 of 2 apples")
        game.click("Go to the End")
        game.describes("Solved in 5 steps")
        game.click("Move 1: right")
        game.describes("Step 1 of 9")
        game.find("Timeline").queryValue().currentValue = 3
        game.describes("Step 3 of 9")
        game.key("Home", "plus", "space")
        game.see("5 / 5")
        game.find("Play", "push button")

    def test_the_keys_outlive_a_button_that_turns_itself_off(self):
        game = self.watch()
        while focused(game).name != "Go to the End":
            tab(game)
        game.key("Return")
        game.see("5 / 5")
        game.key("ctrl+l")
        game.see("Accuracy")

    def test_moves_in_and_out(self):
        game = self.watch()
        game.key("ctrl+c")
        game.wait(lambda: get_clipboard() == "RRRRR", "the moves on the clipboard")
        self.paste(game, "R U")
        game.find(lambda name: "move 2" in name.lower() and "edge" in name, "label")
        game.focus_dialog()
        game.close_dialog("Escape")
        self.paste(game, "r, d, r")
        game.see("Spiked on step 3")

    def test_export(self):
        game = self.watch()
        path = self.home / "out.json"
        game.key("ctrl+s")
        game.choose_file(path)
        game.wait(lambda: path.exists() and path.read_text().endswith("}\n"), "the file")
        self.assertEqual(json.loads(path.read_text())["moves"], "RRRRR")

    def test_a_levels_attempts_can_be_deleted_and_restored(self):
        game = self.play("DRR", "RD", "RRRRR")
        game.describes("Solved")
        self.open_library(game, "Attempts at This Level")
        game.see("3 attempts")
        row = game.find(FIELD["title"] + ": Spiked on step 3")
        game.click(game.find("Delete", root=row))
        game.see("2 attempts")
        game.key("ctrl+z")
        game.see("3 attempts")
        game.click(game.find(FIELD["title"] + ": Stopped after 2 steps"))
        game.see("0 / 2")

    def test_the_keys_move_through_a_list_longer_than_the_window(self):
        game = self.play(*("R" * right + "D" for right in (0, 1, 3, 4)), "DRR", "DD", "R", "RR",
                         "RRR", "RRRR", "RRRRR")
        game.describes("Solved")
        game.resize(700, 480)
        self.open_library(game, "Attempts at This Level")
        game.see("11 attempts")
        game.key("End", "Up", "Return")
        game.see("0 / 2")
        game.key("Escape")
        game.see("11 attempts")
        game.key("Home", "Down", "Delete")
        game.see("10 attempts")
        game.key("space")
        game.see("0 / 3")

    def test_a_screen_reader_gets_a_long_history_in_order(self):
        game = self.start(self.write("level.json", {"map": ["S..", "..A"], "maxSteps": 200}))
        game.describes("Step 0 of")
        game.moves("RDLU" * 30)
        game.describes("Step 120 of")
        history = game.find("Moves", "list")

        def is_in_order():
            numbers = [int(chip.name.split()[1][:-1]) for chip in history]
            return numbers == list(range(numbers[0], 121))

        game.wait(is_in_order, "the moves in order")
        self.assertEqual([chip.name for chip in history
                          if chip.getState().contains(pyatspi.STATE_SELECTED)], ["Move 120: up"])

    def test_an_empty_library_takes_its_keys(self):
        game = self.play("R", env=LEAKY_TOOLKIT)
        game.show("replays")
        game.gone("Board")
        focused(game)
        game.key("ctrl+i")
        game.choose_file(self.write("classic.json", CLASSIC))
        game.see("1 replay")

    def test_the_library_imports_searches_and_plays_classic(self):
        game = self.play("RRRRR", env=LEAKY_TOOLKIT)
        game.describes("Solved")
        self.open_library(game, "Replays")
        game.see("1 replay")
        game.press("Import a Replay")
        game.choose_file(self.write("classic.json", CLASSIC))
        game.see("2 replays")
        game.key("ctrl+f")
        game.type("CLASS")
        game.see("1 replay")
        game.key("Escape")
        game.see("2 replays")
        game.key("ctrl+f")
        game.type("classic")
        game.see("1 replay")
        game.key("Return")
        game.wait(lambda: focused(game).name.startswith("Classic"), "the focus in the list")
        game.click(game.find(lambda name: name.startswith("Classic"), "list item"))
        game.see("0 / 24")
        game.key("End")
        game.see("24 / 24")


if __name__ == "__main__":
    unittest.main()
