"""The record of a minimax search."""

import math
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np

from games.state import State
from mcts.minimax.depth_first import PROGRESS, DepthFirst, MinimaxSettings
from mcts.runner.storage import Array, from_columns
from mcts.trace.any_trace import AnyTrace
from mcts.tree import NEVER, ROOT, Log, Tree


@dataclass(frozen=True, eq=False, repr=False)
class MinimaxTrace(AnyTrace):
    """Children stand in the order of search. N counts the leaves below a node, and Q sums them.

    Moves that were cut off, or not reached, are born NEVER.
    """

    settings: MinimaxSettings
    value: Array  # as returned; the best so far in an open node; else NaN
    alpha: Array  # the window on entry: -inf and +inf at the root, and without pruning
    beta: Array
    closed: Array  # the iteration that returned the node's value, or NEVER
    guessed: Array  # whether the evaluation function was asked at or below the node
    seed: int = 0

    unit = "leaves"
    searcher: ClassVar[type[DepthFirst]] = DepthFirst

    @classmethod
    def of(
        cls, state: State, settings: MinimaxSettings, arrays: dict[str, Array], seed: int
    ) -> Self:
        tree, log = from_columns(Tree, arrays), from_columns(Log, arrays)
        progress = {name: arrays[name] for name in PROGRESS}
        return cls(state, settings, tree, log, **progress, seed=seed)

    @property
    def finished(self) -> bool:
        return bool(self.closed[ROOT] != NEVER)

    def summary(self) -> dict[str, Any]:
        """As the side to move sees it. An unfinished search has no best move and no value."""
        tree, state = self.nodes, self.state
        children = {tree.move[child]: child for child in tree.children(ROOT)}
        value = self.score(ROOT)
        best = [move for move, child in children.items() if self.score(child) == value]
        return {
            "best_move": state.name(best[0]) if best and self.finished else None,
            "iterations": self.iterations,
            "proven": self.proven(ROOT),
            "finished": self.finished,
            "value": value,
            "nodes": int(np.count_nonzero(np.asarray(tree.born) != NEVER)),
            "moves": [
                {
                    "move": state.name(move),
                    "visits": tree.visits[children[move]],
                    "reward": tree.reward[children[move]],
                    "proven": self.proven(children[move]),
                    "value": self.score(children[move]),
                    "at_most": self.at_most(children[move]),
                }
                for move in state.moves()
            ],
        }

    def score(self, node: int) -> float | None:
        if self.closed[node] == NEVER:
            return None
        return float(1 - self.value[node] if self.state.player else self.value[node])

    def at_most(self, child: int) -> bool:
        """Whether a root move was only shown to be no better than an earlier one."""
        if self.closed[child] == NEVER or not self.nodes.children(child) or not self.score(child):
            return False
        return not self.alpha[child] < self.value[child] < self.beta[child]

    def proven(self, node: int) -> str | None:
        score = self.score(node)
        if score is None or self.guessed[node] or (node != ROOT and self.at_most(node)):
            return None
        return ("loss", "draw", "win")[round(2 * score)]

    def after(self, grown: int, counted: int) -> Self:
        """A shorter search is the start of a longer one."""
        if counted >= self.iterations:
            return self
        search = self.searcher(self.state, self.settings, self.seed, lambda _: None)
        for _ in range(counted):
            search.next_leaf()
        return self.of(self.state, self.settings, search.columns(), self.seed)

    def node_text(self, node: int) -> str:
        if self.closed[node] == NEVER:
            return "open"
        return f"{self.relation(node)} {self.value[node]:.3g}"

    def relation(self, node: int) -> str:
        """A value outside the window is only a bound, unless it is a leaf's."""
        if not self.nodes.children(node):
            return "="
        value = self.value[node]
        return "≤" if value <= self.alpha[node] else "≥" if value >= self.beta[node] else "="

    def node_facts(self, node: int) -> dict[str, object]:
        value = None if self.closed[node] == NEVER else float(self.value[node])
        alpha, beta = (b if math.isfinite(b) else None for b in (self.alpha[node], self.beta[node]))
        return {"value": value, "alpha": alpha, "beta": beta}

    def own_columns(self) -> dict[str, Array]:
        return {name: getattr(self, name) for name in PROGRESS}
