"""Textbook minimax with alpha-beta, recorded so that the player can step through it.

MAX is the first player, and values are the first player's score. One iteration is the way
to one leaf and back. negamax.py is the fast baseline, which only counts.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from time import thread_time
from typing import Any

import numpy as np

from games.state import FIRST, UNDECIDED, State, result_of
from games.support.validation import InputError, OrNone, Switch, Whole
from mcts.negamax import DEPTH, ORDER, check_game, scratch_for
from mcts.negamax.alpha_beta import ORDERS, ordered_moves
from mcts.rollout import on_grid
from mcts.runner.limits import APP, Limits
from mcts.runner.storage import TYPES, Array, from_columns
from mcts.tree import NEVER, NO_NODE, ROOT, Log, Tree

PROGRESS = {"value": "f8", "alpha": "f8", "beta": "f8", "closed": "i4", "guessed": "?"}


@dataclass(frozen=True)
class MinimaxSettings:
    prune: bool = True
    depth_limit: int | None = None  # where the evaluation function is asked
    order: str = "given"  # or "best" or "worst" by the game's heuristic, or "random"

    def __post_init__(self) -> None:
        object.__setattr__(self, "prune", Switch().read("prune", self.prune))
        object.__setattr__(self, "order", ORDER.read("order", self.order))
        depth = OrNone(DEPTH).read("depth_limit", self.depth_limit)
        object.__setattr__(self, "depth_limit", depth)


@dataclass(frozen=True, eq=False, repr=False)
class MinimaxTrace:
    """Children stand in the order of search. N counts the leaves below a node, and Q sums them."""

    state: State
    settings: MinimaxSettings
    nodes: Tree  # moves that were cut off or not reached are born NEVER
    log: Log
    value: Array  # as returned; the best so far in an open node; else NaN
    alpha: Array  # the window on entry: -inf and +inf at the root, and without pruning
    beta: Array
    closed: Array  # the iteration that returned the node's value, or NEVER
    guessed: Array  # whether the evaluation function was asked at or below the node

    @property
    def iterations(self) -> int:
        return len(self.log.leaf)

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

    def __repr__(self) -> str:
        return f"<MinimaxTrace of {self.iterations:,} leaves>"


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
    check_game(state)
    leaves = Whole(0, limits.iterations).read("leaves", leaves)
    search = DepthFirst(state, settings or MinimaxSettings(), seed, limits)
    while search.path and search.iteration < leaves:
        search.iteration += 1
        search.descend()
        search.evaluate()
        search.back_up()
        watch(search.iteration)
    return search.trace()


class DepthFirst:
    """The recursion of the textbook, unrolled: `path` holds the calls under way."""

    def __init__(self, state: State, settings: MinimaxSettings, seed: int, limits: Limits) -> None:
        self.state, self.settings, self.limits = state, settings, limits
        self.scratch, self.iteration, self.used = scratch_for(seed), 0, 1
        self.arrays = {name: np.zeros(0, kind) for name, kind in (TYPES | PROGRESS).items()}
        self.rows: list[tuple[int, int, float]] = []  # leaf, child, result
        self.began = thread_time()
        self.make_room()
        self.tree.parent[ROOT], self.tree.mover[ROOT] = NO_NODE, 1 - state.player
        self.tree.proof[ROOT] = UNDECIDED
        self.path: list[tuple[int, State]] = []
        self.enter(ROOT, state, -math.inf, math.inf)
        if state.winner() != UNDECIDED:
            self.value[ROOT], self.closed[ROOT] = result_of(state.winner()), 0
            self.path.clear()

    def descend(self) -> None:
        """Take each node's next move, down to a leaf."""
        tree = self.tree
        node, state = self.path[-1]
        self.fork = node
        while tree.child_count[node]:
            child = tree.children(node)[-tree.untried[node]]
            tree.add(child, self.iteration)
            self.enter(child, state.play(tree.move[child]), *self.window(node, state))
            (node, state), tree = self.path[-1], self.tree

    def evaluate(self) -> None:
        leaf, state = self.path[-1]
        guessed = state.winner() == UNDECIDED
        result = self.value[leaf] = (
            on_grid(state.evaluate()) if guessed else result_of(state.winner())
        )
        self.rows.append((self.fork, leaf, result))
        self.tree.visits[leaf], self.guessed[leaf] = 1, guessed
        self.tree.reward[leaf] = 1 - result if self.tree.mover[leaf] else result

    def back_up(self) -> None:
        """Return values upwards, as far as a node that has a move left and no cut-off."""
        while True:
            child, _ = self.path.pop()
            self.closed[child] = self.iteration
            if not self.path:
                return
            node, state = self.path[-1]
            self.count(child, node)
            better = max if state.player == FIRST else min
            self.value[node] = better(self.value[child], self.value[node])  # NaN never wins
            alpha, beta = self.window(node, state)
            if self.tree.untried[node] and alpha < beta:
                return

    def count(self, child: int, node: int) -> None:
        """Add the leaves below a child to those of its parent."""
        tree = self.tree
        visits, reward = tree.visits[child], tree.reward[child]
        tree.visits[node] += visits
        tree.reward[node] += reward if tree.mover[child] == tree.mover[node] else visits - reward
        self.guessed[node] |= self.guessed[child]

    def window(self, node: int, state: State) -> tuple[float, float]:
        """The node's window on entry, narrowed by its best value so far."""
        alpha, beta, value = self.alpha[node], self.beta[node], self.value[node]
        if not self.settings.prune or math.isnan(value):
            return alpha, beta
        return (max(alpha, value), beta) if state.player == FIRST else (alpha, min(beta, value))

    def enter(self, node: int, state: State, alpha: float, beta: float) -> None:
        self.alpha[node], self.beta[node] = alpha, beta
        if state.winner() == UNDECIDED and len(self.path) != self.settings.depth_limit:
            count = ordered_moves(state, ORDERS.index(self.settings.order), self.scratch)
            self.used += count
            self.make_room()
            self.tree.place(node, self.used - count, self.scratch.moves, count, state.player)
        self.path.append((node, state))

    def make_room(self) -> None:
        for count, limit, what in (
            (self.used, self.limits.nodes, "nodes and untried moves"),
            (thread_time() - self.began, self.limits.seconds, "seconds"),
        ):
            if count > limit:
                raise InputError(
                    f"Minimax reached the limit of {limit:,} {what} after {len(self.rows):,} "
                    "leaves. Choose fewer leaves or a depth limit."
                )
        if self.used > len(self.arrays["parent"]):
            self.resize(2 * self.used)

    def resize(self, size: int) -> None:
        blank = {"value": math.nan, "alpha": math.nan, "beta": math.nan, "closed": NEVER}
        for name in (*Tree._fields[: Tree._fields.index("proven_at")], *PROGRESS):
            old = self.arrays[name][:size]
            self.arrays[name] = np.full(size, blank.get(name, 0), old.dtype)
            self.arrays[name][: len(old)] = old
        self.tree = from_columns(Tree, self.arrays)
        views: list[Any] = [self.arrays[name].data for name in PROGRESS]
        self.value, self.alpha, self.beta, self.closed, self.guessed = views

    def trace(self) -> MinimaxTrace:
        for node, _ in reversed(self.path[1:]):  # those still open
            self.count(node, self.tree.parent[node])
        self.resize(self.used)
        for i, name in enumerate(("leaf", "child", "result")):
            self.arrays[name] = np.array([row[i] for row in self.rows], TYPES[name])
        self.arrays["rollout_end"] = np.zeros(len(self.rows), TYPES["rollout_end"])
        progress = (self.arrays[name] for name in PROGRESS)
        log = from_columns(Log, self.arrays)
        return MinimaxTrace(self.state, self.settings, self.tree, log, *progress)
