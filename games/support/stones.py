"""Black and white stones, and set-up stones typed as `black:a1+b2 white:c3 turn:white`."""

from collections.abc import Sequence
from typing import NamedTuple

from games.state import FIRST
from games.support.board import Piece, Shape, circle
from games.support.validation import Choice, InputError, quote, words

BLACK, WHITE = "#111418", "#ffffff"
WOOD, INLAY = "#b98d4b", "#5c431c"  # a mid-tone, on which both colours show in either theme
SIDES = ("black", "white")
PARTS = (*SIDES, "turn")


def stone_pieces(radius: float) -> list[Piece]:
    disc = circle(radius)
    rim = Shape(disc, stroke=BLACK, width=0.025)
    return [Piece((Shape(disc, fill=BLACK),)), Piece((Shape(disc, fill=WHITE), rim))]


class Setup(NamedTuple):
    stones: dict[int, int]  # cell: player
    player: int
    text: str  # tidied
    rest: str  # the moves that follow


def read_stones(text: str, names: Sequence[str]) -> Setup:
    """The set-up at the front of `text`. Each part is optional. `names` gives each cell's name."""
    parts: dict[str, str] = {}
    typed = words(text)
    for word in typed:
        part, colon, value = word.lower().partition(":")
        if not colon:
            break
        if Choice(PARTS).read("A part of the set-up", part) in parts:
            raise InputError(f"The set-up has {part}: twice. Join stones with +, as in a1+b2.")
        parts[part] = value

    stones: dict[int, int] = {}
    for player, side in enumerate(SIDES):
        for name in parts[side].split("+") if side in parts else ():
            if name not in names:
                corners = f"{names[0]} to {names[-1]}"
                raise InputError(f"The set-up stone {quote(name)} is not on the board: {corners}.")
            if names.index(name) in stones:
                raise InputError(f"The set-up has two stones on {name}.")
            stones[names.index(name)] = player
    player = SIDES.index(Choice(SIDES).read("turn", parts.get("turn", SIDES[FIRST])))
    tidy = " ".join(f"{part}:{parts[part]}" for part in PARTS if part in parts)
    return Setup(stones, player, tidy, " ".join(typed[len(parts) :]))
