"""What the real game keeps through kills, a full disk, a read-only folder and damaged files.

SW_KILLS sets the number of kills; tests/model/test-kills.c always makes 200, with no window.
"""
import ctypes
import json
import os
import random
import re
import resource
import shutil
import tempfile
import time
import unittest

from desktop import SOURCE, GameTest
from tiles import tile_says

KILLS = int(os.environ.get("SW_KILLS", "4"))
RING = {"map": ["S..A", "...."], "maxSteps": 9999}
PR_CAPBSET_DROP = 24
CAP_DAC_OVERRIDE = 1

# In memory, or another program's hold on the disk could use up the second that a save may take.
tempfile.tempdir = "/dev/shm"


def obey_permissions():
    """Takes from root the power to write where a folder's mode forbids it."""
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0) == 0


class NothingLost(GameTest):
    def setUp(self):
        super().setUp()
        self.data = self.home / ".local/share/snakewise"
        self.ring = self.write("ring.json", RING)

    def saved_moves(self):
        return [json.loads(path.read_text())["unfinished"]["moves"]
                for path in self.data.glob("records/*.json")]

    def start_and_save_a_move(self, **options):
        game = self.start(self.ring, **options)
        game.describes("Step 0 of")
        game.moves("R")
        game.wait(lambda: self.saved_moves() == ["R"] and list(self.data.glob("packs/*.json"))
                  and (self.data / "bookmark.json").exists(), "the move to be saved")
        return game

    def saves_once_it_can(self, game, cause, mend):
        game.moves("DL")
        self.assertIn(cause, game.see("cannot be saved").name)
        game.moves("U")
        game.describes("Step 4 of")
        self.assertEqual(self.saved_moves(), ["R"])
        mend()
        game.wait(lambda: self.saved_moves() == ["RDLU"], "the moves to be saved")

    def test_a_kill_loses_at_most_the_last_second(self):
        chance = random.Random(1)
        promised = reached = 0
        for _ in range(KILLS + 1):
            game = self.start(self.ring)
            step = int(re.search(r"Step (\d+)", game.describes("Step"))[1])
            self.assertTrue(promised <= step <= reached, (promised, step, reached))
            board = game.find("Board")
            made = [(0, step)]
            end = time.monotonic() + chance.uniform(0, 2)
            while time.monotonic() < end:
                game.moves("RDLU"[step % 4], delay=0)
                step += 1
                game.wait(lambda: f"Step {step} of" in board.description, "the move")
                made.append((time.monotonic(), step))
                time.sleep(chance.uniform(0, 0.15))  # so that 200 runs stay within the step limit
            promised = max(step for moment, step in made if moment < time.monotonic() - 1)
            reached = step
            game.kill()
        self.assertEqual(list(self.data.rglob("*.damaged*")), [])

    def test_a_full_disk(self):
        # The limit on a file's size binds root too. The game inherits Python's ignoring SIGXFSZ.
        game = self.start_and_save_a_move(restore_signals=False)
        usual = resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (20, usual[1]))
        self.saves_once_it_can(game, "too large", lambda: resource.prlimit(
            game.process.pid, resource.RLIMIT_FSIZE, usual))

    def test_a_read_only_folder(self):
        game = self.start_and_save_a_move(preexec_fn=obey_permissions)
        (self.data / "records").chmod(0o500)
        self.saves_once_it_can(game, "read-only", lambda: (self.data / "records").chmod(0o700))

    def test_a_damaged_record_comes_back_from_the_replays(self):
        shutil.copytree(SOURCE / "tests/model/saved-profile", self.data)
        damaged = next(path for path in self.data.glob("records/*.json")
                       if "At Par" in path.read_text())
        damaged.write_text(damaged.read_text()[:50])

        game = self.start()
        game.see(f"set aside as {damaged}.damaged")
        tile_says(game, "Saved Pack", "5 of 9 stars")
        game.quit()
        self.assertEqual(len(damaged.with_suffix(".json.damaged").read_text()), 50)
        self.assertEqual(json.loads(damaged.read_text())["stars"], 3)

    def test_a_newer_format_is_never_overwritten(self):
        self.start_and_save_a_move().quit()
        record = next(self.data.glob("records/*.json"))
        record.write_text('{"format": 2}')

        game = self.start(self.ring)
        game.see("is from a newer version")
        game.moves("RRR")
        game.describes("Solved")
        game.quit()
        self.assertEqual(record.read_text(), '{"format": 2}')

    def test_a_second_launch_goes_to_the_running_game(self):
        game = self.start_and_save_a_move()
        game.open_from_outside()
        game.open_from_outside(self.write("copy.json", {**RING, "title": "The Same Board"}))
        game.see("The Same Board")
        game.describes("Step 1 of")
        game.moves("D")
        game.key("Escape")
        game.gone("The Same Board")
        game.describes("Step 2 of")
        self.assertEqual(game.windows(), [game.window])


if __name__ == "__main__":
    unittest.main()
