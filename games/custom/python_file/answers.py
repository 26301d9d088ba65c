"""Which answers of a user's functions can be used."""

from collections.abc import Callable
from numbers import Integral, Real
from typing import Any

import numpy as np

from games.state import LARGEST_REWARD, MOST_MOVES


def is_player(answer: object) -> bool:
    if type(answer) is int:  # the usual case, and far quicker to tell
        return answer in (0, 1)
    return isinstance(answer, Integral) and not isinstance(answer, bool) and int(answer) in (0, 1)


def is_winner(answer: object) -> bool:
    return answer is None or is_player(answer) or (isinstance(answer, str) and answer == "draw")


def is_truth(answer: object) -> bool:
    return isinstance(answer, Integral | np.bool_)


def is_state(answer: object) -> bool:
    return answer is not None


def is_amount(answer: Any) -> bool:
    is_number = isinstance(answer, Real | np.bool_)
    return is_number and bool(-LARGEST_REWARD <= answer <= LARGEST_REWARD)


def within(low: float, high: float) -> Callable[[Any], bool]:
    return lambda answer: isinstance(answer, Real) and low <= float(answer) <= high


def are_strings(answer: object) -> bool:
    return isinstance(answer, list | tuple) and all(isinstance(item, str) for item in answer)


def are_pairs(answer: object) -> bool:
    if not isinstance(answer, list | tuple) or len(answer) > MOST_MOVES:
        return False
    return all(
        isinstance(pair, list | tuple) and len(pair) == 2 and isinstance(pair[1], Real)
        for pair in answer
    )
