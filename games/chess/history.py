"""Threefold repetition, found exactly by taking moves back.

A state remembers its moves since the last one that can never be undone. They are packed
five to a word, newest word first, so that every state has the same size.
"""

from typing import NamedTuple

from games.chess.rules import Position, decode, shifted
from games.chess.squares import bit

FIFTY_MOVES = 100  # in plies; no longer history can matter
MOVE_BITS, IN_A_WORD = 12, 5
BLANK = (0,) * (FIFTY_MOVES // IN_A_WORD)


class History(NamedTuple):
    plies: int
    words: tuple[int, ...]


def remember(history: History, move: int) -> History:
    plies, words = history
    word = move << MOVE_BITS * (plies % IN_A_WORD)
    if plies % IN_A_WORD == 0:
        return History(plies + 1, (word,) + words[:-1])  # noqa: RUF005 (numba cannot unpack)
    return History(plies + 1, (word | words[0],) + words[1:])  # noqa: RUF005


def recall(history: History, ply: int) -> int:
    word = history.words[(history.plies - 1) // IN_A_WORD - ply // IN_A_WORD]
    return word >> MOVE_BITS * (ply % IN_A_WORD) & (1 << MOVE_BITS) - 1


def is_third_time(position: Position, history: History) -> bool:
    times, changed = 1, 0
    earlier, undone = position, history.plies
    for ply in range(history.plies - 1, -1, -1):
        source, target, _ = decode(recall(history, ply))
        changed ^= bit(source) ^ bit(target)
        # The pieces are worth comparing only if the same squares are filled.
        if changed == 0 and (history.plies - ply) % 2 == 0:
            while undone > ply:
                undone -= 1
                source, target, _ = decode(recall(history, undone))
                earlier = shifted(earlier, target, source)
            times += earlier == position
    return times >= 3
