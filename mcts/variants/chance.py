"""Chance nodes: an outcome is sampled by its probability, and never chosen by a score."""

from games.state import State
from mcts.expansion import add_all_children, list_moves
from mcts.workspace import Search


def sampled_child(search: Search, node: int) -> int:
    tree, weights = search.tree, search.scratch.weights
    for i, child in enumerate(tree.children(node)):
        weights[i] = tree.probability[child]
    return tree.first_child[node] + search.dice.weighted(weights, tree.child_count[node])


def add_outcomes(search: Search, node: int, state: State) -> int:
    """All join the tree at once, since any may come next. Return the one that is sampled."""
    list_moves(search, node, state)
    add_all_children(search, node, search.iteration())
    return sampled_child(search, node)
