"""What each iteration added to each node, and which iterations followed a single path."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.run import Run

NO_ROW = -1
PRECISE_VISITS = 200  # beyond these, six digits of a total hide what one iteration added


@dataclass(frozen=True, eq=False)
class Gains:
    """One row for each node that an iteration changed, by iteration and then by node."""

    run: Run
    start_visits: int  # of a new node, before any iteration has counted in it
    iteration: Array
    node: Array
    visits: Array  # gained
    reward: Array  # gained
    visits_after: Array
    reward_after: Array
    is_cut: Array  # whether the path went on below, along rows that are left out

    def only(self, kept: Array) -> "Gains":
        is_cut = self.is_cut | np.isin(np.arange(len(kept)), self.above[~kept])
        columns = self.iteration, self.node, self.visits, self.reward
        rest = (column[kept] for column in (*columns, self.visits_after, self.reward_after, is_cut))
        return Gains(self.run, self.start_visits, *rest)

    def rows(self, iterations: Array, nodes: Array) -> Array:
        """NO_ROW where that iteration did not change that node."""
        keys, wanted = key(self.run, self.iteration, self.node), key(self.run, iterations, nodes)
        rows = np.searchsorted(keys, wanted)
        return np.where((np.append(keys, -1)[rows] == wanted) & (nodes >= 0), rows, NO_ROW)

    @cached_property
    def parent(self) -> Array:
        """The one that the iteration came from, where a node has several."""
        run, parent = self.run, self.run.parent[self.node]
        if run.repeats and run.rank is not None:
            rows = np.lexsort((run.rank[self.node], self.iteration))
            before, after = self.node[rows[:-1]], self.node[rows[1:]]
            is_edge = np.isin(key(run, before, after), key(run, run.parent, run.original))
            is_edge &= np.diff(self.iteration) == 0
            parent[rows[1:][is_edge]] = before[is_edge]
        return np.asarray(parent)

    @cached_property
    def above(self) -> Array:
        """The row of the node's parent in the same iteration."""
        return self.rows(self.iteration, self.parent)

    @cached_property
    def counts_root(self) -> bool:
        return bool(np.any(self.visits[self.node == ROOT]))

    @cached_property
    def ended(self) -> Array:
        """The visits that went no further down: the node's gain less its children's."""
        linked = self.above != NO_ROW
        below = np.bincount(self.above[linked], self.visits[linked], len(self.node))
        own = self.visits - below.astype(np.int64)
        return np.where(self.is_cut | ((self.node == ROOT) & (not self.counts_root)), 0, own)

    @cached_property
    def exceeds_parent(self) -> Array:
        """Whether the node and its siblings gained more visits than their parent."""
        is_short = (self.above == NO_ROW) | (self.ended[self.above] < 0)
        is_kept = self.parent >= (0 if self.counts_root else 1)
        return np.asarray(is_short & is_kept & (self.visits > 0))

    def by_iteration(self, chosen: Array) -> Array:
        """How many of the chosen rows each iteration has."""
        return np.bincount(self.iteration[chosen], minlength=self.run.iterations + 1)

    @cached_property
    def forks(self) -> Array:
        """By iteration: whether it counted in two nodes of one level, so on several paths."""
        is_counted = self.visits > 0
        levels = key(self.run, self.iteration, self.run.depth[self.node])[is_counted]
        _, first, times = np.unique(levels, return_index=True, return_counts=True)
        return self.by_iteration(np.flatnonzero(is_counted)[first[times > 1]]) > 0

    @cached_property
    def rollouts(self) -> int:
        """The visits that an iteration usually counts."""
        return most_common(self.visits[((self.ended > 0) | self.is_cut) & (self.visits > 0)], 1)

    @cached_property
    def is_single(self) -> Array:
        """By row: whether its iteration added the usual visits along one path, and no more."""
        is_odd = self.exceeds_parent | ((self.visits != self.rollouts) & (self.node != ROOT))
        ends = self.by_iteration((self.ended != 0) | self.is_cut)
        single = (ends == 1) & (self.by_iteration(is_odd) == 0)
        if self.rollouts > 1 and self.forks.sum() > 1:  # several iterations may share a path
            single[:] = False
        return np.asarray(single[self.iteration])

    @cached_property
    def result(self) -> Array:
        """The reward for each visit gained. NaN where it cannot be told."""
        is_exact = not self.run.holds_means and np.all(np.nan_to_num(self.reward_after) % 0.5 == 0)
        is_precise = np.abs(self.reward_after) < 1e5 if is_exact else False
        is_known = self.is_single & (is_precise | (self.visits_after <= PRECISE_VISITS))
        return np.where(is_known & (self.visits > 0), self.reward / self.rollouts, np.nan)

    @cached_property
    def varies(self) -> Array:
        """By node: whether the iterations that ended there had different results."""
        rows = np.flatnonzero((self.ended > 0) & np.isfinite(self.result))
        last = np.zeros(len(self.run.parent))
        last[self.node[rows]] = self.result[rows]
        differs = np.abs(self.result[rows] - last[self.node[rows]]) > 1e-3
        return np.bincount(self.node[rows], differs, len(last)) > 0

    @cached_property
    def tried_at(self) -> Array:
        """By node: the iteration of its first visit, or one after the last."""
        iteration, node, visits, _ = self.run.updates
        first = np.full(len(self.run.parent), self.run.iterations + 1)
        np.minimum.at(
            first, node[visits > self.start_visits], iteration[visits > self.start_visits]
        )
        return np.asarray(first[self.run.original])

    @cached_property
    def complete_at(self) -> Array:
        """By node: the iteration in which its last child was first visited."""
        last = np.zeros_like(self.tried_at)
        np.maximum.at(last, self.run.parent[1:], self.tried_at[1:])
        return last

    @cached_property
    def is_choice(self) -> Array:
        """By row: whether selection went to a child that its parent had, and that had a visit."""
        is_known = self.visits_after - self.visits > self.start_visits
        if self.run.repeats:  # to link a node that is known from elsewhere is an expansion
            links = key(self.run, self.run.born, self.run.parent)
            is_known &= ~np.isin(key(self.run, self.iteration, self.parent), links)
        return np.asarray(self.is_single & is_known & (self.node != ROOT))

    @cached_property
    def skips_untried(self) -> bool:
        """Whether a child is visited again while another waits. PUCT does that, and UCB1 never."""
        return bool(np.any((self.iteration < self.complete_at[self.parent])[self.is_choice]))


