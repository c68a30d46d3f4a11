"""High scores and the daily streak: exported, reset, and imported while they are on show."""
import datetime
import json
import unittest

from desktop import LEAKY_TOOLKIT, NO_GL, GameTest

# Seed 0 puts the apple where these turns eat it.
CLASSIC = {"format": 1, "kind": "classic", "seed": "0", "turns": "R3D7"}
MEADOW = {"format": 1, "scores": [{"points": 42, "date": "2027-01-02T12:00:00Z"}]}


class Scores(GameTest):
    def setUp(self):
        super().setUp()
        today = datetime.date.today().toordinal()
        for name, content in {
                "classic/scores/20x20-100ms-1food.json": {"format": 1, "games": [CLASSIC]},
                "meadow/scores.json": MEADOW,
                "daily.json": {"format": 1, "won": [today - 11, today - 10]}}.items():
            path = self.home / ".local/share/snakewise" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(content))

    def test_export_reset_and_import(self):
        game = self.start(env={**LEAKY_TOOLKIT, **NO_GL})
        exported = self.home / "all.json"
        game.show("statistics")
        game.press("Export…")
        game.choose_file(exported)
        game.wait(lambda: exported.exists() and exported.read_text().endswith("\n}\n"), "the file")

        for page, empty, full in (("classic", "No scores", "Place 1, score 1"),
                                  ("meadow", "Score in a two-minute run", "42 points"),
                                  ("daily", "No Streak Yet", "Longest streak: 2 days")):
            game.show("statistics")
            game.press("Reset…")
            game.agree("Reset")
            game.show(page)
            if page == "meadow":
                game.press("High Scores")
            game.see(empty)
            self.assertEqual(game.find_all(full), [])

            game.open_from_outside(exported)
            game.agree("Import")
            game.find(full)


if __name__ == "__main__":
    unittest.main()
