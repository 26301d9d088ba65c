"""A map as shapes that differ in outline, so that they need no colour."""

import math

from games.support import board
from games.support.board import Board, Piece, Shape

AGENT = Piece(
    (
        Shape(board.circle(0.27), fill="first"),
        Shape(board.circle(0.27), stroke="paper", width=0.05),
    )
)


def grid_board(letters: str, columns: int) -> Board:
    """The start is a frame, a hole a crossed block, and a goal a star."""
    rows = len(letters) // columns
    centres = board.grid_centres(columns, rows)
    starts, holes, goals = (
        [centre for centre, letter in zip(centres, letters, strict=True) if letter == wanted]
        for wanted in "SHG"
    )
    floor = board.rectangle(0, 0, columns, rows)
    shapes = [
        Shape(floor, fill="panel"),
        Shape(board.grid_lines(columns, rows), stroke="line", width=0.025),
        Shape("".join(square(0.76, *at) for at in starts), stroke="muted"),
        Shape("".join(square(0.9, *at) for at in holes), fill="muted"),
        Shape("".join(cross(*at) for at in holes), stroke="panel", width=0.06),
        Shape("".join(star(*at) for at in goals), fill="explore", stroke="explore-ink", width=0.03),
        Shape(floor, stroke="muted"),
    ]
    background = [shape for shape in shapes if shape.path]
    return Board(columns, rows, centres, background, board.grid_labels(columns, rows), [AGENT])


def square(side: float, x: float, y: float) -> str:
    return board.rectangle(x - side / 2, y - side / 2, side, side)


def cross(x: float, y: float) -> str:
    return f"M{x - 0.18:g} {y - 0.18:g}l.36 .36m0 -.36l-.36 .36"


def star(x: float, y: float) -> str:
    corners = ((0.19 if i % 2 else 0.44, i * math.pi / 5) for i in range(10))
    points = (f"{x + r * math.sin(a):.3f} {y + 0.04 - r * math.cos(a):.3f}" for r, a in corners)
    return f"M{'L'.join(points)}z"
