"""Squares, sets of squares, and where each piece could go on an empty board.

a8 .. h8     56 .. 63
a1 .. h1      0 ..  7

A set is a signed 64-bit word, so h8 is the sign. Sets are never shifted or added, which
keeps Python's integers and compiled ones alike.
"""

from collections.abc import Iterable

import numpy as np

PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING = range(6)
STRAIGHT = ((1, 0), (0, 1), (-1, 0), (0, -1))
DIAGONAL = ((1, 1), (-1, 1), (-1, -1), (1, -1))
JUMPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
Step = tuple[int, int]  # files to the right, ranks up


def bit(square: int) -> int:
    return 1 << square if square < 63 else -1 << 63


def square_set(squares: Iterable[int]) -> int:
    return sum(map(bit, squares))


def ray(square: int, step: Step, longest: int = 7) -> list[int]:
    places = [(square % 8 + n * step[0], square // 8 + n * step[1]) for n in range(1, longest + 1)]
    return [8 * rank + file for file, rank in places if 0 <= file < 8 and 0 <= rank < 8]


def reach(steps: Iterable[Step], longest: int) -> list[int]:
    return [square_set(s for step in steps for s in ray(at, step, longest)) for at in range(64)]


def pushes(forward: int, home_rank: int) -> list[int]:
    return [square_set(ray(at, (0, forward), 1 + (at // 8 == home_rank))) for at in range(64)]


def between(source: int) -> list[int]:
    rays = [ray(source, step) for step in STRAIGHT + DIAGONAL]
    passed = {target: square_set(line[:n]) for line in rays for n, target in enumerate(line)}
    return [passed.get(target, 0) for target in range(64)]


REACH = np.array(  # by kind and square
    [
        reach((), 0),  # pawns have their own tables
        reach(JUMPS, 1),
        reach(DIAGONAL, 7),
        reach(STRAIGHT, 7),
        reach(STRAIGHT + DIAGONAL, 7),
        reach(STRAIGHT + DIAGONAL, 1),
    ],
    np.int64,
)
PAWN_PUSHES = np.array([pushes(1, 1), pushes(-1, 6)], np.int64)  # by player and square
PAWN_CAPTURES = np.array([reach(DIAGONAL[:2], 1), reach(DIAGONAL[2:], 1)], np.int64)
BETWEEN = np.array([between(source) for source in range(64)], np.int64)
DARK = square_set(square for square in range(64) if (square + square // 8) % 2 == 0)
CENTRE = square_set(8 * rank + file for rank in range(2, 6) for file in range(2, 6))
