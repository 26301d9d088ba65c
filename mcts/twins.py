"""Transpositions: the nodes of a tree that hold the same position, reached by other moves."""

from collections.abc import Hashable

import numpy as np

from mcts.runner.storage import Array
from mcts.slices import Slices
from mcts.trace.any_trace import AnyTrace
from mcts.tree import NO_NODE, ROOT


def find_twins(trace: AnyTrace) -> Slices[Array]:
    """For each node a number that only its twins share, or NO_NODE if it has none.

    Only visited nodes count, which bounds the work by the iterations.
    """
    tree, state = trace.nodes, trace.state
    twins = np.full(len(tree.parent), NO_NODE)
    if state.asks_model or not state.has_rollouts:  # a text and a typed tree never come twice
        return twins
    first_with: dict[Hashable, int] = {}
    waiting = [(ROOT, state)]
    while waiting:
        node, state = waiting.pop()
        identity = state.identity()
        if identity is not None and (first := first_with.setdefault(identity, node)) != node:
            twins[node] = twins[first] = first
        visited = (child for child in tree.children(node) if tree.visits[child])
        waiting += [(child, state.play(tree.move[child])) for child in visited]
        yield None
    return twins
