"""snakewise-cli solve."""
import os
import pty
import random
import select
import subprocess
import unittest

from cli import PROGRAM, SAMPLE_LEVEL, TIMEOUT, CliTest


def vast_level():
    """A snake of 60 and 64 apples among walls: far more than the solver can settle."""
    seeded = random.Random(1)
    rows = [["#" if y % 2 == x % 2 == 1 else "." for x in range(63)] for y in range(63)]
    for y, x in seeded.sample([(y, x) for y in range(2, 63, 2) for x in range(63)], 64):
        rows[y][x] = "A"
    rows[0][:60] = ">" * 59 + "S"
    return {"map": ["".join(row) for row in rows]}


class SolveTest(CliTest):
    def test_level_that_allows_too_few_steps(self):
        (answer,) = self.cli_json("solve", "-", stdin=SAMPLE_LEVEL)
        self.assertGreaterEqual(answer.pop("ms"), 0)
        self.assertEqual(sorted(answer.pop("moves")), sorted("DDDDDRRRRR"))
        self.assertEqual(answer, {"id": None, "status": "optimal", "steps": 10, "lowerBound": 10,
                                  "withinLimit": False})
        self.assertIn("needs 10 steps and allows 9, so it cannot be won. "
                      "Set maxSteps to at least 10",
                      self.cli("solve", "-", stdin=SAMPLE_LEVEL).stdout)

    def test_limit_that_just_fits(self):
        level = {**SAMPLE_LEVEL, "maxSteps": 10}
        self.assertIs(self.cli_json("solve", "-", stdin=level)[0]["withinLimit"], True)
        self.assertNotIn("maxSteps", self.cli("solve", "-", stdin=level).stdout)

    def test_unsolvable(self):
        (answer,) = self.cli_json("solve", "-", stdin="S#A")
        self.assertEqual([answer[key] for key in ["status", "steps", "moves", "withinLimit"]],
                         ["unsolvable", None, None, False])
        self.assertRegex(self.cli("solve", "-", stdin="S#A").stdout, r": unsolvable\. \w")

    def test_giving_up_is_not_unsolvable(self):
        arguments = ["--time-limit", "0.000001", self.write("vast.json", vast_level())]
        (answer,) = self.cli_json("solve", *arguments)
        self.assertEqual(answer["status"], "unknown")
        self.assertIsNot(answer["withinLimit"], False)
        text = self.cli("solve", *arguments).stdout
        self.assertIn("gave up at the time limit", text)
        self.assertNotIn("unsolvable", text)

    def test_bad_time_limits(self):
        for seconds in ["soon", "-1", "nan", "", "1s"]:
            self.assert_refused("--time-limit needs", "solve", f"--time-limit={seconds}", "-")

    def test_files_after_a_bad_one_are_still_solved(self):
        pack = self.write("pack", [{"id": "a", "map": ["SA"]}, {"title": "B", "map": ["S.A"]}])
        done = self.cli("solve", self.write("bad", "S."), pack, status=2)
        self.assertRegex(done.stderr, "^snakewise-cli: bad: There is no apple.*\n$")
        self.assertEqual(done.stdout, "pack: level 1 “a”: solved in 1 step: R\n"
                                      "pack: level 2 “B”: solved in 2 steps: RR\n")

    def test_progress_shows_on_a_terminal_alone(self):
        name = self.write("vast.json", vast_level())
        self.assertEqual(self.cli("solve", "--time-limit", "0.5", name).stderr, "")

        self.write(name, [vast_level()] * 1000)
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        with subprocess.Popen([PROGRAM, "solve", "--time-limit", "0", name], cwd=self.folder,
                              stdout=subprocess.DEVNULL, stderr=terminal,
                              env={**os.environ, "TERM": "xterm"}) as process:
            shown = b""
            while b" s)" not in shown and select.select([screen], [], [], TIMEOUT)[0]:
                shown += os.read(screen, 1024)
            process.kill()
        self.assertIn(b"Solving vast.json", shown)


if __name__ == "__main__":
    unittest.main()
