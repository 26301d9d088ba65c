"""The limits on work and size. What passes one is refused, never cut short in silence."""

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
UPLOAD_BYTES = 20_000_000
REQUEST_BYTES = 200_000  # from the player
LONG_SEARCHES = 2  # at a time on one server; a search is long after a second
CACHE_BYTES = 200_000_000  # of finished searches, shared by all browsers

# Labs, and the workers that run them
JOBS = 32  # different experiments under way at once, among all browsers
KEPT_JOBS = 32  # finished or abandoned ones whose results are remembered
SPARE_WORKERS = 2  # beyond one a core, for jobs that would otherwise wait behind long tasks
TASK_SECONDS = 300  # that one task may go without a result
UNWATCHED_SECONDS = 5  # after which a job that no browser asks about stops

LAB_ITERATIONS = 100_000  # of a search that a lab repeats
ONE_SEARCH = Limits(iterations=2_000_000, nodes=20_000_000, plies=100_000_000, seconds=240)
NEGAMAX_NODES = 1_000_000_000
LOOKAHEAD = 12  # of alpha-beta with an evaluation function
TRUTH_SECONDS = 30  # to solve a sweep's position
RUNS = 1_000  # seeds, games or trees behind one point
SWEEP_VALUES = 8  # of c
PULLS = 20_000
MACHINES = 8
GAME_MOVES = 2_000
P_GAME_RUNS = 200  # on each tree
P_GAME_TREES = 200
P_GAME_LEAVES = 2**26
