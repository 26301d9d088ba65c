"""The limits on one search. A search that exceeds one is refused, never cut short in silence."""

from typing import NamedTuple


class Limits(NamedTuple):
    iterations: int
    nodes: int  # untried moves count too
    plies: int  # rollout moves on record
    seconds: float


PYTHON = Limits(iterations=10_000_000, nodes=60_000_000, plies=1_000_000_000, seconds=86_400)
# One server process answers a whole class, and each trace must fit in a browser.
APP = Limits(iterations=200_000, nodes=3_000_000, plies=50_000_000, seconds=60)

CHANGES = 200  # of settings in the course of one search
FILE_BYTES = 20_000_000  # of a saved search, or any other file that is opened
