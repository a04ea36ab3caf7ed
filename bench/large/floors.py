"""Large laboratory boards: walls at random, and viruses in the largest room."""

import random
from dataclasses import dataclass
from typing import Optional

from measure import run

EMPTY, WALL, VIRUS = 0, 1, 2


@dataclass(frozen=True)
class Floor:
    problem: str  # "lab" or "lab3"
    side: int
    density: float
    viruses: int
    k: int  # new walls, or active viruses

    def __str__(self) -> str:
        choice = f"{self.k} walls, {self.viruses}" if self.is_lab else f"{self.k} of {self.viruses}"
        return f"{self.problem} {self.side}², {self.density:.0%} walls, {choice} viruses"

    @property
    def is_lab(self) -> bool:
        return self.problem == "lab"

    @property
    def options(self) -> list[str]:
        return ["--walls", str(self.k)] if self.is_lab else []

    def text(self, seed: int, generator: Optional[str] = None) -> str:
        """An outside generator is called as: NUMBER SIDE DENSITY VIRUSES SEED M."""
        if generator:
            number = 14502 if self.is_lab else 17142
            recipe = (number, self.side, self.density, self.viruses, seed, self.k)
            return run(["python3", "-B", generator, *recipe]).output
        chance = random.Random(seed)
        # A frame of walls saves the flood from checking edges.
        width = self.side + 2
        grid = bytearray([WALL]) * (width * width)
        starts = range(width + 1, width * (self.side + 1), width)
        for start in starts:
            grid[start : start + self.side] = [
                chance.random() < self.density for _ in range(self.side)
            ]
        hall = max(rooms(grid, width), key=len)
        if not self.is_lab:
            grid = bytearray([WALL]) * len(grid)
            for cell in hall:
                grid[cell] = EMPTY
        for cell in chance.sample(hall, self.viruses):
            grid[cell] = VIRUS
        lines = [" ".join(map(str, grid[start : start + self.side])) for start in starts]
        return "\n".join([f"{self.side} {self.side if self.is_lab else self.k}", *lines, ""])


def rooms(grid: bytearray, width: int) -> list[list[int]]:
    unvisited = bytearray(grid)
    found = []
    first = unvisited.find(EMPTY)
    while first >= 0:
        unvisited[first] = WALL
        members = [first]
        for member in members:
            for step in (1, -1, width, -width):
                if unvisited[member + step] == EMPTY:
                    unvisited[member + step] = WALL
                    members.append(member + step)
        found.append(members)
        first = unvisited.find(EMPTY, first)
    return found
