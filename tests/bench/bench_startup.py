"""Start-up to a window at rest, beside an empty libadwaita window and gnome-nibbles."""
import os
import resource
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

BUILD = Path(os.environ["SW_BUILD_ROOT"])
GAME = BUILD / "src/app/snakewise"
EMPTY = BUILD / "tests/bench/empty-window"
NIBBLES = shutil.which("gnome-nibbles", path=os.environ["PATH"] + ":/usr/games")
RUNS = 7
TARGET = 1.2


def cpu_ms(pid):
    clock = (~pid << 3) | 2  # the CPU clock of another process, as clock_getcpuclockid gives it
    return time.clock_gettime(clock) * 1e3


def measure(program, env, home):
    began = time.perf_counter()
    process = subprocess.Popen([program], env={**os.environ, "HOME": home, **env},
                               stderr=subprocess.DEVNULL)
    search = ["xdotool", "search", "--onlyvisible", "--pid", str(process.pid)]
    while not (windows := subprocess.run(search, capture_output=True, text=True).stdout.split()):
        assert process.poll() is None, f"{program} ended"
    wall = (time.perf_counter() - began) * 1e3

    before, cpu = 0, cpu_ms(process.pid)
    while cpu - before > 1:
        time.sleep(0.25)
        before, cpu = cpu, cpu_ms(process.pid)
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    if program == GAME:  # a first move, so that later launches stop on the home page
        subprocess.run(["xdotool", "windowfocus", "--sync", windows[0], "sleep", "0.1", "key",
                        "Right", "sleep", "0.2"], check=True)
    process.terminate()
    process.wait()
    return wall, cpu, pages * resource.getpagesize() / 2**20


def main():
    with tempfile.TemporaryDirectory() as played:
        cases = [("Empty libadwaita window", EMPTY, {}, played),
                 ("The same with GSK_RENDERER=cairo", EMPTY, {"GSK_RENDERER": "cairo"}, played),
                 ("gnome-nibbles", NIBBLES, {}, played),
                 ("Snakewise, first launch", GAME, {}, None),
                 ("Snakewise, home page", GAME, {}, played)]
        samples = {name: [] for name, *_ in cases}
        for _ in range(RUNS + 1):
            for name, program, env, home in cases:
                with tempfile.TemporaryDirectory() as fresh:
                    env = {**env, "XDG_CACHE_HOME": played}
                    samples[name].append(measure(program, env, home or fresh))

    medians = {name: [statistics.median(column) for column in zip(*runs[1:])]
               for name, runs in samples.items()}
    _, base_cpu, base_memory = medians[cases[0][0]]
    print(f"Median of {RUNS}; the target is {TARGET} times the first row's CPU time and memory")
    for name, (wall, cpu, memory) in medians.items():
        print(f"{name:34} {wall:5.0f} ms to a window {cpu:6.0f} ms CPU ({cpu / base_cpu:.2f}x)"
              f" {memory:5.0f} MiB ({memory / base_memory:.2f}x)")


main()
