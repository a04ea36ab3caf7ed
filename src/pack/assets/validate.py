#!/usr/bin/env python3
"""Checks that standard input is exactly as the judge would write it: exit 42 if so, else 43."""

from __future__ import annotations

import re
import sys
from typing import Callable, NamedTuple, NoReturn

VALID, INVALID = 42, 43
# No plus sign, no leading zero, no negative zero, and nothing too long to be in any range.
NUMBER = re.compile(rb"0|-?[1-9][0-9]{0,17}")


def reject(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    sys.exit(INVALID)


class Field(NamedTuple):
    name: str
    role: str  # the size that it gives: rows, columns, side or records; or else "value"
    low: int
    high: int


class Lines:
    def __init__(self) -> None:
        self.read = 0

    def take(self, fields: list[Field]) -> list[int]:
        """A line with a number for each field, one space between them, and a line feed."""
        self.read += 1
        line = sys.stdin.buffer.readline()
        if not line.endswith(b"\n"):
            reject(f"line {self.read}: the input ends too soon")
        words = line[:-1].split(b" ")
        if len(words) != len(fields) or not all(map(NUMBER.fullmatch, words)):
            reject(f"line {self.read}: expected {len(fields)} integers between single spaces")
        numbers = [int(word) for word in words]
        for number, (name, _, low, high) in zip(numbers, fields):
            if not low <= number <= high:
                reject(f"line {self.read}: {name} is {number}, not from {low} to {high}")
        return numbers


class Format(NamedTuple):
    """A first line, a board, and the records that follow it, a line each."""

    header: list[Field]
    cell: list[Field]
    record: list[Field]
    side: int = 0  # where no first line gives the size

    def validate(
        self, within_limits: Callable[[list[int], list[int], list[list[int]]], bool] | None = None
    ) -> NoReturn:
        lines = Lines()
        header = lines.take(self.header) if self.header else []
        sizes = {field.role: number for field, number in zip(self.header, header)}
        side = sizes.get("side", self.side)
        row = self.cell * sizes.get("columns", side)
        cells = [number for _ in range(sizes.get("rows", side)) for number in lines.take(row)]
        records = [lines.take(self.record) for _ in range(sizes.get("records", 0))]
        if sys.stdin.buffer.read(1):
            reject(f"line {lines.read + 1}: the input should have ended")
        if within_limits and not within_limits(header, cells, records):
            reject(f"a limit is broken. {within_limits.__doc__ or 'See within_limits.'}")
        sys.exit(VALID)
