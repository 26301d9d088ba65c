"""Refusing JSON that is too large to parse: three bytes, `[],`, become a list of eighty."""

import numpy as np

from games.support.validation import InputError
from recordings.recorder import MOST_NODES

# In one top-level value, which may be a whole tree
LIMITS = {"lists and objects": 5 * MOST_NODES // 2, "values": 10 * MOST_NODES}
CHARACTERS_AT_ONCE = 1_000_000
OTHER_BYTES = bytes(set(range(256)) - set(b'"[]{},'))


def require_parsable(text: str) -> None:
    """Counts brackets and commas outside strings, from each top-level value's start to its end."""
    text = text.replace("\\\\", "").replace('\\"', "")
    depth, quotes, so_far = 0, 0, dict.fromkeys(LIMITS, 0)
    for start in range(0, len(text), CHARACTERS_AT_ONCE):
        piece = text[start : start + CHARACTERS_AT_ONCE].encode("ascii", "ignore")
        marks = np.frombuffer(piece.translate(None, OTHER_BYTES), np.uint8)
        is_quote = marks == ord('"')
        marks = marks[~is_quote & ((quotes + np.cumsum(is_quote)) % 2 == 0)]
        opens, is_comma = (marks == ord("[")) | (marks == ord("{")), marks == ord(",")
        steps = 2 * opens - 1 + is_comma
        value = np.cumsum(opens & (depth + np.cumsum(steps) == 1))  # 0 carries on from before
        for what, counted in zip(LIMITS, (opens, opens | is_comma), strict=True):
            counts = np.bincount(value, counted, 1)
            counts[0] += so_far[what]
            if counts.max() > LIMITS[what]:
                raise InputError(f"One line, or one tree, holds at most {LIMITS[what]:,} {what}.")
            so_far[what] = counts[-1]
        depth, quotes = depth + steps.sum(), quotes + is_quote.sum()
