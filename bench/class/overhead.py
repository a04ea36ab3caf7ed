"""What a test costs in `gridlab check --jobs 1`, beside a bare start of the same program.

usage: scripts/bench class/overhead [LANGUAGE...]
The target is 1.5 times at most. The shark's boards are tiny, so starting is nearly all the work.
"""

import json
import sys
import tempfile
from pathlib import Path

from bare import PROBLEM, listed_boards, start
from measure import ROOT, duration, figure, gridlab, heading, row, run

PROGRAMS = ROOT / "bench" / "check" / "programs" / str(PROBLEM)
EXTENSIONS = {"C": ".c", "Python": ".py", "Java": ".java"}
ROUNDS = 5
SECONDS = 1


def build(source: Path, folder: Path) -> list[str]:
    if source.suffix == ".c":
        run(["gcc", "-O2", "-w", "-o", folder / "program", source])
        return [str(folder / "program")]
    if source.suffix == ".java":
        run(["javac", "-d", folder, source])
        return ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", str(folder), source.stem]
    interpreter = run(["python3", "-c", "import sys; print(sys.executable)"]).output
    # As in a check: importing the site's packages would only slow the baseline.
    return [interpreter.strip(), "-S", str(source)]


def main(languages: list[str]) -> None:
    heading("Language", "Bare start", "A test", "Ratio")
    with tempfile.TemporaryDirectory() as name:
        boards = listed_boards(Path(name))
        for language in languages or EXTENSIONS:
            source = min(PROGRAMS.glob("*" + EXTENSIONS[language]))
            command = build(source, Path(name))
            bare, checked = [], []
            for _ in range(ROUNDS):
                options = ("--jobs", 1, "--budget", SECONDS, "--json")
                report = json.loads(
                    gridlab("check", PROBLEM, source, *options, codes=(0, 3)).output
                )
                tests = report["tests"]
                checked.append(report["seconds"]["test"] / tests)
                bare.append(
                    start(command, [boards[i % len(boards)] for i in range(tests)])[1] / tests
                )
            row(
                language,
                duration(min(bare)),
                duration(min(checked)),
                figure(min(checked) / min(bare)),
            )


if __name__ == "__main__":
    main(sys.argv[1:])
