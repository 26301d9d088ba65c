"""The picture of a Go board."""

from games.go.notation import LETTERS
from games.support import board
from games.support.board import Board, Label, Shape
from games.support.stones import INLAY, WOOD, stone_pieces


def star_points(size: int) -> list[tuple[float, float]]:
    inset, middle = 3.5 if size > 11 else 2.5, size / 2
    lines = [inset, size - inset] if size > 7 else []
    if size % 2 and size > 13:
        lines.append(middle)
    centre = [(middle, middle)] if size % 2 and 3 < size <= 13 else []
    return [(x, y) for x in lines for y in lines] + centre


def go_board(size: int) -> Board:
    lines = "".join(f"M.5 {i}.5h{size - 1}M{i}.5 .5v{size - 1}" for i in range(size))
    background = [
        Shape(board.rectangle(0, 0, size, size), fill=WOOD),
        Shape(lines, stroke=INLAY),
        *(Shape(board.circle(0.11, x, y), fill=INLAY) for x, y in star_points(size)),
    ]
    labels = [Label(i + 0.5, size, LETTERS[i], "bottom") for i in range(size)]
    labels += [Label(0, i + 0.5, str(size - i), "left") for i in range(size)]
    return Board(size, size, board.grid_centres(size, size), background, labels, stone_pieces(0.46))
