"""What the benchmarks share: finding the build, and timing a process."""

import os
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Union

ROOT = Path(__file__).resolve().parents[1]
GRIDLAB = Path(os.environ.get("GRIDLAB", ROOT / "build" / "gridlab"))

Command = Sequence[Union[str, int, float, Path]]


@dataclass(frozen=True)
class Run:
    output: str
    code: int
    cpu: float
    wall: float


def run(command: Command, stdin: Optional[Path] = None, codes: Sequence[int] = (0,)) -> Run:
    """Runs a process to its end. Its CPU time includes that of its children."""
    with open(stdin or os.devnull, "rb") as source:
        start = time.perf_counter()
        process = subprocess.Popen(
            [str(word) for word in command],
            stdin=source,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert process.stdout
        with process.stdout:
            output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in codes:
        raise subprocess.CalledProcessError(process.returncode, process.args, output)
    return Run(output, process.returncode, usage.ru_utime + usage.ru_stime, wall)


def gridlab(*arguments: Union[str, int, float, Path], codes: Sequence[int] = (0,)) -> Run:
    return run([GRIDLAB, *arguments], codes=codes)


def heading(*titles: str) -> None:
    """Starts a Markdown table."""
    print()
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def figure(value: float) -> str:
    """Three digits, or all of those before the point."""
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3)):
        if seconds >= size:
            return f"{figure(seconds / size)} {unit}"
    return f"{figure(seconds * 1e6)} µs"
