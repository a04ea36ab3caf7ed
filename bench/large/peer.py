"""gridlab beside HiGHS on large laboratory boards: CPU time on one core, and the same answers.

usage: scripts/bench large/peer [--problem lab|lab3] [--limit SECONDS] [--generator FILE]
"""

import argparse
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean
from typing import Optional

import models
from floors import Floor
from measure import duration, figure, gridlab, heading, row

SEEDS = (1, 2, 3)
FLOORS = [
    Floor("lab", 30, 0.35, 12, 3),
    Floor("lab", 30, 0.25, 12, 6),
    Floor("lab", 30, 0.1, 12, 3),
    Floor("lab", 30, 0.1, 12, 10),
    Floor("lab", 50, 0.35, 12, 6),
    Floor("lab", 70, 0.35, 12, 10),
    Floor("lab", 100, 0.35, 12, 6),
    Floor("lab", 200, 0.4, 12, 10),
    Floor("lab3", 50, 0.25, 40, 10),
    Floor("lab3", 200, 0.1, 100, 10),
    Floor("lab3", 500, 0.25, 200, 20),
    Floor("lab3", 500, 0.25, 300, 30),
    Floor("lab3", 1000, 0.35, 400, 40),
]


@dataclass(frozen=True)
class Race:
    answer: int
    ours: float
    theirs: float
    proven: bool  # HiGHS finished; if not, its time is a lower bound

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours

    def at_least(self, text: str) -> str:
        return text if self.proven else f"> {text}"


def race(floor: Floor, text: str, limit: float) -> Race:
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder, "board")
        board.write_text(text)
        ours = gridlab("solve", floor.problem, board, "--threads", 1, *floor.options)
    highs = models.Highs(limit)
    answer: Optional[int] = None
    try:
        answer = (models.lab if floor.is_lab else models.lab3)(highs, text, floor.k)
    except models.OutOfTime:
        answer = None
    if answer not in (None, int(ours.output)):
        sys.exit(f"{floor}: HiGHS has {answer}, gridlab {ours.output}")
    return Race(int(ours.output), ours.cpu, highs.seconds, answer is not None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--problem", choices=("lab", "lab3"))
    parser.add_argument("--limit", type=float, default=120, help="seconds for HiGHS on one board")
    parser.add_argument("--generator", help="a Python program to make the boards; see floors.py")
    options = parser.parse_args()
    counted: dict[str, list[float]] = {}
    heading("Board, seeds 1 / 2 / 3", "Answer", "HiGHS", "gridlab", "Ratio")
    for floor in FLOORS:
        if options.problem not in (None, floor.problem):
            continue
        races = [race(floor, floor.text(seed, options.generator), options.limit) for seed in SEEDS]
        counted.setdefault(floor.problem, []).extend(r.ratio for r in races if r.theirs > 1)
        row(
            floor,
            " / ".join(str(r.answer) for r in races),
            " / ".join(r.at_least(duration(r.theirs)) for r in races),
            " / ".join(duration(r.ours) for r in races),
            " / ".join(r.at_least(figure(r.ratio)) for r in races),
        )
    heading("Where HiGHS needs over 1 s", "Boards", "Geometric mean", "Least ratio")
    for problem, ratios in counted.items():
        if ratios:
            row(problem, len(ratios), figure(geometric_mean(ratios)), figure(min(ratios)))


if __name__ == "__main__":
    main()
