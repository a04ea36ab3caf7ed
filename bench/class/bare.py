"""The baseline for a check: the same programs on the same boards, with nothing around them."""

import os
import time
from collections.abc import Sequence
from pathlib import Path

from measure import GRIDLAB, gridlab

PROBLEM = 19236


def listed_boards(folder: Path) -> list[Path]:
    """The boards that a check runs, in its order, as files."""
    log = folder / "boards"
    recorder = ("sh", "-c", f'tee -a "$0" | "$1" solve {PROBLEM}', log, GRIDLAB)
    gridlab("check", PROBLEM, "--jobs", 1, "--", *recorder)
    lines = log.read_text().splitlines(keepends=True)
    boards = []
    # The last two runs are no tests: they ask whether the command opens input.txt.
    for start in range(0, len(lines) - 8, 4):
        boards.append(folder / f"{start}.in")
        boards[-1].write_text("".join(lines[start : start + 4]))
    return boards


def start(command: list[str], boards: Sequence[Path]) -> tuple[float, float]:
    """Runs the command on each board in turn. Returns its CPU time and the wall time."""
    cpu = 0.0
    started = time.perf_counter()
    for board in boards:
        files = [
            (os.POSIX_SPAWN_OPEN, 0, str(board), os.O_RDONLY, 0),
            (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
        ]
        process = os.posix_spawnp(command[0], command, os.environ, file_actions=files)
        _, status, usage = os.wait4(process, 0)
        if status != 0:
            raise ChildProcessError(f"{command} failed on {board}")
        cpu += usage.ru_utime + usage.ru_stime
    return cpu, time.perf_counter() - started
