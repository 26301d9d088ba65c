"""Monte Carlo Tree Search: one loop over four phases.

This is textbook.py, made fast and recorded. A node is a number here, so its N is
`tree.visits[node]`. A plain iteration calls no hook: skip those lines on a first reading.
"""

from games.state import UNDECIDED, State
from mcts.expansion import add_one_child
from mcts.rollout import rollout
from mcts.selection import best_child
from mcts.tree import NO_NODE, ROOT
from mcts.variants.chance import sampled_child
from mcts.variants.hooks import (
    backpropagation_hook,
    expansion_hook,
    selection_hook,
    simulation_hook,
)
from mcts.variants.returns import return_from
from mcts.workspace import Search


def run(search: Search, root: State, budget: int) -> None:
    """Iterate from the position `root`, until `budget` iterations are on record."""
    while search.can_go_on(budget):
        leaf, state = select(search, root)
        child, state = expand(search, leaf, state)
        result = simulate(search, child, state)
        backpropagate(search, child, state, result)
        search.record(leaf, child, result)


def select(search: Search, state: State) -> tuple[int, State]:
    """Follow the best scores down to a node that has an untried move or ends the game."""
    tree, node = search.tree, ROOT
    if search.settings.has_variants:
        node, state = selection_hook(search, state)
    while not tree.is_leaf(node):
        node = sampled_child(search, node) if state.is_chance() else best_child(search, node)
        state = state.play(tree.move[node])
    return node, state


def expand(search: Search, leaf: int, state: State) -> tuple[int, State]:
    """Add a child for one untried move. A leaf that ends the game stays as it is."""
    if state.winner() != UNDECIDED:
        return leaf, state
    if search.settings.has_variants:
        return expansion_hook(search, leaf, state)
    child = add_one_child(search, leaf, state)
    return child, state.play(search.tree.move[child])


def simulate(search: Search, node: int, state: State) -> float:
    """Play on to the end. The result is the first player's score, or one player's return."""
    if search.settings.has_variants:
        return simulation_hook(search, node, state)
    return rollout(search, state)


def backpropagate(search: Search, child: int, state: State, result: float) -> None:
    """Count the visit in each node up to the root, with the reward of whoever moved into it."""
    tree, settings, node = search.tree, search.settings, child
    while node != NO_NODE:
        result = return_from(tree, settings, node, result) if settings.one_player else result
        tree.visits[node] += 1
        tree.reward[node] += settings.reward_for(tree.mover[node], result)
        node = tree.parent[node]
    if settings.has_variants:
        backpropagation_hook(search, child, state, result)
