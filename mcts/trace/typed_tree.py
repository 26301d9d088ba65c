"""A typed outline as the tree that a search carries on from."""

import numpy as np

from games.custom.outline.states import MinimaxTree, Outline
from games.state import UNDECIDED, State, move_buffer
from games.support.validation import InputError
from mcts.expansion import note_step
from mcts.rollout import on_grid
from mcts.runner.storage import TYPES, from_columns
from mcts.settings import Settings
from mcts.tree import NO_NODE, ROOT, Tree, root_mover


def given_tree(state: State, settings: Settings) -> Tree | None:
    """The typed nodes, as there from the start. Other games begin with no tree."""
    if isinstance(state, MinimaxTree):
        raise InputError(
            "Monte Carlo search cannot be used on a minimax tree, whose leaves are bare numbers: "
            "choose minimax or alpha-beta."
        )
    if not isinstance(state, Outline):
        return None
    states = [state]  # by node: the list grows as it is read, so siblings come side by side
    for parent in states:
        states += [parent.play(child.move) for child in parent.node.children]

    tree = from_columns(Tree, {name: np.zeros(len(states), TYPES[name]) for name in Tree._fields})
    tree.parent[ROOT], tree.proof[ROOT] = NO_NODE, UNDECIDED
    tree.mover[ROOT] = root_mover(state)
    moves, free = move_buffer(), ROOT + 1
    for node, here in enumerate(states):
        given = here.node
        reward = 2 * given.reward - given.visits if settings.rewards == "signed" else given.reward
        tree.visits[node], tree.reward[node] = given.visits, as_recorded(state, reward)
        tree.squares[node] = given_squares(state, settings, given.visits, tree.reward[node])
        if node != ROOT and not given.untried:
            tree.add(node, 0)
        if given.children:
            tree.reserve_places(node, free, moves, here.legal_moves(moves), here.player)
            free += len(given.children)
            for child, typed in zip(tree.children(node), given.children, strict=True):
                tree.prior[child] = 1 / len(given.children) if typed.odds is None else typed.odds
                note_step(tree, child, here, typed.move)
    return tree


def given_squares(state: State, settings: Settings, visits: int, reward: float) -> float:
    """Typed counts do not tell how the rewards varied: take wins and losses, or equal returns."""
    if state.has_one_player:
        return reward * reward / max(visits, 1)
    return visits if settings.rewards == "signed" else reward


def given_results(state: State) -> tuple[float, ...]:
    """The results of the first rollouts, if an outline gives them."""
    if not isinstance(state, Outline):
        return ()
    return tuple(as_recorded(state, result) for result in state.results)


def as_recorded(state: State, value: float) -> float:
    """One player's returns can be on any scale, so no grid would suit them all."""
    return value if state.has_one_player else on_grid(value)
