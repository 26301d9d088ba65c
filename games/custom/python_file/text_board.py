"""A board drawn from rows of text, one character a cell."""

from collections.abc import Sequence

from games.state import NO_CELL
from games.support import board
from games.support.board import EMPTY, Board, Piece, Shape

LARGEST = 26  # columns are lettered
CHARACTERS = "".join(chr(code) for code in range(33, 127) if chr(code) != ".")
DRAWN = {
    "X": Shape("M-.27 -.27l.54 .54m0 -.54l-.54 .54", stroke="first", width=0.12),
    "O": Shape(board.circle(0.29), stroke="second", width=0.12),
    "-": Shape(board.rectangle(-0.5, -0.08, 1, 0.16), fill="ink"),
    "|": Shape(board.rectangle(-0.08, -0.5, 0.16, 1), fill="ink"),
    "+": Shape(board.circle(0.17), fill="ink"),
    "#": Shape(board.rectangle(-0.5, -0.5, 1, 1), fill="muted"),
}
DISC = Shape(board.circle(0.44), fill="panel", stroke="muted")


def fits(text: Sequence[str], columns: int, rows: int) -> bool:
    plain = all(row.isascii() and row.isprintable() and len(row) <= columns for row in text)
    return plain and len(text) <= rows


def cells_of(text: Sequence[str], columns: int, rows: int) -> list[int]:
    padded = "".join(row.ljust(columns) for row in text).ljust(columns * rows)
    return [EMPTY if mark in ". " else CHARACTERS.index(mark) + 1 for mark in padded]


def cell_named(name: str, columns: int, rows: int) -> int:
    cells = (cell for cell in range(columns * rows) if board.cell_name(cell, columns) == name)
    return next(cells, NO_CELL)


def text_board(columns: int, rows: int) -> Board:
    grid = Shape(
        board.rectangle(0, 0, columns, rows) + board.grid_lines(columns, rows), stroke="line"
    )
    pieces = [Piece((DRAWN[c],)) if c in DRAWN else Piece((DISC,), c) for c in CHARACTERS]
    centres, labels = board.grid_centres(columns, rows), board.grid_labels(columns, rows)
    return Board(columns, rows, centres, [grid], labels, pieces)
