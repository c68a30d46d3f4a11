"""The installed programs work from another folder, with no build folder beside them."""
import os
import subprocess
import unittest

from desktop import BUILD, SOURCE, GameTest


class Installed(GameTest):
    def test_both_programs_run(self):
        subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet", "--destdir",
                        self.home / "root"], check=True)
        programs = next((self.home / "root").rglob("bin"))
        data = programs.parent / "share"
        subprocess.run(["glib-compile-schemas", data / "glib-2.0/schemas"], check=True)

        level = self.write("level.txt", "S . A\n")
        self.assertIn('"moves":"RR"', subprocess.run(
            [programs / "snakewise-cli", "solve", "--json", level], check=True, text=True,
            capture_output=True).stdout.replace(" ", ""))

        game = self.start(level, program=programs / "snakewise",
                          env={"XDG_DATA_DIRS": f"{data}:/usr/share"})
        game.describes("Step 0 of 6")
        game.moves("RR")
        game.describes("Solved in 2 steps, 3 stars")

    def test_run_says_when_there_is_no_display(self):
        env = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
        done = subprocess.run([SOURCE / "run"], env=env, capture_output=True, text=True)
        self.assertEqual(done.returncode, 1)
        self.assertIn("no display", done.stderr)


if __name__ == "__main__":
    unittest.main()
