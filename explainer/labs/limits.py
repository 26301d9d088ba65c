"""The limits on what a lab may be asked to do."""

from mcts.runner.limits import Limits

LAB_ITERATIONS = 100_000  # of a search that a lab repeats
ONE_SEARCH = Limits(iterations=2_000_000, nodes=20_000_000, plies=100_000_000, seconds=240)
NEGAMAX_NODES = 1_000_000_000
LOOKAHEAD = 12  # of alpha-beta with an evaluation function
TRUTH_EFFORT = 40  # times the nodes that the player's ground truth may enter, in a sweep
TRUTH_STATES = 1_000_000  # of value iteration
RUNS = 1_000  # seeds, games or trees behind one point
SWEEP_VALUES = 8  # of c
PULLS = 20_000
MACHINES = 8
GAME_MOVES = 2_000
P_GAME_RUNS = 200  # on each tree
P_GAME_TREES = 200
P_GAME_LEAVES = 2**26
