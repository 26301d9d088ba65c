"""The selection formulas that are tried against a program's choices: right ones, and slips."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from mcts.runner.storage import Array


class Child(NamedTuple):
    """What a formula may use, for many children at once."""

    q: Array
    n: Array
    sign: Array  # −1 where the parent prefers a low mean
    middle: float  # of the scale
    parent: Array  # N(parent)
    siblings: Array  # the sum of N over the parent's children
    root: Array  # N(root)
    stored: Array  # N(parent) as the node holds it, which differs where the root is not counted
    width: Array  # the parent's children


Term = Callable[[Child], Array]


def signed(child: Child, value: Array) -> Array:
    return child.sign * (value - child.middle)


def mean(child: Child) -> Array:
    return signed(child, child.q / child.n)


def ln(count: Array) -> Array:
    return np.asarray(np.log(np.maximum(count, 1)))


def bonus(child: Child) -> Array:
    return np.sqrt(ln(child.parent) / child.n)


class Score(NamedTuple):
    """exploitation + c · exploration"""

    text: str
    exploitation: Term = mean
    exploration: Term = bonus
    offset: int | None = None  # of a plain formula: what it adds to N(parent)
    slip: tuple[str, str] = "", ""  # of a wrong one: the kind of its finding, and the advice


def variant(count: str, offset: int, in_mean: float, in_bonus: float) -> Score:
    def plus(text: str, more: float) -> str:
        return f"({text} {'+' if more > 0 else '−'} {abs(more)})" if more else text

    total = {"parent": "N(parent)", "siblings": "ΣN(children)", "root": "N(root)"}[count]
    logarithm = f"ln{'' if offset else ' '}{plus(total, offset)}"
    return Score(
        f"Q/{plus('N', in_mean)} + c·√({logarithm} / {plus('N', in_bonus)})",
        lambda x: signed(x, x.q / (x.n + in_mean)),
        lambda x: np.sqrt(ln(getattr(x, count) + offset) / (x.n + in_bonus)),
        offset if count == "parent" and not in_bonus else None,
    )


def with_even_priors(count: str, offset: int, is_shared: bool) -> Score:
    def exploration(x: Child) -> Array:
        return np.asarray(np.sqrt(getattr(x, count) + offset) / (x.n + 1) / x.width**is_shared)

    return Score(f"Q/N + c·{'P·' * is_shared}√N(parent) / (N + 1)", mean, exploration)


def tuned(child: Child) -> Array:
    """UCB1-Tuned needs no sum of squares if every result is 0 or 1."""
    share = child.q / child.n
    variance = np.minimum(0.25, share * (1 - share) + np.sqrt(2) * bonus(child))
    return np.asarray(bonus(child) * np.sqrt(np.abs(variance)))


COUNTS = [("parent", 0), ("parent", 1), ("parent", -1), ("siblings", 0), ("siblings", 1)]
COUNTS += [("root", 0), ("root", 1)]
PUCT = [with_even_priors(*count, is_shared) for is_shared in (False, True) for count in COUNTS[:4]]
# The likeliest first. Another base of the logarithm, or a factor under the root, only changes c.
RIGHT = [
    *(variant(*count, *more) for more in ((0, 0), (0, 1), (1, 1)) for count in COUNTS),
    *(variant(*count, 0.01, 0.01) for count in COUNTS[:2]),
    Score("Q/N + c·√(ln 2N(parent) / N)", mean, lambda x: np.sqrt(ln(2 * x.parent) / x.n)),
    *PUCT,
    Score("UCB1-Tuned", mean, tuned),
]


def in_mean(slip: tuple[str, str], text: str, term: Term) -> Score:
    return Score(f"{text} + c·√(ln N(parent) / N)", term, slip=slip)


def in_bonus(slip: tuple[str, str], text: str, term: Term) -> Score:
    return Score(f"Q/N {text}", mean, term, slip=slip)


def whole(value: Array) -> Array:
    return np.asarray(np.floor(value + 1e-9))


DIVISION = "selection-integer-division", "Look for an integer division: // or int / int."
BRACKET = "selection-bracket", "Look at the brackets: the root is taken of ln N(parent) / N."
SWAPPED = "selection-swapped-counts", "The logarithm takes the parent's N, and the child's divides."
NO_ROOT = "selection-missing-root", "The square root is missing."
NO_LOGARITHM = "selection-missing-logarithm", "The logarithm is missing."
NO_MEAN = "selection-total-for-mean", "Divide Q by N."
SIGN = "selection-wrong-sign", "Add the exploration term, and take the highest score."
MINIMUM = "selection-minimum", "Take the highest score, with the exploration term added."
LEVEL_SIGN = SIGN[0], "Where you take the minimum, subtract the exploration term."
ROOT_COUNT = "backpropagation-stops", "Backpropagation must count the visit in the root too."

SLIPS = [
    in_bonus(ROOT_COUNT, "with a root whose N never grows", lambda x: np.sqrt(ln(x.stored) / x.n)),
    in_mean(DIVISION, "⌊Q/N⌋", lambda x: signed(x, whole(x.q / x.n))),
    in_mean(DIVISION, "⌊Q/N⌋", lambda x: signed(x, np.sign(x.q) * whole(np.abs(x.q) / x.n))),
    in_mean(DIVISION, "⌊Q/N⌋", lambda x: whole(x.sign * x.q / x.n) - x.sign * x.middle),
    in_bonus(SIGN, "− c·√(ln N(parent) / N)", lambda x: -bonus(x)),
    in_bonus(LEVEL_SIGN, "+ c·√(…) with the lowest for one player", lambda x: x.sign * bonus(x)),
    in_mean(NO_MEAN, "Q", lambda x: x.sign * x.q),
    in_bonus(NO_ROOT, "+ c·ln N(parent) / N", lambda x: ln(x.parent) / x.n),
    in_bonus(NO_LOGARITHM, "+ c·√(N(parent) / N)", lambda x: np.sqrt(x.parent / x.n)),
    in_bonus(DIVISION, "+ c·√⌊ln N(parent) / N⌋", lambda x: np.sqrt(whole(ln(x.parent) / x.n))),
    in_bonus(
        DIVISION, "+ c·√⌊2 ln N(parent) / N⌋", lambda x: np.sqrt(whole(2 * ln(x.parent) / x.n))
    ),
    in_bonus(BRACKET, "+ c·√(ln N(parent)) / N", lambda x: np.sqrt(ln(x.parent)) / x.n),
    in_bonus(BRACKET, "+ c·√(ln(N(parent) / N))", lambda x: np.sqrt(ln(x.parent / x.n))),
    in_bonus(SWAPPED, "+ c·√(ln N / N(parent))", lambda x: np.sqrt(ln(x.n) / x.parent)),
    in_bonus(SWAPPED, "+ c·√(ln N / N)", lambda x: np.sqrt(ln(x.n) / x.n)),
    in_bonus(SWAPPED, "+ c·√(N / ln N(parent))", lambda x: np.sqrt(x.n / ln(x.parent + 1e-9))),
]


def shifted(score: Score, offset: int) -> Score:
    """The same slip in a program that takes N(parent) a little earlier or later."""

    def exploration(x: Child) -> Array:
        return score.exploration(x._replace(parent=x.parent + offset, stored=x.stored + offset))

    return score._replace(exploration=exploration)


SLIPS += [shifted(slip, offset) for offset in (1, -1) for slip in SLIPS]
