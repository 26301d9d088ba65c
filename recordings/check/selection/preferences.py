"""Whether each node's visits went to a high mean or to a low one, under any selection rule."""

from typing import NamedTuple

import numpy as np

from mcts.runner.storage import Array
from recordings.check.credits import Reading
from recordings.check.gains import sum_of_children
from recordings.run import Run


class Preferences(NamedTuple):
    favourite: Array  # children with clearly the most visits among their siblings
    is_low: Array  # whether its mean is below theirs

    def agree(self, reading: Reading) -> Array:
        return np.asarray(reading.prefers_low[self.favourite] == self.is_low)

    def prove(self, reading: Reading, among: Array | None = None, least: int = 10) -> bool:
        agrees = self.agree(reading)[slice(None) if among is None else among[self.favourite]]
        return len(agrees) >= least and bool(agrees.mean() >= 0.9)


def preferences_of(run: Run, start_visits: int, is_chance: Array) -> Preferences:
    visits, reward = run.counts_after(run.iterations)
    visits = np.maximum(visits - start_visits, 0)
    order = np.argsort(visits[1:], kind="stable") + 1
    favourite = np.zeros(len(visits), int)
    favourite[run.parent[order]] = order
    parents = np.flatnonzero((favourite > 0) & ~is_chance & (visits[favourite] >= 6))
    node = favourite[parents]
    others = sum_of_children(run, visits > 0)[parents] - 1
    rest_visits = sum_of_children(run, visits)[parents] - visits[node]
    rest_reward = sum_of_children(run, reward)[parents] - reward[node]
    lead = reward[node] * rest_visits - rest_reward * visits[node]
    is_clear = (visits[node] * others >= 1.5 * rest_visits) & (np.abs(lead) > 1e-6)
    return Preferences(node[is_clear], lead[is_clear] < 0)
