"""The ways in which programs name a built-in game's moves."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from games.nim import BITS, Nim
from games.state import NO_MOVE, State
from games.support.validation import InputError
from recordings.run import Move


@dataclass(frozen=True)
class Notation:
    words: str  # completes "Moves are read as"
    write: Callable[[State, int], Move]
    is_text: bool = False

    def table(self, state: State, legal: list[int]) -> dict[Move, int]:
        return {self.write(state, move): move for move in legal}

    def find(self, state: State, table: dict[Move, int], move: Move) -> int:
        """The legal move that is meant, or NO_MOVE."""
        if move in table or not isinstance(move, str):
            return table.get(move, NO_MOVE)
        if not self.is_text:
            return table.get(as_numbers(move), NO_MOVE)
        with suppress(InputError):
            return state.parse(move)
        return NO_MOVE


@cache
def as_numbers(text: str) -> Move:
    """The keys of a JSON object are text, such as "4" or "(1, 1)"."""
    if not re.fullmatch(r"[\[(]?\d{1,9}([, ]+\d{1,9})*[\])]?", text, re.ASCII):
        return text
    numbers = tuple(map(int, re.findall(r"\d+", text)))
    return numbers if len(numbers) > 1 else numbers[0]


def notations(start: State) -> list[Notation]:
    """The likeliest first."""
    found = [
        Notation("the game's own names", lambda state, move: state.label(move), is_text=True),
        Notation("numbers from 0", lambda _, move: move),
        Notation("numbers from 1", lambda _, move: move + 1),
    ]
    if isinstance(start, Nim):
        return [
            *found[:2],
            Notation("(pile, stones), with piles from 0", lambda _, move: divmod(move, 1 << BITS)),
            Notation(
                "(pile, stones), with piles from 1",
                lambda _, move: divmod(move + (1 << BITS), 1 << BITS),
            ),
        ]
    if not (centres := start.board().centres):
        return found
    columns = sum(y == centres[0][1] for _, y in centres)

    def place(state: State, move: int, first: int = 0) -> tuple[int, ...]:
        return tuple(index + first for index in divmod(state.target(move), columns))

    return [
        *found,
        Notation("cells from 0, row by row", lambda state, move: state.target(move)),
        Notation("(row, column) from 0", place),
        Notation("(column, row) from 0", lambda state, move: place(state, move)[::-1]),
        Notation("(row, column) from 1", lambda state, move: place(state, move, 1)),
        Notation("(column, row) from 1", lambda state, move: place(state, move, 1)[::-1]),
    ]


def text_of(move: Move) -> str:
    """A move as its program names it."""
    return printable(f"({', '.join(map(str, move))})" if isinstance(move, tuple) else str(move))


def printable(text: str, longest: int = 40) -> str:
    """One short line, without the control characters that a terminal would obey."""
    line = " ".join(text.split())
    line = line if len(line) <= longest else f"{line[: longest - 1]}…"
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in line)
