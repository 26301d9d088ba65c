"""Limits on the labs and on the workers that run them."""

JOBS = 32  # different experiments under way at once, among all browsers
KEPT_JOBS = 32  # finished or abandoned ones whose results are remembered
SPARE_WORKERS = 2  # beyond one a core, for jobs that would otherwise wait behind long tasks
TASK_SECONDS = 300  # that one task may go without a result
UNWATCHED_SECONDS = 5  # after which a job that no browser asks about stops

ITERATIONS = 100_000  # of one search in a lab
SEEDS = 1_000  # runs, games or trees behind one point
SWEEP_VALUES = 10
PULLS = 10_000
MACHINES = 8
LOOKAHEAD = 12  # of an alpha-beta player
GAME_MOVES = 2_000
P_GAME_LEAVES = 2**26
SOLVER_NODES = 200_000_000  # negamax's
SOLVER_ITERATIONS = 2_000_000
