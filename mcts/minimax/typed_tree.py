"""Minimax on a typed tree, whose values are MAX's, on any scale, and never flipped or rounded.

With chance nodes it is expectiminimax.
"""

import math
from typing import Any

from games.custom.outline.states import MinimaxTree, expectation
from games.state import State
from games.support.validation import listing, write
from mcts.expansion import note_step
from mcts.minimax.depth_first import DepthFirst
from mcts.minimax.trace import MinimaxTrace
from mcts.tree import NEVER, ROOT

MOST_LISTED = 6  # of the leaves that a figure names as cut off


class TypedDepthFirst(DepthFirst):
    def list_moves(self, node: int, state: State) -> None:
        """The whole tree gets its places at once, so that what is cut off can be shown."""
        if node != ROOT:
            return
        places = [(node, state)]
        for node, state in places:
            if state.moves():
                super().list_moves(node, state)
                places += [(c, state.play(self.tree.move[c])) for c in self.tree.children(node)]
                for child in self.tree.children(node) if state.has_chance else ():
                    note_step(self.tree, child, state, self.tree.move[child])
            else:
                self.value[node] = self.value_of(state)

    def enter(self, node: int, state: State, alpha: float, beta: float) -> None:
        """An expectation needs every outcome's exact value, so no bound passes through chance."""
        window = (-math.inf, math.inf) if state.is_chance() else (alpha, beta)
        super().enter(node, state, *window)
        if state.is_chance():
            self.tree.is_chance[node] = True

    def value_after(self, child: int, node: int, state: State) -> float:
        if not state.is_chance():
            return super().value_after(child, node, state)
        if self.tree.untried_count[node]:
            return math.nan
        return expectation(
            (self.tree.probability[c], self.value[c]) for c in self.tree.children(node)
        )

    def value_of(self, leaf: State) -> float:
        assert isinstance(leaf, MinimaxTree)
        return leaf.node.value

    def flipped(self, total: float, leaves: int) -> float:
        return total


class TypedTrace(MinimaxTrace):
    """`value` holds the number of every leaf, seen or not."""

    searcher = TypedDepthFirst

    def summary(self) -> dict[str, Any]:
        return super().summary() | ({"best_move": None} if self.state.is_chance() else {})

    def score(self, node: int) -> float | None:
        return None if self.closed[node] == NEVER else float(self.value[node])

    def at_most(self, child: int) -> bool:
        return self.closed[child] != NEVER and self.relation(child) != "="

    def proven(self, node: int) -> None:
        """Nobody wins or loses."""

    def own_value(self, node: int) -> str:
        value = float(self.value[node])
        return (
            f"{value:.6g}" if self.state.has_chance and self.nodes.children(node) else write(value)
        )

    def relation(self, node: int) -> str:
        """Where no leaf was skipped, the value is exact whatever the window."""
        return super().relation(node) if any(map(self.is_unseen, self.leaves(node))) else "="

    def node_text(self, node: int) -> str:
        if self.closed[node] == NEVER:
            return "open"
        text, skipped = f"{self.relation(node)} {self.own_value(node)}", self.cut_off(node)
        return f"{text}, cuts off {listing(skipped, MOST_LISTED)}" if skipped else text

    def node_facts(self, node: int) -> dict[str, object]:
        skipped = ", ".join(self.cut_off(node))
        return super().node_facts(node) | {"cut_off": f"[{skipped}]" if skipped else None}

    def cut_off(self, node: int) -> list[str]:
        """The numbers of the leaves that a cut-off at this node has skipped."""
        moves = self.nodes.children(node) if self.closed[node] != NEVER else range(0)
        leaves = (leaf for move in filter(self.is_unseen, moves) for leaf in self.leaves(move))
        return [write(float(self.value[leaf])) for leaf in leaves]

    def is_unseen(self, node: int) -> bool:
        return self.nodes.born[node] == NEVER

    def leaves(self, node: int) -> list[int]:
        return [leaf for child in self.nodes.children(node) for leaf in self.leaves(child)] or [
            node
        ]
