"""Boards typed as X, O and dots."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from games.support.validation import InputError, quote

TYPED_BOARD = re.compile(r"([xo._\-\s/|,\ufeff]*)(.*)", re.IGNORECASE | re.DOTALL)


class TypedBoard(NamedTuple):
    mine: int  # the bits of the player to move
    theirs: int
    player: int
    marks: str
    rest: str  # the text after the board


def read_marks(text: str, bits: Sequence[int]) -> TypedBoard | None:
    """The board at the front of `text`, if there is one. `bits` gives each cell's bit."""
    typed, rest = TYPED_BOARD.findall(text)[0]
    marks = re.sub("[^XO.]", "", re.sub("[_-]", ".", typed.upper()))
    if not marks or (len(marks) == 1 and rest):  # one stray letter is a mistyped move
        return None
    if len(marks) != len(bits):
        raise InputError(f"The board {quote(text)} must have {len(bits)} cells: X, O or a dot.")
    x, o = (sum(1 << bits[i] for i, mark in enumerate(marks) if mark == side) for side in "XO")
    player = marks.count("X") - marks.count("O")
    if player not in (0, 1):
        raise InputError(f"The board {quote(marks)} needs as many X as O, or one X more.")
    return TypedBoard(o, x, 1, marks, rest) if player else TypedBoard(x, o, 0, marks, rest)
