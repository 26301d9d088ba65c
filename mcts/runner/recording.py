"""Writing an iteration into the log, while there is budget and room."""

from games.state import LONGEST_ROLLOUT, MOST_MOVES, UNDECIDED
from mcts.runner.workspace import ITERATIONS, NODES, PLIES, ROLLOUT, Search
from mcts.tree import ROOT

NODES_NEEDED = 2 * MOST_MOVES  # an iteration lists the moves of two nodes at most


def can_go_on(search: Search, budget: int) -> bool:
    """False at the budget, at a proven root, or when the Runner must make more room."""
    used = search.used
    return (
        used[ITERATIONS] < budget
        and search.tree.proof[ROOT] == UNDECIDED
        and used[NODES] + NODES_NEEDED <= len(search.tree.parent)
        and used[PLIES] + LONGEST_ROLLOUT <= len(search.log.plies)
    )


def record(search: Search, leaf: int, child: int, result: float) -> None:
    log, row, start = search.log, search.used[ITERATIONS], search.used[PLIES]
    length, search.used[ROLLOUT] = search.used[ROLLOUT], 0
    for i in range(length):
        log.plies[start + i] = search.scratch.rollout[i]
    log.leaf[row], log.child[row], log.result[row] = leaf, child, result
    log.rollout_end[row] = search.used[PLIES] = start + length
    search.used[ITERATIONS] = row + 1
