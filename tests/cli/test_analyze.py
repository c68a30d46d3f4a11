"""snakewise-cli analyze."""
import random
import unittest

from cli import SAMPLE_LEVEL, CliTest

FIELD = {"map": ["S...A", ".....", ".T...", "....."]}


def hard_level():
    """Far too many apples to prove anything about in a moment."""
    cells = random.Random(1).sample([(y, x) for y in range(2, 40) for x in range(40)], 64)
    return {"cols": 40, "rows": 40, "start": {"y": 0, "x": 0},
            "apples": [{"y": y, "x": x} for y, x in cells]}


class AnalyzeTest(CliTest):
    def analyze(self, level, moves, *options):
        [result] = self.cli_json("analyze", "-", "--moves", moves, *options, stdin=level)
        return result

    def assert_has(self, result, **expected):
        self.assertEqual({key: result[key] for key in expected}, expected)

    def test_a_win_with_a_detour(self):
        self.assert_has(self.analyze(FIELD, "RDRRRU"), outcome="won", stars=2, par=4, limit=8,
                        remaining=[4, 3, 4, 3, 2, 1, 0], grades=["best", "detour"] + ["best"] * 4,
                        accuracy=83, wasted=2, starLostAt=[None, None, 2],
                        mistakes=[{"move": 2, "cost": 2, "better": "RRR",
                                   "reason": "The long way round: 2 more steps."}])

    def test_a_spike(self):
        self.assert_has(self.analyze(FIELD, "RDD"), outcome="lost", stars=0,
                        remaining=[4, 3, 4, None], grades=["best", "detour", "losing"])

    def test_moves_after_the_losing_one_have_values_but_no_grades(self):
        self.assert_has(self.analyze({**FIELD, "maxSteps": 5}, "DRR"), outcome="unfinished",
                        remaining=[4, 5, 4, 3], grades=["losing", None, None])

    def test_no_moves(self):
        self.assert_has(self.analyze(FIELD, ""), outcome="unfinished", remaining=[4], grades=[],
                        accuracy=None)

    def test_a_limit_under_par_grades_at_par_plus_four(self):
        self.assert_has(self.analyze(SAMPLE_LEVEL, "DDDDDRRRR"), outcome="lost", par=10,
                        grades=["best"] * 9)
        self.assertIn("grades use a limit of 14", self.cli(
            "analyze", "-", "--moves", "DD", stdin=SAMPLE_LEVEL).stdout)

    def test_an_unsolvable_level(self):
        self.assert_has(self.analyze("S..#A", "RR"), par=None, remaining=[None] * 3,
                        grades=["losing", None])

    def test_giving_up_is_not_a_guess(self):
        self.assert_has(self.analyze(hard_level(), "RR", "--time-limit", "0.001"), par="unknown",
                        remaining=["unknown"] * 3, grades=["unknown"] * 2)

    def test_a_replay_gives_the_same_and_counts_its_help(self):
        replay = {"format": 1, "kind": "puzzle", "level": FIELD, "moves": "RRRR", "undos": 4}
        self.assertEqual(self.cli_json("analyze", self.write("game.json", replay)),
                         [{**self.analyze(FIELD, "RRRR"), "stars": 2}])

    def test_the_table(self):
        level = "S...A\n..###\nT...."
        self.assertEqual(self.cli("analyze", "-", "--moves", "DD", stdin=level).stdout, """\
 Move  Remaining  Best finish  Grade
Start          4            4
  1 D          5            6  Detour +2  The long way round: 2 more steps. Better: RRR
  2 D          -            -  Losing     This runs onto a spike. Better: RUR

The game was lost.
Par: 4
Accuracy: 0%
Steps wasted: 2
The third star was lost at move 1.
The second star was lost at move 2.
The win was lost at move 2.
""")

    def test_bad_moves_are_named(self):
        level = self.write("level.json", FIELD)
        self.assert_refused(r"(?i)move 2\b", "analyze", level, "--moves", "RU")
        self.assert_refused(r"(?i)move 5\b", "analyze", level, "--moves", "RRRRD")
        self.assert_refused(r"(?i)move 9\b", "analyze", level, "--moves", "DRULDRULD")

    def test_it_needs_one_game(self):
        self.assertIn("--moves", self.cli("analyze", "-", stdin=FIELD, status=2).stderr)
        self.assert_refused("pack", "analyze", "-", "--moves", "R", stdin=[FIELD, FIELD])


if __name__ == "__main__":
    unittest.main()
