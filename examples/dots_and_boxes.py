"""Dots and Boxes: draw a line between two dots. Whoever closes a box owns it and moves again.

A state is the picture, as rows of characters, and who moves. A move names a cell of it:

      a b c d e
    1 + - + . +
    2 | X | . .     X has drawn c2 and closed a box
    3 + - + . +
    4 . . . . .
    5 + . + . +
"""

TITLE = "Dots and Boxes"
PLAYERS = ("X", "O")

BOXES = [(1, 1), (1, 3), (3, 1), (3, 3)]  # row and column
LINES = {f"{'abcde'[c]}{r + 1}": (r, c) for r in range(5) for c in range(5) if (r + c) % 2}


def start():
    return {"rows": [list("....." if row % 2 else "+.+.+") for row in range(5)], "player": 0}


def player(state):
    return state["player"]


def moves(state):
    return [name for name, (row, column) in LINES.items() if state["rows"][row][column] == "."]


def play(state, move):
    """The state is a copy, so it may be changed."""
    closed = [box for box in boxes_beside(move) if open_sides(state, box) == 1]
    row, column = LINES[move]
    state["rows"][row][column] = "|" if row % 2 else "-"
    for row, column in closed:
        state["rows"][row][column] = PLAYERS[state["player"]]
    if not closed:
        state["player"] = 1 - state["player"]
    return state


def winner(state):
    if moves(state):
        return None
    return "draw" if lead(state) == 0 else 0 if lead(state) > 0 else 1


def board(state):
    return ["".join(row) for row in state["rows"]]


def weight(state, move):
    """Optional: close a box if you can, and avoid drawing a third side."""
    sides = [open_sides(state, box) for box in boxes_beside(move)]
    return 20 if 1 in sides else 0.2 if 2 in sides else 1


def evaluate(state):
    """Optional: a guess at the first player's score."""
    return 0.5 + lead(state) / (2 * len(BOXES))


def boxes_beside(move):
    row, column = LINES[move]
    return [(r, c) for r, c in BOXES if abs(r - row) + abs(c - column) == 1]


def open_sides(state, box):
    rows, (r, c) = state["rows"], box
    return [rows[r - 1][c], rows[r + 1][c], rows[r][c - 1], rows[r][c + 1]].count(".")


def lead(state):
    owners = [state["rows"][row][column] for row, column in BOXES]
    return owners.count("X") - owners.count("O")
