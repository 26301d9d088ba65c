"""Whether a program's nodes hold totals or means."""

import re

import numpy as np

from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.run import Header, Updates

MEAN_NAMES = re.compile("mean|average|avg|rate", re.IGNORECASE)
TOTAL_NAMES = re.compile("total|sum|cumul|wins|count|^_*w$", re.IGNORECASE)
MANY_VISITS = 6  # with fewer, a total is not much larger than a mean
PRECISE_VISITS = 100  # beyond these, a rounded mean hides what it was made of


def holds_means(header: Header, parent: Array, updates: Updates) -> bool:
    """`updates` has the rewards as the program holds them. The name decides if they cannot."""
    if header.values:
        return header.values == "means"
    is_known = ~np.isnan(updates.reward) & (updates.visits > 0) & (updates.node != ROOT)
    known = Updates(*(column[is_known] for column in updates))
    early = Updates(*(column[known.visits <= PRECISE_VISITS] for column in known))
    name = header.taken.get("reward", "")
    says_means, says_totals = bool(MEAN_NAMES.search(name)), bool(TOTAL_NAMES.search(name))
    if are_halves(early.reward) and len(early.reward):  # as means, if all games end alike
        if says_means or says_totals:
            return says_means
        if not known.reward.any() or has_grown(known):
            return False
        return bool(answer if (answer := by_paths(early)) is not None else by_sums(parent, known))
    if are_halves(early.reward * early.visits) and len(early.reward):
        return True
    is_long = early.visits.max(initial=0) > 5 * MANY_VISITS
    for test in (by_steps, by_paths) if is_long else (by_paths, by_steps):
        if (answer := test(early)) is not None:
            return answer
    if says_means or says_totals:
        return says_means
    if (answer := by_sums(parent, known)) is not None:
        return answer
    return bool(known.reward.any() and known.visits.max() >= MANY_VISITS and not has_grown(known))


def are_halves(values: Array) -> bool:
    return bool(np.allclose(2 * values, np.round(2 * values), rtol=0, atol=2e-3))


def one_result(updates: Updates) -> tuple[float, int]:
    """About its size, by the nodes with the fewest visits, and how many those are."""
    fewest = int(updates.visits[updates.reward != 0].min())
    return float(np.abs(updates.reward[updates.visits <= fewest + 1]).max()), fewest


def by_paths(updates: Updates) -> bool | None:
    """Read rightly, a node gains what the next on its path gains, or the opposite."""
    iteration, node, visits, value = (column[:5000] for column in updates)
    order = np.argsort(node, kind="stable")
    before = np.full(len(node), -1)
    before[order[1:]] = np.where(np.diff(node[order]) == 0, order[:-1], -1)
    is_counted = (visits > np.where(before < 0, 0, visits[before])) & (iteration > 0)
    is_pair = (np.diff(iteration) == 0) & (before[:-1] >= 0) & is_counted[:-1] & is_counted[1:]
    size = np.abs(value[before < 0]).max(initial=0)

    def misfits(totals: Array) -> int:
        gains = np.abs(totals - np.where(before < 0, 0, totals[before]))
        own, its = gains[:-1], gains[1:]
        errors = np.abs([own - its, own + its - 1, own + its - size]).min(axis=0)
        return int(np.sum(is_pair & (errors > 1e-3 * size)))

    as_means, as_totals = misfits(value * visits), misfits(value)
    is_clear = max(as_means, as_totals) > 10 * min(as_means, as_totals)
    return as_means < as_totals if is_clear else None


def by_steps(updates: Updates) -> bool | None:
    """Misread, a node's steps are N times smaller than a result, or N times larger."""
    order = np.argsort(updates.node, kind="stable")
    node, visits, value = updates.node[order], updates.visits[order], updates.reward[order]
    more = np.diff(visits)
    follows = (np.diff(node) == 0) & (more > 0) & (visits[1:] >= 3 * more) & (value[1:] != 0)
    if visits[1:][follows].max(initial=0) < MANY_VISITS:
        return None
    follows &= visits[1:] >= visits[1:][follows].max() / 2
    as_totals, as_means = (
        np.abs(np.diff(totals)[follows] / more[follows]).max() for totals in (value, value * visits)
    )
    size, fewest = one_result(updates)
    ratio = as_totals * as_means * fewest / size**2
    return None if 0.5 < ratio < 3 else bool(ratio < 1)


def by_sums(parent: Array, updates: Updates) -> bool | None:
    """A parent's total is about its children's, or the opposite: which reading fits far better?"""
    visits, value = np.zeros((2, len(parent)))
    visits[updates.node], value[updates.node] = updates.visits, updates.reward

    def below(values: Array) -> Array:
        return np.bincount(parent[1:], values[1:], len(parent))

    inner = np.flatnonzero((below(visits) >= 0.7 * visits) & (visits > 3))
    if np.count_nonzero((np.abs(value) + np.abs(below(value)))[inner]) < 2:
        return None

    size, _ = one_result(updates)

    def misfit(totals: Array) -> float:
        own, theirs = totals[inner] / visits[inner], below(totals)[inner] / below(visits)[inner]
        errors = np.abs([own - theirs, own + theirs, own + theirs - 1, own + theirs - size]).min(
            axis=0
        )
        return float(errors.sum() / (np.abs(own) + np.abs(theirs)).sum())

    as_means, as_totals = misfit(value * visits), misfit(value)
    is_clear = max(as_means, as_totals) > 3 * min(as_means, as_totals)
    return as_means < as_totals if is_clear else None


def has_grown(updates: Updates) -> bool:
    """Whether a node with many visits holds more than any with few, as a total soon does."""
    return bool(np.abs(updates.reward).max() > 1.3 * one_result(updates)[0])
