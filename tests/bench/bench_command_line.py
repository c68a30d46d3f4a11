"""Every command of snakewise-cli from start to exit, on usual inputs and on the largest."""
import json
import os
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

PROGRAM = Path(os.environ["SW_BUILD_ROOT"]).resolve() / "src/cli/snakewise-cli"
CAMPAIGN = sorted((Path(os.environ["SW_SOURCE_ROOT"]).resolve() / "levels").glob("*.json"))
MAX_RUNS = 9
ENOUGH_SECONDS = 1
MAX_MOVES = 9999


def new_level(chance, side, n_apples, wall_share):
    """Walls keep off every second row and column, so that no apple is shut in."""
    cells = [["#" if y % 2 and x % 2 and chance.random() < 4 * wall_share else "."
              for x in range(side)] for y in range(side)]
    cells[0][:4] = ">>>S"
    free = [(y, x) for y in range(side) for x in range(side) if cells[y][x] == "."]
    for y, x in chance.sample(free, n_apples):
        cells[y][x] = "A"
    return {"map": ["".join(row) for row in cells]}


def new_longest_replay():
    """Laps of the largest board, and at last one step aside to the apple."""
    lap = "R" * 63 + "D" * 63 + "L" * 63 + "U" * 63
    moves = (lap * MAX_MOVES)[:MAX_MOVES - 1]
    y = moves.count("D") - moves.count("U") - 1
    x = moves.count("R") - moves.count("L")
    level = {"cols": 64, "rows": 64, "start": {"y": 0, "x": 0}, "apples": [{"y": y, "x": x}],
             "maxSteps": MAX_MOVES}
    return {"level": level, "moves": moves + "U"}


def write_inputs(folder):
    chance = random.Random(1)
    levels = [new_level(chance, 8, 4, 0.15) for _ in range(10000)]
    inputs = {"level": levels[0], "pack-20": levels[:20], "pack-1000": levels[:1000],
              "pack-10000": levels, "board-64": new_level(chance, 64, 12, 0.1),
              "replay": {"level": {"map": ["S...", "...A"]}, "moves": "DRRR"},
              "replay-9999": new_longest_replay()}
    for name, content in inputs.items():
        (folder / name).write_text(json.dumps(content))
    (folder / "campaign").write_text(json.dumps(
        [level for pack in CAMPAIGN for level in json.loads(pack.read_text())["levels"]]))


def run_once(folder, arguments):
    """Seconds of CPU time and of wall time. `check` may find errors in random levels."""
    began = time.perf_counter()
    process = subprocess.Popen([PROGRAM, *arguments], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode in (0, 1), arguments
    return usage.ru_utime + usage.ru_stime, time.perf_counter() - began


def measure(folder, command, target=""):
    runs = []
    while len(runs) < MAX_RUNS and sum(cpu for cpu, _ in runs) < ENOUGH_SECONDS:
        runs.append(run_once(folder, command.split()))
    cpu, wall = (statistics.median(column) for column in zip(*runs))
    print(f"{command:52} {cpu * 1e3:8.1f} ms CPU {wall * 1e3:8.1f} ms wall  {target}", flush=True)


def main():
    print(f"Median of up to {MAX_RUNS} runs. Levels are 8 x 8 with 4 apples, and the board of"
          " 64 x 64 has 12.")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder)
        measure(folder, "solve level", "(target 25 ms)")
        for file in ("campaign", "pack-10000", "board-64"):
            measure(folder, f"solve {file}")
        measure(folder, "check pack-1000", "(target 5000 ms)")
        for file in ("level", "campaign", "pack-10000", "board-64"):
            measure(folder, f"check {file}")
        for file in ("replay", "replay-9999"):
            measure(folder, f"analyze {file}")
        for file in ("level", "pack-10000", "board-64", "replay-9999"):
            measure(folder, f"convert {file} --to json")
        for file in ("level", "pack-20", "pack-10000", "board-64", "replay-9999"):
            measure(folder, f"render {file} -o out.png")
            measure(folder, f"render {file} -o out.svg")
        for options in ("", " --count 20", " --count 20 --size 12"):
            measure(folder, f"generate --seed 1 --difficulty hard{options}")


main()
