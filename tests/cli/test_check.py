"""snakewise-cli check."""
import unittest

from cli import SAMPLE_LEVEL, CliTest

PUZZLE = {"id": "puzzle", "map": ["v < # . .", "v . # . .", "> > v A .", "A . > S .", ". # A . #"]}


def kinds(report):
    return [finding["kind"] for finding in report["findings"]]


class CheckTest(CliTest):
    def check(self, content, *arguments, status=0):
        return self.cli_json("check", *arguments, "-", stdin=content, status=status)

    def test_the_sample_level_needs_more_steps(self):
        [report] = self.check(SAMPLE_LEVEL, status=1)
        self.assertEqual(report["errors"], ["The level needs 10 steps but allows only 9."])
        self.assertEqual(report["findings"][0],
                         {"kind": "limit-under-par", "cells": [], "maxSteps": 14})
        self.assertEqual((report["rating"]["par"], report["rating"]["limit"]), (10, 14))

        text = self.cli("check", self.write("a.json", SAMPLE_LEVEL), status=1).stdout
        self.assertIn("a.json\n  error: The level needs 10 steps but allows only 9.\n"
                      "    Set maxSteps to 14, or remove it.\n", text)
        self.assertIn("Levels: 1. Errors: 1.", text)

    def test_a_clean_puzzle_is_rated(self):
        [report] = self.check(PUZZLE)
        rating = report["rating"]
        self.assertEqual((report["id"], report["errors"], report["warnings"]), ("puzzle", [], []))
        self.assertEqual((rating["par"], rating["solutions"], rating["bodyCost"]), (14, 1, 6))
        self.assertEqual((rating["nearestFails"], rating["band"]), (True, "hard"))
        self.assertEqual(rating["orders"], [{
            "moves": "RUUULDDLLLDRRD",
            "apples": [{"y": 2, "x": 3}, {"y": 3, "x": 0}, {"y": 4, "x": 2}]}])

    def test_every_apple_order_is_listed(self):
        [report] = self.check("..A\n.S.\n..A\n")
        self.assertEqual([order["moves"] for order in report["rating"]["orders"]],
                         ["URDD", "DRUU"])
        self.assertTrue(report["rating"]["allOrders"])

    def test_an_unsolvable_level_has_no_rating(self):
        [report] = self.check("S.#A", status=1)
        self.assertEqual((kinds(report), report["rating"]), (["unsolvable"], None))

    def test_warnings_do_not_fail(self):
        [report] = self.check({"map": ["S.AA", "..##", "#..T"], "maxSteps": 99, "colour": "red"})
        self.assertEqual(kinds(report), ["last-apple", "loose-limit", "idle-wall", "idle-spike"])
        self.assertEqual(report["findings"][3]["cells"], [{"y": 2, "x": 3}])
        self.assertIn("colour", report["warnings"][0])
        self.assertEqual((len(report["warnings"]), report["errors"]), (5, []))

    def test_a_bad_level_does_not_hide_the_others(self):
        levels = [{"id": "bad", "map": ["S.."]}, {"title": "One", "map": ["S.A"]},
                  {"map": ["A", ".", "S"], "startDir": "up"}]
        bad, first, copy = self.check(levels, status=2)
        self.assertEqual((bad["id"], len(bad["errors"]), bad["rating"]), ("bad", 1, None))
        self.assertEqual((kinds(first), kinds(copy)), ([], ["duplicate"]))
        self.assertIn("level 2, “One”", copy["warnings"][0])

    def test_reports_keep_their_order_though_later_levels_end_first(self):
        slow = {"id": "slow", "map": ["S" + "." * 19] + ["..#..A....#.....A..."[::(-1) ** y]
                                                         if y % 4 == 1 else "." * 20
                                                         for y in range(19)]}
        quick = [{"id": f"quick-{gap}", "map": ["S" + "." * gap + "A"]} for gap in range(40)]
        first, *others = self.check([slow, *quick])
        self.assertEqual(first["id"], "slow")
        self.assertEqual([(report["id"], report["rating"]["par"]) for report in others],
                         [(f"quick-{gap}", gap + 1) for gap in range(40)])

    def test_giving_up_is_a_warning(self):
        rows = [["A" if (y * 7 + x * 13) % 67 == 1 else "." for x in range(64)] for y in range(64)]
        rows[0][0] = "S"
        [report] = self.check({"map": ["".join(row) for row in rows]}, "--time-limit", "0.000001")
        self.assertEqual((kinds(report), report["rating"]), (["undecided"], None))

    def test_titles_cannot_steer_the_terminal(self):
        level = {"title": "\x1b[2J", "map": ["S.A"]}
        self.assertNotIn("\x1b", self.cli("check", "-", stdin=[level, level]).stdout)

    def test_bad_input(self):
        self.assert_refused("missing.json", "check", "missing.json")
        self.assert_refused("Name a file", "check")


if __name__ == "__main__":
    unittest.main()
