"""RAVE: a move played anywhere later in the game counts as if it had been played now.

Those counts are called AMAF, for "all moves as first" (Gelly and Silver 2011).
"""

import math

from mcts.tree import NO_NODE, Tree
from mcts.variants.rule import Rule
from mcts.workspace import ROLLOUT, NumericSettings, Search

RAVE_RULE = Rule(
    "rave",
    "RAVE",
    settings=("expansion", "logarithm", "final", "rave_k"),
    columns=("amaf_visits", "amaf_reward"),
)


def rave(
    tree: Tree, settings: NumericSettings, child: int, parent_visits: int, mean: float
) -> float:
    """(1 − β)·Q/N + β·AMAF mean, in place of UCB1's Q/N. β fades as the visits grow."""
    if tree.amaf_visits[child] == 0:
        return mean
    beta = math.sqrt(settings.rave_k / (3 * parent_visits + settings.rave_k))
    return (1 - beta) * mean + beta * (tree.amaf_reward[child] / tree.amaf_visits[child])


def update_amaf(search: Search, node: int, result: float) -> None:
    """Credit each move at its first occurrence, and only to the colour that played it."""
    tree, first_played = search.tree, search.scratch.first_played
    stamp = 2 * search.iteration()  # marks entries as this iteration's, so none needs clearing
    for i in range(search.used[ROLLOUT] - 1, -1, -1):  # backwards, so that the first one stays
        move, player = divmod(search.scratch.rollout[i], 2)  # undoes `ply`
        first_played[move] = stamp + player
    while node != NO_NODE:
        for child in tree.children(node):
            if first_played[tree.move[child]] == stamp + tree.mover[child]:
                tree.amaf_visits[child] += 1
                tree.amaf_reward[child] += search.settings.reward_for(tree.mover[child], result)
        first_played[tree.move[node]] = stamp + tree.mover[node]
        node = tree.parent[node]
