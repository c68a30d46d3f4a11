"""snakewise-cli generate."""
import json
import unittest

from cli import CliTest


class GenerateTest(CliTest):
    def generate(self, *arguments, **options):
        return self.cli("generate", *arguments, **options).stdout

    def test_hard_levels_pass_the_check(self):
        pack = self.generate("--seed", "7", "--count", "3", "--difficulty", "hard")
        reports = self.cli_json("check", "-", stdin=pack)
        self.assertEqual([report["id"] for report in reports], ["hard-7-1", "hard-7-2", "hard-7-3"])
        for report in reports:
            self.assertEqual(report["errors"] + report["warnings"], [])
            self.assertTrue(report["rating"]["nearestFails"])
            self.assertGreater(report["rating"]["bodyCost"], 0)

    def test_the_seed_alone_decides(self):
        first = self.generate("--seed", "1")
        self.assertEqual(self.generate("--json", "--seed=1", env={"LC_ALL": "C"}), first)
        self.assertNotEqual(json.loads(self.generate("--seed", "2"))["levels"][0]["map"],
                            json.loads(first)["levels"][0]["map"])

    def test_a_random_seed_can_be_repeated(self):
        pack = self.generate("--difficulty", "easy")
        seed = json.loads(pack)["id"].removeprefix("easy-")
        self.assertEqual(self.generate("--difficulty", "easy", "--seed", seed), pack)

    def test_options(self):
        pack = self.generate("--seed", "1", "--difficulty", "Easy", "--size", "6x4",
                             "--apples", "3", "--length", "4", "--wrap")
        [level] = json.loads(self.cli("convert", "-", "--to", "json", stdin=pack).stdout)["levels"]
        self.assertEqual((level["cols"], level["rows"], level["wrap"]), (6, 4, True))
        self.assertEqual((len(level["apples"]), len(level["body"])), (3, 3))

    def test_a_large_board_is_used(self):
        pack = self.generate("--seed", "1", "--difficulty", "easy", "--size", "9", "--count", "3")
        converted = self.cli("convert", "-", "--to", "json", stdin=pack).stdout
        for level in json.loads(converted)["levels"]:
            cells = [level["start"], *level["body"], *level["apples"]]
            for axis in "xy":
                lines = [cell[axis] for cell in cells]
                self.assertGreaterEqual(max(lines) - min(lines) + 1, 7)

    def test_a_small_board_can_be_hard(self):
        pack = self.generate("--seed", "8", "--difficulty", "hard", "--size", "5x3", "--count", "3")
        reports = self.cli_json("check", "-", stdin=pack)
        self.assertEqual([report["rating"]["band"] for report in reports], ["hard"] * 3)

    def test_running_out_of_levels_says_how_many_there_were(self):
        self.assert_refused("Ask for that many", "generate", "--seed", "1", "--size", "3",
                            "--difficulty", "easy", "--count", "500")

    def test_bad_usage(self):
        for option, value in [("--seed", "-1"), ("--count", "0"), ("--count", "10001"),
                              ("--difficulty", "fiendish"), ("--size", "2"), ("--size", "5x"),
                              ("--size", "13x5"), ("--apples", "1.5"), ("--length", "21")]:
            with self.subTest(option=option, value=value):
                self.assert_refused(option, "generate", f"{option}={value}")
        self.assert_refused("do not fit", "generate", "--size", "3", "--length", "9")
        self.assert_refused("too many", "generate", "pack.json")


if __name__ == "__main__":
    unittest.main()
