"""How well `gridlab check` catches and names mistakes, beside as many uniformly random boards.

usage: scripts/bench check/catching [WORD...]   only the programs whose line holds every word
Exits with 1 if a wrong program passes, a right one is blamed, or a name is missing or wrong.
"""

import json
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from corpus import LANGUAGES, Program, programs
from measure import duration, gridlab, heading, row

# These print the same on every board, so the right name is "one of the two".
TWINS = ["empty-cell-blocks-fish", "shark-leaves-ghost"]


@dataclass(frozen=True)
class Result:
    program: Program
    verdict: str
    mistakes: list[str]
    tests: int
    seconds: float
    caught_at_random: bool

    @property
    def caught(self) -> bool:
        return self.verdict not in ("passed", "compile-error", "incomplete")

    @property
    def due(self) -> list[str]:
        if self.program.kind != "listed":
            return []
        return TWINS if self.program.name in TWINS else [self.program.name]

    @property
    def as_due(self) -> bool:
        judged = self.verdict == "passed" if self.program.kind == "right" else self.caught
        return judged and self.mistakes == self.due


def check(program: Program) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        command = ["check", program.problem, str(program.save(Path(folder))), "--json"]
        done = gridlab(*command, codes=(0, 1))
        at_random = program.kind != "right" and (
            gridlab(*command, "--random-only", "--no-spoilers", codes=(0, 1)).code == 1
        )
    report = json.loads(done.output)
    return Result(
        program,
        report["verdict"],
        sorted(report["mistakes"]),
        report["tests"],
        done.wall,
        at_random,
    )


def summarise(results: list[Result]) -> None:
    heading("Programs", "Count", "Caught", "By random boards", "Named rightly", "Named wrongly")
    for kind in ("right", "listed", "unlisted"):
        group = [result for result in results if result.program.kind == kind]
        row(
            kind,
            len(group),
            sum(result.caught for result in group),
            sum(result.caught_at_random for result in group) if kind != "right" else "",
            sum(result.mistakes == result.due for result in group) if kind == "listed" else "",
            sum(result.mistakes not in ([], result.due) for result in group),
        )
    heading("Language", "Median to a shrunk counterexample", "Slowest", "Median to pass")
    for language in LANGUAGES.values():
        group = [result for result in results if result.program.language == language]
        failing = [result.seconds for result in group if result.caught]
        passing = [result.seconds for result in group if result.verdict == "passed"]
        if failing and passing:
            row(language, *map(duration, (median(failing), max(failing), median(passing))))


def main(words: list[str]) -> int:
    results = []
    heading("Program", "Verdict", "Named", "Tests", "Time", "Random boards", "")
    for program in programs():
        title = f"{program.base} {program.kind} {program.name}".strip()
        if all(word in title for word in words):
            result = check(program)
            results.append(result)
            row(
                title,
                result.verdict,
                " ".join(result.mistakes),
                result.tests,
                duration(result.seconds),
                "caught" if result.caught_at_random else "",
                "" if result.as_due else "NOT AS DUE",
            )
    summarise(results)
    return int(not all(result.as_due for result in results))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
