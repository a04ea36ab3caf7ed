def within_limits(header: list[int], cells: list[int], records: list[list[int]]) -> bool:
    """There are 2 to 10 viruses, and at least three empty cells."""
    return 2 <= cells.count(2) <= 10 and cells.count(0) >= 3
