def within_limits(header: list[int], cells: list[int], records: list[list[int]]) -> bool:
    """There are M to 10 spots."""
    return header[1] <= cells.count(2) <= 10
