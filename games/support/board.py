"""What a board looks like, as plain data: the player draws it and knows no rules.

A cell is about one unit wide, and y runs down. A colour is `#rrggbb`, or a name from
visuals/player/palette.json when it should follow the theme.
"""

from string import ascii_lowercase
from typing import Literal, NamedTuple

EMPTY = 0


class Shape(NamedTuple):
    path: str  # SVG path data
    fill: str = "none"
    stroke: str = "none"
    width: float = 0.04


class Piece(NamedTuple):
    """Drawn around (0, 0). The first shape alone makes its hollow form."""

    shapes: tuple[Shape, ...]
    text: str = ""


class Label(NamedTuple):
    """A coordinate, written beyond the point (x, y) on the given side."""

    x: float
    y: float
    text: str
    side: Literal["top", "bottom", "left"]


class Board(NamedTuple):
    width: float
    height: float
    centres: list[tuple[float, float]]  # one for each entry of `State.cells()`
    background: list[Shape]
    labels: list[Label]
    pieces: list[Piece]  # a cell that holds k shows pieces[k - 1]


def circle(radius: float, x: float = 0, y: float = 0) -> str:
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"


def grid_centres(columns: int, rows: int) -> list[tuple[float, float]]:
    """Row by row from the top left."""
    return [(column + 0.5, row + 0.5) for row in range(rows) for column in range(columns)]


def grid_lines(columns: int, rows: int) -> str:
    """The lines between the cells."""
    down = [f"M{column} 0v{rows}" for column in range(1, columns)]
    across = [f"M0 {row}h{columns}" for row in range(1, rows)]
    return "".join(down + across)


def grid_labels(columns: int, rows: int) -> list[Label]:
    """Letters along the top and numbers down the left, with a1 at the top left."""
    top = [Label(column + 0.5, 0, ascii_lowercase[column], "top") for column in range(columns)]
    return top + [Label(0, row + 0.5, str(row + 1), "left") for row in range(rows)]


def cell_name(cell: int, columns: int) -> str:
    return f"{ascii_lowercase[cell % columns]}{cell // columns + 1}"
