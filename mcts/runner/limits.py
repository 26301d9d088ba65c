"""The limits on one search. No search is cut short in silence."""

from typing import NamedTuple

from games.support.browser import IN_BROWSER
from games.support.validation import InputError


class LimitReached(InputError):
    """The search can go no further, but its iterations so far are sound."""


class Limits(NamedTuple):
    iterations: int
    nodes: int  # untried moves count too
    plies: int  # rollout moves on record
    seconds: float


PYTHON = Limits(iterations=10_000_000, nodes=60_000_000, plies=1_000_000_000, seconds=86_400)
# One server process answers a whole class, and each trace must fit in a browser.
SERVER = Limits(iterations=200_000, nodes=3_000_000, plies=50_000_000, seconds=60)
# On the site, one tab holds Python, its searches and the player, perhaps on a tablet.
TAB = Limits(iterations=50_000, nodes=100_000, plies=1_500_000, seconds=60)
APP = TAB if IN_BROWSER else SERVER

BATCH_SECONDS = 0.05  # between two checks of the limits
CHANGES = 200  # of settings in the course of one search
TERMS = 1_000_000  # of a user's formula, on record. The search goes on, and the player says so.
FILE_BYTES = 20_000_000  # of a saved search, or any other file that is opened