def gains_of(run: Run) -> Gains:
    """A new node may start with visits of its own. Take the start that fits the parents best."""
    is_first = (run.previous < 0) & (run.born[run.updates.node] > 0)
    visits, reward = run.updates.visits[is_first], run.updates.reward[is_first]
    plain = gains_from(run, 0, 0.0)
    if not len(visits) or (fewest := int(visits.min())) == 0:
        return plain
    starts = []
    if np.ptp(rewards := reward[visits == fewest]) == 0:  # as if no iteration had reached them
        starts.append((fewest, float(rewards[0])))
    is_old = run.born[plain.node] < plain.iteration
    if fewest > (usual := most_common(plain.visits[is_old & (plain.visits > 0)], 1)):
        later = set(plain.reward[is_old & (plain.visits == usual)].round(3))
        if len(later) > 1 and set(reward.round(3)) == {2 * result for result in later}:
            return plain  # new nodes hold twice a result, so their second visit is no head start
        starts.insert(0, (fewest - usual, 0.0))
    elif fewest > 1 and plain.forks.any():
        starts.append((1, 0.0))
    if not plain.exceeds_parent.any():
        root_visits = run.counts_after(0)[0][ROOT] if np.all(run.born[1:] > 0) else 0
        is_like_root = starts == [(root_visits, 0.0)] and len(visits) >= 20
        return gains_from(run, *starts[0]) if is_like_root and plain.reward.any() else plain
    tried = [plain, *(gains_from(run, *start) for start in starts)]
    return min(tried, key=lambda gains: np.count_nonzero(gains.exceeds_parent))


def gains_from(run: Run, start_visits: int, start_reward: float) -> Gains:
    iteration, node, visits, reward = run.updates
    is_first = (run.previous < 0) & (node != ROOT)
    more_visits = visits.astype(np.int64) - run.visits_before - start_visits * is_first
    more_reward = reward - run.reward_before - start_reward * is_first
    kept = (iteration > 0) & ((more_visits != 0) | (np.nan_to_num(more_reward) != 0))
    columns = iteration, node, more_visits, more_reward, visits, reward, np.zeros_like(kept)
    return Gains(run, start_visits, *(column[kept] for column in columns))


def key(run: Run, iterations: Array, nodes: Array) -> Array:
    """One number for both, which sorts by iteration."""
    return iterations.astype(np.int64) * len(run.parent) + nodes


def most_common(values: Array, otherwise: int) -> int:
    distinct, times = np.unique(values, return_counts=True)
    return int(distinct[times.argmax()]) if len(values) else otherwise


def sum_of_children(run: Run, values: Array) -> Array:
    return np.bincount(run.parent[1:], values[1:], len(run.parent))
