"""The names of Go's points and moves."""

from functools import cache

from games.go.chains import PASS, point_of

LETTERS = "abcdefghjklmnopqrst"  # by custom, no i


def point_name(cell: int, size: int) -> str:
    """a1 is at the bottom left."""
    return f"{LETTERS[cell % size]}{size - cell // size}"


@cache
def moves_by_name(size: int) -> dict[str, int]:
    points = {point_name(cell, size): point_of(cell, size) for cell in range(size**2)}
    return points | {"pass": PASS}
