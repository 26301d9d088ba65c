"""How deeply JSON is nested, found before it is parsed.

The parser recurses, and in a browser a full stack ends the interpreter instead of raising an error.
"""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.support.text import DEEPEST

CHARACTERS_AT_ONCE = 1_000_000
OTHER_BYTES = bytes(set(range(256)) - set(b'"[]{},'))


class Marks(NamedTuple):
    """Brackets and commas outside strings."""

    opens: NDArray[np.bool_]
    is_comma: NDArray[np.bool_]
    depths: NDArray[Any]  # after each


def marks_in(text: str) -> Iterator[Marks]:
    """A piece of the text at a time."""
    text = text.replace("\\\\", "").replace('\\"', "")
    depth, quotes = 0, 0
    for start in range(0, len(text), CHARACTERS_AT_ONCE):
        piece = text[start : start + CHARACTERS_AT_ONCE].encode("ascii", "ignore")
        marks = np.frombuffer(piece.translate(None, OTHER_BYTES), np.uint8)
        is_quote = marks == ord('"')
        marks = marks[~is_quote & ((quotes + np.cumsum(is_quote)) % 2 == 0)]
        opens, is_comma = (marks == ord("[")) | (marks == ord("{")), marks == ord(",")
        steps = 2 * opens - 1 + is_comma
        yield Marks(opens, is_comma, depth + np.cumsum(steps))
        depth, quotes = depth + steps.sum(), quotes + is_quote.sum()


def json_or_none(data: bytes) -> Any:
    """None if it is no JSON in UTF-8, or is nested too deeply."""
    try:
        text = data.decode("utf-8-sig")
        is_deep = any((marks.depths > DEEPEST).any() for marks in marks_in(text))
        return None if is_deep else json.loads(text)
    except (ValueError, RecursionError):
        return None
