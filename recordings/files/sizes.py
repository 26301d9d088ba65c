"""Refusing JSON that is too large to parse: three bytes, `[],`, become a list of eighty."""

import math

import numpy as np

from games.support.browser import IN_BROWSER
from games.support.nesting import marks_in
from games.support.text import DEEPEST
from games.support.validation import InputError
from recordings.recorder import MOST_NODES

# In one top-level value, which may be a whole tree
LIMITS = {"lists and objects": 5 * MOST_NODES // 2, "values": 10 * MOST_NODES}
# Outside a browser the parser stops by itself, and newer Pythons go deeper.
DEEPEST_HERE = DEEPEST if IN_BROWSER else math.inf


def require_parsable(text: str) -> None:
    """Counts brackets and commas outside strings, from each top-level value's start to its end."""
    so_far = dict.fromkeys(LIMITS, 0)
    for opens, is_comma, depths in marks_in(text):
        if (depths > DEEPEST_HERE).any():
            raise InputError(
                f"The JSON is nested too deeply: a browser reads at most {DEEPEST:,} brackets "
                "inside each other."
            )
        value = np.cumsum(opens & (depths == 1))  # 0 carries on from before
        for what, counted in zip(LIMITS, (opens, opens | is_comma), strict=True):
            counts = np.bincount(value, counted, 1)
            counts[0] += so_far[what]
            if counts.max() > LIMITS[what]:
                raise InputError(f"One line, or one tree, holds at most {LIMITS[what]:,} {what}.")
            so_far[what] = counts[-1]
