"""Textbook minimax with alpha-beta, recorded so that the player can step through it.

MAX is the first player, and values are the first player's score. One iteration is the way
to one leaf and back. mcts.negamax is the fast baseline, which only counts.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from time import thread_time
from typing import Any

import numpy as np

from games.state import State
from games.support.validation import InputError, Whole
from mcts.minimax.depth_first import PROGRESS, DepthFirst
from mcts.minimax.depth_first import MinimaxSettings as MinimaxSettings
from mcts.negamax import check_game
from mcts.runner.limits import APP, BATCH_SECONDS, Limits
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

    def after(self, grown: int, counted: int) -> "MinimaxTrace":
        """A shorter search is the start of a longer one."""
        if counted >= self.iterations:
            return self
        return minimax(self.state, self.settings, counted, self.seed)

    def node_text(self, node: int) -> str:
        if self.closed[node] == NEVER:
            return "open"
        value, inner = self.value[node], len(self.nodes.children(node)) > 0
        bound = "≤" if value <= self.alpha[node] else "≥" if value >= self.beta[node] else "="
        return f"{bound if inner else '='} {value:.3g}"

    def node_facts(self, node: int) -> dict[str, object]:
        value = None if self.closed[node] == NEVER else float(self.value[node])
        alpha, beta = (b if math.isfinite(b) else None for b in (self.alpha[node], self.beta[node]))
        return {"value": value, "alpha": alpha, "beta": beta}

    def own_columns(self) -> dict[str, Array]:
        return {name: getattr(self, name) for name in PROGRESS}


def minimax(
    state: State,
    settings: MinimaxSettings | None = None,
    leaves: int = 1000,
    seed: int = 0,
    *,
    limits: Limits = APP,
    watch: Callable[[int], None] = lambda _: None,
) -> MinimaxTrace:
    """Search depth first, and stop unfinished after `leaves` evaluations.

    `watch` is told their number after each, and may raise to stop the search.
    """
    return MinimaxRunner(state, settings or MinimaxSettings(), leaves, seed, limits).finish(watch)


class MinimaxRunner:
    """One search under way, which runs in batches as a Monte Carlo `Runner` does."""

    def __init__(
        self, state: State, settings: MinimaxSettings, leaves: int, seed: int, limits: Limits
    ) -> None:
        check_game(state)
        self.budget = Whole(0, limits.iterations).read("leaves", leaves)
        self.state, self.settings, self.seed, self.limits = state, settings, seed, limits
        self.done, self.elapsed, self.began = 0, 0.0, thread_time()
        self.search = DepthFirst(state, settings, seed, self.check_limits)

    @property
    def finished(self) -> bool:
        return not self.search.path or self.done >= self.budget

    @property
    def share_done(self) -> float:
        return self.done / self.budget

    @property
    def seconds_left(self) -> float:
        return (self.budget - self.done) * self.elapsed / max(self.done, 1)

    def advance(self, watch: Callable[[int], None] = lambda _: None) -> None:
        self.began = thread_time()
        while not self.finished and thread_time() - self.began < BATCH_SECONDS:
            self.search.next_leaf()
            self.done += 1
            watch(self.done)
        self.elapsed += thread_time() - self.began

    def check_limits(self, nodes: int) -> None:
        for count, limit, what in (
            (nodes, self.limits.nodes, "nodes and untried moves"),
            (self.elapsed + thread_time() - self.began, self.limits.seconds, "seconds"),
        ):
            if count > limit:
                raise InputError(
                    f"Minimax reached the limit of {limit:,} {what} after {self.done:,} "
                    "leaves. Choose fewer leaves or a depth limit."
                )

    def finish(self, watch: Callable[[int], None] = lambda _: None) -> MinimaxTrace:
        while not self.finished:
            self.advance(watch)
        return self.so_far()

    def so_far(self) -> MinimaxTrace:
        return minimax_trace(self.state, self.settings, self.search.columns(), self.seed)


def minimax_trace(
    state: State, settings: MinimaxSettings, arrays: dict[str, Array], seed: int
) -> MinimaxTrace:
    tree, log = from_columns(Tree, arrays), from_columns(Log, arrays)
    progress = {name: arrays[name] for name in PROGRESS}
    return MinimaxTrace(state, settings, tree, log, **progress, seed=seed)
