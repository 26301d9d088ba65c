"""The picture of a Hex board: a rhombus of hexagons, edged in the players' colours."""

import math
from collections.abc import Iterable
from string import ascii_lowercase

from games.support.board import Board, Label, Shape
from games.support.stones import BLACK, INLAY, WHITE, WOOD, stone_pieces

RISE = math.sqrt(3) / 2  # from one row to the next
EDGE, FRAME = 0.88, 0.98  # from the outer cells' centres, in rows
CORNERS = [(math.sin(k * math.pi / 3), math.cos(k * math.pi / 3)) for k in range(6)]


def point(row: float, column: float) -> tuple[float, float]:
    return column + FRAME + (row + FRAME) / 2, (row + FRAME) * RISE


def polygon(points: Iterable[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points) + "z"


def hexagon(x: float, y: float) -> str:
    return polygon((x + dx / math.sqrt(3), y + dy / math.sqrt(3)) for dx, dy in CORNERS)


def rhombus(size: int, margin: float) -> list[tuple[float, float]]:
    """Clockwise from the top left."""
    low, high = -margin, size - 1 + margin
    return [point(low, low), point(low, high), point(high, high), point(high, low)]


def hex_board(size: int) -> Board:
    centres = [point(row, column) for row in range(size) for column in range(size)]
    frame, (a, b, c, d) = rhombus(size, FRAME), rhombus(size, EDGE)
    background = [
        Shape(polygon(frame), fill=WOOD),
        # Each bow tie colours two opposite edges. The cells cover its middle.
        Shape(polygon((a, b, d, c)), fill=BLACK),
        Shape(polygon((a, d, b, c)), fill=WHITE),
        Shape("".join(hexagon(x, y) for x, y in centres), fill=WOOD, stroke=INLAY),
    ]
    labels = [Label(*point(-FRAME, i + 0.25), ascii_lowercase[i], "top") for i in range(size)]
    labels += [Label(*point(i, -FRAME - 0.1), str(i + 1), "left") for i in range(size)]
    width, height = frame[2]
    return Board(width, height, centres, background, labels, stone_pieces(0.4))
