"""Minimax and alpha-beta themselves, a leaf at a time."""

import math
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from typing import Any

import numpy as np

from games.state import FIRST, UNDECIDED, State, result_of
from games.support.validation import OrNone, Switch
from mcts.negamax import DEPTH, ORDER, scratch_for
from mcts.negamax.alpha_beta import ORDERS, ordered_moves
from mcts.rollout import on_grid
from mcts.runner.storage import STEP_COLUMNS, TYPES, Array, from_columns
from mcts.tree import NEVER, NO_NODE, ROOT, Tree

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


class DepthFirst:
    """The recursion of the textbook, unrolled: `path` holds the calls under way."""

    def __init__(
        self,
        state: State,
        settings: MinimaxSettings,
        seed: int,
        check_limits: Callable[[int], None],
    ) -> None:
        self.state, self.settings, self.check_limits = state, settings, check_limits
        self.scratch, self.iteration, self.used = scratch_for(seed), 0, 1
        self.arrays = {name: np.zeros(0, kind) for name, kind in (TYPES | PROGRESS).items()}
        self.rows: list[tuple[int, int, float]] = []  # leaf, child, result
        self.make_room()
        self.tree.parent[ROOT], self.tree.mover[ROOT] = NO_NODE, 1 - state.player
        self.tree.proof[ROOT] = UNDECIDED
        self.path: list[tuple[int, State]] = []
        self.enter(ROOT, state, -math.inf, math.inf)
        if state.winner() != UNDECIDED:
            self.value[ROOT], self.closed[ROOT] = self.value_of(state), 0
            self.path.clear()

    def next_leaf(self) -> None:
        self.iteration += 1
        self.descend()
        self.evaluate()
        self.back_up()

    def descend(self) -> None:
        """Take each node's next move, down to a leaf."""
        tree = self.tree
        node, state = self.path[-1]
        self.fork = node
        while tree.child_count[node]:
            child = tree.children(node)[-tree.untried_count[node]]
            tree.add(child, self.iteration)
            self.enter(child, state.play(tree.move[child]), *self.window(node, state))
            (node, state), tree = self.path[-1], self.tree

    def evaluate(self) -> None:
        leaf, state = self.path[-1]
        result = self.value[leaf] = self.value_of(state)
        self.rows.append((self.fork, leaf, result))
        self.tree.visits[leaf], self.guessed[leaf] = 1, state.winner() == UNDECIDED
        self.tree.reward[leaf] = self.flipped(result, 1) if self.tree.mover[leaf] else result

    def value_of(self, leaf: State) -> float:
        return on_grid(leaf.evaluate()) if leaf.winner() == UNDECIDED else result_of(leaf.winner())

    def flipped(self, total: float, leaves: int) -> float:
        """What some leaves add up to for the other player."""
        return leaves - total

    def back_up(self) -> None:
        """Return values upwards, as far as a node that has a move left and no cut-off."""
        while True:
            child, _ = self.path.pop()
            self.closed[child] = self.iteration
            if not self.path:
                return
            node, state = self.path[-1]
            self.count(child, node)
            self.value[node] = self.value_after(child, node, state)
            alpha, beta = self.window(node, state)
            if self.tree.untried_count[node] and alpha < beta:
                return

    def value_after(self, child: int, node: int, state: State) -> float:
        better = max if state.player == FIRST else min
        return float(better(self.value[child], self.value[node]))  # NaN never wins

    def count(self, child: int, node: int) -> None:
        """Add the leaves below a child to those of its parent."""
        tree = self.tree
        visits, reward = tree.visits[child], tree.reward[child]
        tree.visits[node] += visits
        is_own = tree.mover[child] == tree.mover[node]
        tree.reward[node] += reward if is_own else self.flipped(reward, visits)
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
            self.list_moves(node, state)
        self.path.append((node, state))

    def list_moves(self, node: int, state: State) -> None:
        count = ordered_moves(state, ORDERS.index(self.settings.order), self.scratch)
        self.used += count
        self.make_room()
        self.tree.reserve_places(node, self.used - count, self.scratch.moves, count, state.player)

    def make_room(self) -> None:
        self.check_limits(self.used)  # here, because the way to one leaf may have no end
        if self.used > len(self.arrays["parent"]):
            self.resize(2 * self.used)

    def resize(self, size: int) -> None:
        blank = {"value": math.nan, "alpha": math.nan, "beta": math.nan, "closed": NEVER}
        steps = STEP_COLUMNS if self.state.has_chance else ()
        for name in (*Tree._fields[: Tree._fields.index("proven_at")], *PROGRESS, *steps):
            old = self.arrays[name][:size]
            self.arrays[name] = np.full(size, blank.get(name, 0), old.dtype)
            self.arrays[name][: len(old)] = old
        self.tree = from_columns(Tree, self.arrays)
        views: list[Any] = [self.arrays[name].data for name in PROGRESS]
        self.value, self.alpha, self.beta, self.closed, self.guessed = views

    def columns(self) -> dict[str, Array]:
        """A copy of the tree and the log, in which the open nodes are counted too."""
        done = copy(self)
        done.arrays = dict(self.arrays)
        done.resize(self.used)
        for node, _ in reversed(self.path[1:]):
            done.count(node, done.tree.parent[node])
        for i, name in enumerate(("leaf", "child", "result")):
            done.arrays[name] = np.array([row[i] for row in self.rows], TYPES[name])
        done.arrays["rollout_end"] = np.zeros(len(self.rows), TYPES["rollout_end"])
        return done.arrays
