"""The Daily Puzzle and random puzzles in the real window."""
import json
import re
import subprocess
import unittest

from desktop import BUILD, GameTest


def cli(*arguments, text=None):
    return json.loads(subprocess.run([BUILD / "src/cli/snakewise-cli", *arguments], input=text,
                                     check=True, capture_output=True, text=True).stdout)


class Generated(GameTest):
    def open_page(self, name):
        game = self.start()
        game.find("Board")  # a new player starts in the first level
        game.key("Escape")
        game.press(name)
        return game

    def win(self, game, level):
        game.describes("Step 0 of")
        game.moves(cli("solve", "--json", "-", text=json.dumps(level))["moves"])
        game.describes("3 stars")

    def test_daily_puzzle_starts_a_streak(self):
        game = self.open_page("Daily Puzzle")
        game.see("No Streak Yet")
        game.press("Play")
        stored = self.home / ".local/share/snakewise/daily.json"
        game.wait(stored.exists, "the puzzle on disk")
        self.win(game, json.loads(stored.read_text())["puzzle"])
        game.key("Escape")
        game.see("1 Day in a Row")
        game.quit()

        game = self.start()
        game.press("Daily Puzzle")
        game.see("1 Day in a Row")

    def test_random_puzzle_follows_its_options_and_seed(self):
        game = self.open_page("Random Puzzle")
        game.click("Easy")
        game.click("Edges Wrap", "label")
        game.wait(lambda: self.settings() == {"difficulty='easy'", "wrap=true"}, "the options")
        game.press("Play")
        seed = re.search(r"\d+", game.see("Random Puzzle (Easy").name)[0]
        pack = cli("generate", "--seed", seed, "--count", "1", "--difficulty", "easy", "--wrap")
        self.win(game, pack["levels"][0])

    def settings_file(self):
        return self.home / ".config/glib-2.0/settings/keyfile"

    def settings(self):
        text = self.settings_file().read_text() if self.settings_file().exists() else ""
        return set(text.partition("/Random]")[2].partition("[")[0].split())

    def choose(self, **options):
        self.settings_file().parent.mkdir(parents=True)
        lines = [f"{key}={value!r}" for key, value in options.items()]
        self.settings_file().write_text("\n".join(["[org/snakewise/Snakewise/Random]", *lines, ""]))

    def test_options_that_do_not_fit(self):
        self.choose(cols=3, rows=3, apples=10)
        game = self.open_page("Random Puzzle")
        game.see("No Puzzle Found")
        self.assertFalse(game.is_sensitive("Play"))

    def test_cancel(self):
        # Two apples and no body make no hard level, so the search spends its whole budget.
        self.choose(difficulty="hard", cols=12, rows=12, apples=2, length=1)
        game = self.open_page("Random Puzzle")

        def cancel():
            """Starts over if the search has ended by itself."""
            names = {node.name: node for node in game.find_all(role="push button")}
            if "Cancel" in names or game.find_all("No Puzzle Found"):
                names.get("Cancel", names["Another"]).queryAction().doAction(0)
            return game.find_all("Search Cancelled")

        game.find("Another")
        game.wait(cancel, "a search to be cancelled")
        self.assertFalse(game.is_sensitive("Play"))


if __name__ == "__main__":
    unittest.main()
