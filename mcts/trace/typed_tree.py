"""A typed outline as the tree that a search carries on from."""

import numpy as np

from games.custom.outline import Outline
from games.state import UNDECIDED, State, move_buffer
from mcts.rollout import on_grid
from mcts.runner.storage import TYPES, from_columns
from mcts.settings import Settings
from mcts.tree import NO_NODE, ROOT, Tree


def given_tree(state: State, settings: Settings) -> Tree | None:
    """The typed nodes, as there from the start. Other games begin with no tree."""
    if not isinstance(state, Outline):
        return None
    states = [state]  # by node: the list grows as it is read, so siblings come side by side
    for parent in states:
        states += [parent.play(child.move) for child in parent.node.children]

    tree = from_columns(Tree, {name: np.zeros(len(states), TYPES[name]) for name in Tree._fields})
    tree.parent[ROOT], tree.mover[ROOT], tree.proof[ROOT] = NO_NODE, 1 - state.player, UNDECIDED
    moves, free = move_buffer(), ROOT + 1
    for node, here in enumerate(states):
        given = here.node
        reward = 2 * given.reward - given.visits if settings.rewards == "signed" else given.reward
        tree.visits[node], tree.reward[node] = given.visits, on_grid(reward)
        if node != ROOT and not given.untried:
            tree.add(node, 0)
        if given.children:
            tree.reserve_places(node, free, moves, here.legal_moves(moves), here.player)
            free += len(given.children)
            for child, typed in zip(tree.children(node), given.children, strict=True):
                tree.prior[child] = 1 / len(given.children) if typed.prior is None else typed.prior
    return tree


def given_results(state: State) -> tuple[float, ...]:
    """The first player's score in the first rollouts, if an outline gives them."""
    return tuple(map(on_grid, state.results)) if isinstance(state, Outline) else ()
