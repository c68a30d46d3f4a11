"""What every command shares: help, files, messages and exit statuses."""
import os
import re
import subprocess
import unittest

from cli import PROGRAM, CliTest


class UsageTest(CliTest):
    def commands(self):
        return re.findall(r"^  ([a-z]+)  +\S", self.cli("--help").stdout, re.MULTILINE)

    def test_version(self):
        self.assertRegex(self.cli("--version").stdout, r"^snakewise-cli \d+\.\d+\.\d+\n$")

    def test_each_command_has_help_and_refuses_unknown_options(self):
        self.assertLessEqual({"solve", "convert"}, set(self.commands()))
        for command in self.commands():
            with self.subTest(command):
                text = self.cli(command, "--help", env={"LC_ALL": "C"}).stdout
                self.assertIn(f"snakewise-cli {command}", text)
                self.assertNotIn("?", text)
                self.assertEqual(self.cli("help", command).stdout, text)
                self.assert_refused(f"--bogus.*{command} --help", command, "--bogus")

    def test_each_command_takes_json(self):
        for command in self.commands():
            with self.subTest(command):
                self.cli(command, "--json", "--help")

    def test_bad_usage(self):
        self.assert_refused("Name a command")
        self.assert_refused("no command “slove”", "slove")
        self.assert_refused("Name a file", "solve")
        self.assert_refused("“b” is one argument too many", "convert", "a", "b", "--to", "map")

    def test_unreadable_files(self):
        self.assert_refused("gone.json: There is no such file", "solve", "gone.json")
        self.assert_refused("is a folder", "solve", ".")
        self.assert_refused("standard input: It is empty", "solve", "-")
        self.assert_refused("8 MiB", "solve", "-", stdin=b" " * (9 << 20))
        self.assert_refused("UTF-8", "solve", "-", stdin="S.A".encode("utf-16"))

    def test_odd_paths_in_an_ascii_locale(self):
        for name in ["蛇 é.txt", "-x.txt", "a%sb%n", "file:a#b", os.fsdecode(b"\xff\xfe.txt")]:
            with self.subTest(ascii(name)):
                self.write(name, "S.A")
                done = self.cli("solve", "--", name, env={"LC_ALL": "C"})
                shown = os.fsencode(name).decode(errors="replace")
                self.assertEqual(done.stdout, f"{shown}: solved in 2 steps: RR\n")

    def test_control_characters_do_not_reach_the_terminal(self):
        text = "a\x1b[2J\x9b\r\n\u202e\x1fz"
        name = self.write("\x1b]0;x\x07", {"id": text, "map": ["SA"], text: 1})
        for arguments in [["solve"], ["solve", "--json"], ["convert", "--to", "map"]]:
            done = self.cli(*arguments, name)
            self.assertNotRegex(done.stdout + done.stderr, "[\0-\t\v-\x1f\x7f-\x9f\u202e]")
            self.assertEqual(len(done.stderr.splitlines()), 1)
        self.assertEqual(self.cli_json("solve", name)[0]["id"], text)

    def test_many_warnings_are_summed_up(self):
        done = self.cli("solve", "-", stdin=[{"map": ["SA"], "tip": 1}] * 30)
        self.assertEqual(len(done.stderr.splitlines()), 21)
        self.assertIn("10 more warnings", done.stderr)

    def test_write_errors_are_reported(self):
        with open(self.folder / self.write("read-only", ""), "rb") as unwritable:
            self.assert_refused("could not be written", "solve", "-", stdin="SA", stdout=unwritable)

    def test_does_not_link_the_toolkit(self):
        libraries = subprocess.run(["ldd", PROGRAM], capture_output=True, text=True).stdout
        self.assertIn("libjson-glib", libraries)
        self.assertNotRegex(libraries, "libgtk|libadwaita")


if __name__ == "__main__":
    unittest.main()
