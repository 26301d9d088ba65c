"""The limits of one server, which a whole class shares."""

from mcts.runner.limits import APP as APP

REQUEST_BYTES = 200_000  # from the player
SEARCHES_AT_ONCE = 2  # on one server; the others queue
CACHE_BYTES = 250_000_000  # of finished searches, and as much again of those under way
PAUSED_SECONDS = 10  # for which a search that nobody asks for can still be carried on

# Labs, and the workers that run them
JOBS = 32  # different experiments under way at once, among all browsers
KEPT_JOBS = 32  # finished or abandoned ones whose results are remembered
SPARE_WORKERS = 2  # beyond one a core, for jobs that would otherwise wait behind long tasks
TASK_SECONDS = 300  # that one task may go without a result
UNWATCHED_SECONDS = 5  # after which a job that no browser asks about stops
