"""How a result is credited along a path: on what scale, and whether it changes sides."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.check.gains import NO_ROW, Gains, sum_of_children
from recordings.run import Run
from recordings.totals import are_halves

CLOSE = 0.005  # of the largest result: two results this close are the same
FLIPS, UNKNOWN, SAME = 1, 0, -1


class Reading(NamedTuple):
    """One answer to whose reward the nodes hold, and how selection must then use it."""

    name: str
    owner: Array  # by node
    prefers_low: Array  # by node: whether its parent prefers a low mean in it


class Pairs(NamedTuple):
    """What a node and its parent gained for one visit, in the same iteration."""

    row: Array  # the node's, in Gains
    node: Array
    own: Array
    parents: Array


@dataclass(frozen=True, eq=False)
class Credits:
    low: float
    high: float
    results: tuple[float, ...]  # if they look like a game's: a loss, a draw and a win, or two
    flips: bool | None  # from a node to its parent; None if nothing tells
    is_exact: bool  # a parent gains the same or the opposite, with no discount
    edge: Array  # by node: FLIPS, SAME or UNKNOWN, toward its parent

    def equal(self, one: Array | float, other: Array | float) -> Array:
        return np.asarray(np.abs(one - other) <= CLOSE * max(self.high, -self.low))


def pairs_of(gains: Gains, with_root: bool = False) -> Pairs:
    """The root's own reward decides nothing, so programs keep anything there."""
    is_known = np.isfinite(gains.result + gains.result[gains.above]) & (gains.above != NO_ROW)
    rows = np.flatnonzero(is_known & (with_root | (gains.parent != ROOT)))
    return Pairs(rows, gains.node[rows], gains.result[rows], gains.result[gains.above[rows]])


def game_results(values: Array) -> tuple[float, ...]:
    """The distinct values, if they could be a loss, a draw and a win."""
    if not len(values) or not (size := np.abs(values).max()):
        return ()
    ordered = np.sort(values)
    groups = np.split(ordered, np.flatnonzero(np.diff(ordered) > 2 * CLOSE * size)[:3] + 1)
    if len(groups) > 3 or any(np.ptp(group) > 2 * CLOSE * size for group in groups):
        return ()
    found = tuple(float(f"{round(np.median(group) / size, 4) * size:.3g}") for group in groups)
    is_even = len(found) < 3 or found[0] + found[2] == 2 * found[1] or found == (0, 1, 3)
    is_round = all(2 * result % 1 == 0 for result in found)
    return found if is_even and is_round and found[0] in (0, 0.5, found[-1], -found[-1]) else ()


def scale_of(values: Array, results: tuple[float, ...]) -> tuple[float, float]:
    """Results that were never seen are taken to be the usual ones."""
    least, most = np.min(results or values, initial=0), np.max(results or values, initial=0)
    size = max(float(most), -float(least))
    size = 1.0 if size == 0 or 0.5 <= size <= 1 + CLOSE else size
    return -size if least < -CLOSE * size else 0.0, size


def credits_of(gains: Gains) -> Credits:
    run, pairs = gains.run, pairs_of(gains)
    values = gains.result[np.isfinite(gains.result) & (gains.node != ROOT)]
    if not len(values):
        return credits_of_totals(run, gains.start_visits)
    results = game_results(values)
    low, high = scale_of(values, results)
    close = CLOSE * high
    differ = np.abs(pairs.own - pairs.parents) > close
    sums, rises = (pairs.own + pairs.parents)[differ], (pairs.own < pairs.parents)[differ]
    total = float(f"{np.median(sums):.4g}") if len(sums) else low + high
    is_usual = np.any(np.abs(total - np.array([0, 1, low + high])) <= close)
    is_plausible = is_usual or 0 < rises.mean() < 1
    is_exact = bool(is_plausible and np.all(np.abs(sums - total) <= close))
    if is_exact and len(sums) and abs(total - low - high) > close:
        low = min(float(values.min()), total - float(values.max()), 0 if total > close else low)
        high = total - low
    telling = np.sum(np.abs(pairs.own - (low + high) / 2) > close)
    flips = None
    # A few strays may be changes that were noticed late.
    if is_exact and (len(sums) > 1 + telling / 30 or 0 < len(sums) == telling):
        flips = True
    elif is_exact and not len(sums) and telling > 2:
        # In a reused tree, the recorded iterations may all be double moves.
        did_flip = run.is_reused and credits_of_totals(run, gains.start_visits).flips
        flips = None if did_flip else False
    voters, vote = votes(gains, low, high, results)
    edge = np.sign(np.bincount(voters.node, vote, len(run.parent))).astype(int)
    edge *= is_exact or low < 0
    return Credits(low, high, results, flips, is_exact, edge)


def votes(gains: Gains, low: float, high: float, results: tuple[float, ...]) -> tuple[Pairs, Array]:
    """FLIPS, SAME or UNKNOWN for each pair. A path with one result throughout may be a draw."""
    pairs = pairs_of(gains, with_root=bool(np.nan_to_num(gains.result[gains.node == ROOT]).any()))
    middle = results[1] if len(results) == 3 else (low + high) / 2
    own, parents = (np.where(np.abs(x - middle) > CLOSE * high, x - middle, 0) for x in pairs[2:])
    vote = -np.sign(own * parents).astype(int)
    has_flip = gains.by_iteration(pairs.row[vote == FLIPS]) > 0
    return pairs, vote * (has_flip[gains.iteration[pairs.row]] | (len(results) != 2))


def credits_of_totals(run: Run, start_visits: int) -> Credits:
    """Without single iterations, the nodes with one visit show results, and the sums the rest."""
    visits, reward = run.counts_after(run.iterations)
    is_known = (visits > start_visits) & np.isfinite(reward) & (run.depth > 0)
    means = reward / np.maximum(visits - start_visits, 1)
    results = game_results(means[is_known & (visits == start_visits + 1)])
    if not are_halves(reward[is_known].round(2)):
        results = ()
    low, high = scale_of(means[is_known], results if len(results) > 1 else ())
    visits = np.maximum(visits - start_visits, 0)
    below, gained = sum_of_children(run, visits), sum_of_children(run, reward)
    own, slack = visits - below, 2 * CLOSE * high * visits
    is_inner = (below > 0) & (own >= 0) & np.isfinite(reward + gained) & (run.depth > 0)
    # What a node's Q has beyond its children's must come from its own rollouts.
    fits_same, fits_flipped = (
        (low * own - slack <= rest) & (rest <= high * own + slack)
        for rest in (reward - gained, reward - ((low + high) * below - gained))
    )
    vote = (fits_flipped.astype(int) - fits_same) * is_inner
    flipped, same = np.sum(vote == FLIPS), np.sum(vote == SAME)
    flips = True if flipped > max(1, same / 20) else False if same > 2 else None
    is_exact = bool(np.all(fits_same | fits_flipped | ~is_inner))
    edge = np.where(run.depth > 0, vote[run.parent], UNKNOWN) * is_exact
    return Credits(low, high, results, flips, is_exact, edge)
