"""Meadow in the real window: its pixels with and without OpenGL, its controls and its files."""
import json
import unittest

from desktop import NO_GL, SOURCE, GameTest, xdotool

SAVE = json.loads((SOURCE / "tests/fuzz/inputs/meadow/save.json").read_text())


def is_sky(red, green, blue):
    return blue > 220 and blue > red + 40 and green > 170


def is_grass(red, green, blue):
    return green > red + 25 and green > blue + 50


def is_snake(red, green, blue):
    return blue > 170 and red < 100 and green < 180


def is_apple(red, green, blue):
    return red > 170 and green < 80 and blue < 90


def share(image, box, test):
    """How much of a box, given in shares of the image, passes a test of its colours."""
    size = image.size * 2
    pixels = list(image.crop([int(edge * side) for edge, side in zip(box, size)]).getdata())
    return sum(test(*pixel) for pixel in pixels) / len(pixels)


class MeadowTest(GameTest):
    def path(self, name):
        return self.home / ".local/share/snakewise/meadow" / name

    def put(self, name, text):
        self.path(name).parent.mkdir(parents=True, exist_ok=True)
        self.path(name).write_text(text)

    def put_game(self, **changes):
        save = {**SAVE, "mode": "endless", "steps": 1, "turn": 0, "boostSteps": 0, **changes}
        self.put(f"{save['mode']}.json", json.dumps(save))

    def read(self, name="endless.json"):
        return json.loads(self.path(name).read_text()) if self.path(name).exists() else {}

    def open(self, env=None):
        game = self.start("--meadow", env=env)
        game.find("New Game", "push button")
        return game

    def assert_shows(self, game, box, test, least):
        game.wait(lambda: share(game.screenshot(), box, test) > least, test.__name__)

    def assert_no_story_before(self, game, name):
        found = game.find(lambda text: text == name or "mind the trees" in text)
        self.assertEqual(found.name, name)

    def continue_paused(self, game):
        """Pauses before the snake has moved, so that the picture is the same on any machine."""
        x, y, width, height = game.settled_extents(game.find("Continue", "push button"))
        game.point(x + width / 2, y + height / 2)
        xdotool("mousedown", 1, "mouseup", 1, "key", "Escape")
        game.see("Paused")

    def test_in_depth(self):
        self.put_game(moved=[])
        game = self.open()
        self.assert_shows(game, (0, 0.08, 0.25, 0.18), is_sky, 0.4)
        self.continue_paused(game)
        self.assert_shows(game, (0.25, 0.08, 0.8, 0.14), is_sky, 0.3)
        self.assert_shows(game, (0, 0.7, 0.4, 0.95), is_grass, 0.4)
        self.assert_shows(game, (0.48, 0.6, 0.52, 0.75), is_snake, 0.3)
        self.assert_shows(game, (0.02, 0.08, 0.17, 0.3), is_apple, 0.01)

        game.press("Overhead")
        self.assert_shows(game, (0.25, 0.08, 0.8, 0.14), is_grass, 0.4)

    def test_with_the_renderer_for_a_gpu(self):
        game = self.start("--meadow", env={"GSK_RENDERER": "gl"})
        self.assert_shows(game, (0, 0.08, 0.25, 0.18), is_sky, 0.4)
        self.assert_shows(game, (0, 0.7, 0.3, 0.95), is_grass, 0.2)

    def test_leaving_while_shaders_compile(self):
        game = self.start(env={"MESA_SHADER_CACHE_DISABLE": "true"})
        game.show("meadow")
        game.key("alt+Left")
        game.gone("The meadow")
        game.show("meadow")
        self.assert_shows(game, (0, 0.7, 0.3, 0.95), is_grass, 0.2)

    def test_without_opengl(self):
        self.put_game()
        game = self.open(NO_GL)
        self.continue_paused(game)
        self.assert_shows(game, (0.25, 0.08, 0.8, 0.14), is_grass, 0.4)
        self.assert_shows(game, (0.49, 0.53, 0.51, 0.6), is_snake, 0.3)
        self.assert_shows(game, (0.02, 0.08, 0.17, 0.3), is_apple, 0.01)
        self.assertEqual(game.find_all("Overhead"), [])

    def test_large_text_stays_in_a_narrow_window(self):
        def assert_inside(node):
            x, y, width, height = game.settled_extents(node)
            right, bottom = game.screenshot().size
            self.assertTrue(x >= 0 and x + width <= right and y + height <= bottom, node.name)

        (self.home / ".config/gtk-4.0").mkdir(parents=True)
        self.write(".config/gtk-4.0/gtk.css", "window { font-size: 29px; }")
        self.put_game()
        game = self.open(NO_GL)
        game.resize(400, 640)
        assert_inside(game.find("High Scores", "push button"))
        self.continue_paused(game)
        assert_inside(game.find("Resume", "push button"))

    def test_opening_is_told_once_and_on_request(self):
        game = self.open(NO_GL)
        game.key("Return")
        game.see("Press any key")
        game.key("x", "Escape")
        game.press("Title Screen")
        game.press("Settings")
        game.point(200, 300)
        game.press("Watch Opening")
        game.see("Press any key")
        xdotool("click", 1)
        self.assert_no_story_before(game, "New Game")
        game.press("New Game")
        self.assert_no_story_before(game, "Minimap")

    def steer(self, hold, condition):
        """Holds an input and pauses, over and over, until the saved game meets the condition."""
        self.put_game(score=50, moved=[])
        game = self.open(NO_GL)
        game.press("Continue")
        game.find("Minimap")
        game.gone("Ready…")

        def play():
            release = hold(game)
            game.key("Escape")
            release()
            game.see("Paused")
            return condition(self.read()) or game.key("Escape")

        game.wait(play, "the input to take effect")

    def test_left_and_boost_by_keys(self):
        def hold(game):
            xdotool("keydown", "a", "keydown", "space", "sleep", 0.2)
            return lambda: xdotool("keyup", "a", "keyup", "space")

        self.steer(hold, lambda save: save["turn"] < -0.5 and save["boostSteps"] > 0)

    def test_right_and_boost_by_mouse(self):
        def hold(game):
            for x in (560, 580, 600):
                game.point(x, 372)
                xdotool("sleep", 0.1)
            xdotool("mousedown", 1, "sleep", 0.2)
            return lambda: xdotool("mouseup", 1)

        self.steer(hold, lambda save: save["heading"]["x"] > 0.7 and save["boostSteps"] > 0)

    def test_losing_focus_pauses(self):
        self.put_game()
        game = self.open(NO_GL)
        game.press("Continue")
        game.find("Minimap")
        game.key("ctrl+question")
        game.focus_dialog()
        game.see("Paused")
        game.close_dialog("Escape")
        game.see("Paused")

        for key in ("Tab", "F10"):
            game.press("Resume")
            game.gone("Paused")
            game.key(key)
            game.see("Paused")
        game.find("Preferences", "menu item")

    def test_held_boost_does_not_resume(self):
        self.put_game()
        game = self.open(NO_GL)
        game.press("Continue")
        game.find("Minimap")
        xdotool("keydown", "space")
        self.addCleanup(xdotool, "keyup", "space")
        game.find(role="progress bar")
        game.click("Pause")
        game.let_keys_repeat()
        game.see("Paused")
        game.key("Return")
        game.gone("Paused")

    def test_quitting_saves(self):
        self.put_game(score=500)
        game = self.open(NO_GL)
        game.press("Continue")
        game.find("Minimap")
        game.find(lambda name: name.endswith(" points") and name != "500 points")
        game.quit()
        self.assertGreater(self.read()["steps"], 1)
        self.assertEqual(self.read()["seed"], SAVE["seed"])

    def start_by_a_slip(self, game):
        """Starts a game, and leaves it paused once it has been saved beside the old one."""
        def play():
            game.key("Escape")
            game.see("Paused")
            return self.read("endless-new.json") or game.key("Escape")

        game.key("KP_Enter")
        game.find(lambda name: name == "Minimap" or "Press any key" in name)
        game.key("x")
        game.find("Minimap")
        game.gone("Ready…")
        game.wait(play, "the new game to be saved")
        game.see("This game will replace your saved one")

    def test_new_game_can_be_taken_back(self):
        self.put_game(score=500)
        for take_back in (lambda: game.press("Back to Last Game"), lambda: game.key("ctrl+z")):
            game = self.open(NO_GL)
            self.start_by_a_slip(game)
            game.quit()
            self.assertEqual(self.read()["seed"], SAVE["seed"])

            game = self.open(NO_GL)
            self.continue_paused(game)
            take_back()
            game.wait(lambda: not self.path("endless-new.json").exists(), "the slip to go")
            game.gone("Paused")
            game.quit()
            self.assertEqual(self.read()["seed"], SAVE["seed"])

    def test_run_ends_in_high_scores(self):
        self.put_game(mode="timed", steps=7198, score=41, moved=[])
        game = self.open(NO_GL)
        game.press("Two Minutes")
        game.press("Continue")
        game.see("A new record!")
        game.quit()
        self.assertEqual([score["points"] for score in self.read("scores.json")["scores"]], [41])

        game = self.open(NO_GL)
        self.assertFalse(game.is_sensitive("Continue"))
        game.press("High Scores")
        game.see("41 points")

    def test_damaged_save_is_set_aside(self):
        damaged = json.dumps(SAVE)[:200]
        self.put("endless.json", damaged)
        game = self.open(NO_GL)
        game.see("endless.json")
        self.assertFalse(game.is_sensitive("Continue"))
        game.quit()
        self.assertEqual([path.read_text() for path in self.path("").iterdir()], [damaged])


if __name__ == "__main__":
    unittest.main()
