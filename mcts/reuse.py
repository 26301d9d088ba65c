"""Tree reuse: what a search has learnt about the position some moves later."""

from collections.abc import Iterable

import numpy as np

from games.state import UNDECIDED
from mcts.runner.storage import Array, columns, from_columns
from mcts.settings import SETTINGS, Settings
from mcts.trace.trace import Trace
from mcts.tree import NEVER, NO_NODE, ROOT, Tree
from mcts.variants.solver import proof_from_children


def subtree(
    trace: Trace, moves: Iterable[int | str], settings: Settings | None = None
) -> Tree | None:
    """The `start` for a search after `moves` (codes or names), or None if nothing can be kept.

    Give the next search's `settings` if they may differ from the trace's.
    """
    tree, state, node = trace.nodes, trace.state, ROOT
    for word in moves:
        move = state.parse(word) if isinstance(word, str) else word
        state, node = state.play(move), tree.child_by(node, move)
        if node == NO_NODE or tree.born[node] == NEVER:
            return None
    shaping = (name for name, setting in SETTINGS.items() if setting.shapes_tree)
    if settings and any(getattr(settings, n) != getattr(trace.settings, n) for n in shaping):
        return None
    if node == ROOT and trace.settings.noise:  # its priors would get noise twice
        return None
    kept = rooted_at(tree, node)
    if state.has_one_player and node != ROOT:  # a root holds the returns after its own step
        discount = 1.0 if state.is_chance() else trace.settings.discount
        if discount == 0:  # they have been multiplied away
            return None
        kept.reward[ROOT] = (
            tree.reward[node] - tree.visits[node] * tree.step_reward[node]
        ) / discount
    if state.is_planning:
        kept.step_reward[ROOT] = kept.probability[ROOT] = 0.0
    return kept


def rooted_at(tree: Tree, node: int) -> Tree:
    """A copy of the node and all below it, as if it had been there before any iteration."""
    old = columns(tree)
    kept = descendants(old["parent"], node)
    new = {name: column[kept] if len(column) else column.copy() for name, column in old.items()}
    for name in ("parent", "first_child"):  # the order is kept, so siblings stay side by side
        new[name][:] = np.searchsorted(kept, new[name])
    new["parent"][ROOT] = NO_NODE
    new["born"][new["born"] != NEVER] = 0
    new["proven_at"][:] = 0
    copy = from_columns(Tree, new)
    # A shortcut proves a node without naming the winning move. The search must find that.
    copy.proof[ROOT] = proof_from_children(copy, ROOT) if copy.children(ROOT) else UNDECIDED
    return copy


def descendants(parent: Array, node: int) -> Array:
    """The node and all below it, in ascending order."""
    top = parent.copy()
    top[[ROOT, node]] = ROOT, node
    while ((top != ROOT) & (top != node)).any():
        top = top[top]  # each round climbs twice as far as the one before
    return np.flatnonzero(top == node)
