"""A run of someone's program: its nodes, and every change to their counts, right or wrong."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

import numpy as np

from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.recorder import CRASH

Move = int | str | tuple[int, ...] | None  # as the program names it, if it does


@dataclass(frozen=True)
class Header:
    """What a file says of the run as a whole."""

    game: str = ""  # a built-in one
    position: str = ""
    options: Mapping[str, object] = field(default_factory=dict)
    players: int | None = None
    rule: str = ""  # this and the next three mean what they do to the Recorder
    reward_of: str = ""
    estimates: bool = False
    illegal_moves: bool = False
    taken: Mapping[str, str] = field(default_factory=dict)  # the attribute for "visits" and so on
    attributes: tuple[str, ...] = ()  # all that a node has
    values: str = ""  # "totals" or "means", if it says which the rewards are
    is_events: bool = False  # our own engine's, which names neither its game nor its settings


class Flaw(NamedTuple):
    """A count that is missing or impossible."""

    node: int
    iteration: int
    problem: str  # follows the node's name, as in "has −3 visits"


class Updates(NamedTuple):
    """One row for each change of a node's counts, in order. Iteration 0 is the start."""

    iteration: Array
    node: Array
    visits: Array  # N afterwards
    reward: Array  # Q afterwards, as a total; NaN where the node has none


@dataclass(frozen=True, eq=False)
class Run:
    """A node is an index. The root is 0, and a parent comes before its children."""

    header: Header
    iterations: int  # 0 for a tree that was seen only once
    parent: Array
    depth: Array
    moves: list[Move]
    born: Array  # the iteration that added each node
    updates: Updates
    holds_means: bool  # in the program; here they have been multiplied by N
    rollouts: Mapping[int, list[Move]]  # by iteration, where they were recorded
    repeats: Mapping[int, int]  # a node without counts that stands for an earlier one, met again
    flaws: list[Flaw]
    notes: list[str]  # on the file, such as that it was cut short
    played: Move

    @cached_property
    def original(self) -> Array:
        """For each node the one that has its counts: itself, unless it is a repeat."""
        nodes = np.arange(len(self.parent))
        nodes[list(self.repeats)] = list(self.repeats.values())
        return nodes

    @cached_property
    def rank(self) -> Array | None:
        """An order in which a shared node follows all its parents. A cycle allows none."""
        sorter: TopologicalSorter[int] = TopologicalSorter({ROOT: ()})
        for node, parent in zip(self.original[1:].tolist(), self.parent[1:].tolist(), strict=True):
            sorter.add(node, parent)
        try:
            return np.argsort([*sorter.static_order(), *self.repeats])
        except CycleError:
            return None

    @cached_property
    def previous(self) -> Array:
        """For each update, the row of the same node's last one, or -1."""
        order = np.argsort(self.updates.node, kind="stable")
        follows = self.updates.node[order[1:]] == self.updates.node[order[:-1]]
        rows = np.full(len(order), -1)
        rows[order[1:][follows]] = order[:-1][follows]
        return rows

    @cached_property
    def visits_before(self) -> Array:
        return np.where(self.previous < 0, 0, self.updates.visits[self.previous])

    @cached_property
    def reward_before(self) -> Array:
        return np.where(self.previous < 0, 0.0, self.updates.reward[self.previous])

    @cached_property
    def ends(self) -> Array:
        """The updates of iteration i are the rows from ends[i - 1] up to ends[i]."""
        return np.searchsorted(self.updates.iteration, np.arange(self.iterations + 1), "right")

    @cached_property
    def last_nodes(self) -> Array:
        """By iteration: the deepest node that it updated, or else added. Its path ends there."""
        is_changed = (self.updates.visits != self.visits_before) | (
            np.nan_to_num(self.updates.reward - self.reward_before) != 0
        )
        is_changed[self.starting_rows()] = False
        last = np.full(self.iterations + 1, ROOT)
        for iterations, nodes in (
            (self.born, np.arange(len(self.born))),
            (self.updates.iteration[is_changed], self.updates.node[is_changed]),
        ):
            by_depth = np.argsort(self.depth[nodes], kind="stable")
            last[iterations[by_depth]] = nodes[by_depth]  # of several, the last one stays
        last[0] = ROOT
        return last

    def starting_rows(self) -> Array:
        """Siblings that are added together may all start with a visit. That is no update."""
        iteration, node, visits, _ = self.updates
        rows = np.flatnonzero((self.born[node] == iteration) & (iteration > 0))
        keys = iteration[rows].astype(np.int64) * len(self.parent) + self.parent[node[rows]]
        _, family, sizes = np.unique(keys, return_inverse=True, return_counts=True)
        fewest = np.full(len(sizes), visits.max(initial=0))
        np.minimum.at(fewest, family, visits[rows])
        starting: Array = rows[(sizes[family] > 1) & (visits[rows] == fewest[family])]
        return starting

    @property
    def error(self) -> str:
        """The recorder's note of the exception that ended the program, if one did."""
        return next((note for note in self.notes if note.startswith(CRASH)), "")

    @cached_property
    def is_reused(self) -> bool:
        """Whether the iterations go on from an earlier search's tree."""
        is_visited = (self.updates.iteration == 0) & (self.updates.visits > 1)
        return bool(self.iterations and np.any(is_visited & (self.updates.node != ROOT)))

    def counts_after(self, iteration: int) -> tuple[Array, Array]:
        """N and Q of every node."""
        _, nodes, visits, reward = (column[: self.ends[iteration]] for column in self.updates)
        counts = np.zeros(len(self.parent), np.int64), np.zeros(len(self.parent))
        counts[0][nodes], counts[1][nodes] = visits, reward
        return counts

    def path_to(self, node: int) -> list[int]:
        path = [int(node)]
        while path[-1] != ROOT:
            path.append(int(self.parent[path[-1]]))
        return path[::-1]
