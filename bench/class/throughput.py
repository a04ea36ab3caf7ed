"""A class of C programs, beside their bare compile and run time divided by the cores.

usage: scripts/bench class/throughput [PROGRAMS...]   the sizes of class; 10 and 100 at first
Every program is right, so each runs the whole list. A second class has a wrong program in every
five, which adds shrinking, naming and the sharing of counterexamples; its baseline stays the same.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bare import PROBLEM, listed_boards, start
from measure import GRIDLAB, ROOT, duration, figure, heading, row, run

RIGHT = (ROOT / "examples" / "submissions" / "ara.c").read_text()
SLIPS = [
    ("far < 4", "far < 2"),
    ("sea->way[to] = way;", "sea->way[to] = (way - turns + 8) % 8;"),
    ("sea.way[cell]--;", "sea.way[cell] %= 8;"),
    ("fish <= 16", "fish < 16"),
]


def write_class(folder: Path, size: int, mixed: bool) -> list[Path]:
    folder.mkdir()
    for number in range(size):
        wrong = mixed and number % 5 == 0
        source = RIGHT.replace(*SLIPS[number // 5 % len(SLIPS)]) if wrong else RIGHT
        (folder / f"{number}.c").write_text(f"{source}int student = {number};\n")
    return sorted(folder.iterdir())


def bare_seconds(sources: list[Path], boards: list[Path], program: Path) -> float:
    """CPU time alone, so that nothing of this script's is counted."""
    seconds = 0.0
    for source in sources:
        seconds += run(["gcc", "-O2", "-std=gnu11", "-w", "-o", program, source, "-lm"]).cpu
        seconds += start([str(program)], boards)[0]
    return seconds


def check(folder: Path, code: int) -> tuple[float, float, int]:
    """Wall time, CPU time with that of the programs, and gridlab's own peak memory in KB."""
    started, before, peak = time.perf_counter(), os.times(), 0
    process = subprocess.Popen([GRIDLAB, "check", str(PROBLEM), folder], stdout=subprocess.DEVNULL)
    while process.poll() is None:
        found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
        peak = int(found[1]) if found else peak
        time.sleep(0.02)
    if process.returncode != code:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    after = os.times()
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return time.perf_counter() - started, cpu, peak


def main(sizes: list[int]) -> None:
    cores = len(os.sched_getaffinity(0))
    heading(
        "Programs", "Wrong", f"Bare / {cores} cores", "gridlab", "Ratio", "In CPU time", "Memory"
    )
    with tempfile.TemporaryDirectory() as name:
        boards = listed_boards(Path(name))
        for size in sizes:
            bare = 0.0
            for mixed in (False, True):
                folder = Path(name) / f"class-{size}-{mixed}"
                sources = write_class(folder, size, mixed)
                bare = bare or bare_seconds(sources, boards, Path(name) / "program")
                wall, cpu, peak = check(folder, int(mixed))
                row(
                    size,
                    (size + 4) // 5 if mixed else 0,
                    duration(bare / cores),
                    duration(wall),
                    figure(wall * cores / bare),
                    figure(cpu / bare),
                    f"{figure(peak / 1024)} MB",
                )


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [10, 100])
