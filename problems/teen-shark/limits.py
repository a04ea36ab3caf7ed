def within_limits(header: list[int], cells: list[int], records: list[list[int]]) -> bool:
    """Each of the fish 1 to 16 appears once."""
    return sorted(cells[::2]) == list(range(1, 17))
