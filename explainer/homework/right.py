"""Right versions of the five functions, for the student's own Node and C."""

import math
from collections.abc import Callable
from typing import Any

from explainer.homework.snapshot import Node, path_to
from mcts import textbook

Function = Callable[..., Any]


def score(node: Node, c: float) -> float:
    mean: float = node.reward / node.visits
    return mean + c * math.sqrt(math.log(node.parent.visits) / node.visits)


def descend(node: Node, key: Function) -> Node:
    while node.children and not node.untried:
        node = max(node.children, key=key)
    return node


def backpropagate(node: Node, result: float) -> None:
    for each in path_to(node):
        each.visits += 1
        each.reward += 1 - result if each.mover else result


def right_functions(node_class: Any, c: float) -> dict[str, Function]:
    def ucb1(node: Node, *_: object, **__: object) -> float:  # their select may pass more
        return score(node, c)

    def expand(leaf: Node) -> Node:
        """The node may hold a set or a deque, and a new one may add itself to its parent."""
        if not leaf.untried:
            return leaf
        children, (move, *rest) = [*leaf.children], leaf.untried
        child = node_class(leaf.state.play(move), leaf, leaf.state.name(move))
        leaf.untried = type(leaf.untried)(rest)
        leaf.children = type(leaf.children)([*children, child])
        return child

    return {
        "select": lambda node: descend(node, ucb1),
        "ucb1": ucb1,
        "expand": expand,
        "simulate": textbook.simulate,
        "backpropagate": backpropagate,
    }
