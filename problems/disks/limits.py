"""The judge's limits that the format's ranges cannot state."""


def within_limits(header: list[int], cells: list[int], records: list[list[int]]) -> bool:
    rings, places, _ = header
    return all(x <= rings and k < places for x, _, k in records)
