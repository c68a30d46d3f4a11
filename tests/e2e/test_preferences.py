"""Preferences apply at once and are remembered."""
import unittest

from desktop import GameTest, extents, pyatspi


class Preferences(GameTest):
    def open_preferences(self, game):
        game.describes("Step")
        game.key("ctrl+comma")
        game.focus_dialog()

    def test_a_key_can_be_changed(self):
        level = self.write("level.json", {"map": ["S....A"]})
        game = self.start(level)
        self.open_preferences(game)
        game.press("Move right: D")
        game.find("Move right: Press a letter or sign…")
        game.key("z")
        game.find("Move right: Z")
        game.find("Undo: D")
        game.close_dialog("Escape")
        game.key("z", "z", "d")
        game.describes("Step 1 of")
        game.see("Undos 1 of 3")

    def test_style_pad_and_size_are_remembered(self):
        level = self.write("level.json", {"map": ["S....A"]})
        game = self.start(level)
        self.open_preferences(game)
        game.press("Direction pad", role="check box")
        game.gone("Move left", "push button")
        light = game.screenshot().getpixel((900, 690))
        game.key("Down", "Down", "space")
        game.wait(lambda: game.find("Dark", "check box").getState().contains(
            pyatspi.STATE_CHECKED), "the dark style")
        game.close_dialog("Escape")
        game.resize(720, 560)
        width = extents(game.application[0]).width
        game.quit()

        game = self.start(level)
        game.describes("Step")
        self.assertEqual(game.find_all("Move left"), [])
        self.assertEqual(extents(game.application[0]).width, width)
        game.wait(lambda: 0 < sum(game.screenshot().getpixel((30, 200))) < sum(light) / 3, "dark")

    def test_how_to_play(self):
        game = self.start()
        game.describes("Step")
        game.key("F1")
        game.settled_extents(game.see("Follow the Tail"))
        self.assertEqual(len({extents(picture).height for picture in game.find_all("Example")}), 1)
        game.key("Escape")
        game.describes("Step")


if __name__ == "__main__":
    unittest.main()
