"""Each choice of a child in selection, beside the siblings that it was preferred to."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from games.state import MOST_MOVES
from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.check.gains import Gains
from recordings.check.selection.formulas import Child, Score

COMPARISONS_AT_ONCE = 200_000
MOST_RIVALS = MOST_MOVES  # of one choice, so that the work grows with the run and not its square


class Comparisons(NamedTuple):
    """One row for each visited sibling of each chosen child, in the order of the choices."""

    choice: Array
    iteration: Array
    parent: Array
    nodes: Array  # two columns, like q and n: the chosen child, and its sibling
    q: Array
    n: Array
    counts: tuple[Array, ...]  # the rest of a Child's, as one column each

    def limits(
        self, score: Score, prefers_low: Array, middle: float, tolerance: float
    ) -> tuple[Array, Array]:
        """For each row, the least and the greatest c at which the chosen child is the better."""
        child = Child(self.q, self.n, 1 - 2.0 * prefers_low[self.nodes], middle, *self.counts)
        with np.errstate(all="ignore"):
            means, bonuses = score.exploitation(child), score.exploration(child)
            lead, slope = means[0] - means[1] + tolerance, bonuses[0] - bonuses[1]
            even = -lead / slope
        is_lost = (slope == 0) & (lead < 0)
        least = np.where(slope > 0, np.maximum(even, 0), 0)
        return least, np.where(slope < 0, even, np.where(is_lost, -1, np.inf))


class Choices:
    """Those among visited children, where a player chooses. A choice is an index, by time."""

    def __init__(self, gains: Gains, is_chance: Array) -> None:
        run = self.run = gains.run
        self.gains = gains
        self.widths = np.bincount(run.parent[1:], minlength=len(run.parent))
        self.children = np.argsort(run.parent[1:], kind="stable") + 1
        self.first_child = np.cumsum(self.widths) - self.widths
        is_open = (self.widths[gains.parent] > 1) & ~is_chance[gains.parent]
        rows = np.flatnonzero(gains.is_choice & is_open)
        self.iteration, self.node = gains.iteration[rows], gains.node[rows]
        self.parent = gains.parent[rows]
        self.rivals = np.minimum(self.widths[self.parent], MOST_RIVALS)
        order = np.argsort(run.updates.node, kind="stable")
        self.keys = np.append(-1, self.key(run.updates.node, run.updates.iteration)[order])
        self.visits = np.append(0, run.updates.visits[order])
        self.reward = np.append(0, run.updates.reward[order])

    def __len__(self) -> int:
        return len(self.node)

    def key(self, nodes: Array, iterations: Array) -> Array:
        return nodes.astype(np.int64) * (self.run.iterations + 1) + iterations

    def counts_before(self, nodes: Array, iterations: Array) -> tuple[Array, Array]:
        rows = np.searchsorted(self.keys, self.key(nodes, iterations)) - 1
        rows[self.keys[rows] < self.key(nodes, 0 * iterations)] = 0
        return self.visits[rows], self.reward[rows]

    def compare(self, chosen: Array) -> Comparisons:
        iteration, node, parent = self.iteration[chosen], self.node[chosen], self.parent[chosen]
        rivals = self.rivals[chosen]
        of = np.repeat(np.arange(len(chosen)), rivals)
        # Too many siblings take turns, from choice to choice.
        place = (np.arange(len(of)) + (chosen - np.cumsum(rivals))[of]) % self.widths[parent[of]]
        sibling = self.children[self.first_child[parent[of]] + place]
        is_there, sibling = self.run.born[sibling] < iteration[of], self.run.original[sibling]
        n, q = self.counts_before(sibling, iteration[of])
        own_n, own_q = self.counts_before(node, iteration)
        stored, root = (self.counts_before(each, iteration)[0] for each in (parent, 0 * parent))
        if not self.gains.counts_root:
            earlier = self.run.counts_after(0)[0][self.run.parent == ROOT].sum()
            root = earlier + (iteration - 1) * self.gains.rollouts
        width, below = self.widths[parent], np.bincount(of, n * is_there, len(chosen))
        siblings = np.where(rivals < width, stored, below)
        other = np.flatnonzero(is_there & (n > self.gains.start_visits) & (sibling != node[of]))
        of = of[other]
        pairs = (node, sibling), (own_q, q), (own_n.astype(float), n)
        nodes, q, n = (np.stack([own[of], theirs[other]]) for own, theirs in pairs)
        totals = np.where(parent == ROOT, root, stored), siblings, root, stored, width
        counts = tuple(total[of].astype(float) for total in totals)
        return Comparisons(chosen[of], iteration[of], parent[of], nodes, q, n, counts)

    def in_pieces(self, chosen: Array) -> Iterator[Comparisons]:
        size = int(self.rivals[chosen].sum())
        return map(self.compare, np.array_split(chosen, size // COMPARISONS_AT_ONCE + 1))

    def sample(self, chosen: Array, size: int) -> Array:
        """About `size` comparisons: the first ones, which tell most, and some of all the rest."""
        ends = np.cumsum(self.rivals[chosen])
        if not len(ends) or ends[-1] <= size:
            return chosen
        count = int(np.searchsorted(ends, size // 2)) + 1
        return np.union1d(chosen[:count], chosen[np.linspace(0, len(chosen) - 1, count, dtype=int)])
