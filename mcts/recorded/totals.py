"""Whether a program's nodes hold totals or means."""

import re

import numpy as np

from mcts.recorded.run import Header, Updates
from mcts.runner.storage import Array
from mcts.tree import ROOT

MEAN_NAMES = re.compile("mean|average|avg|rate", re.IGNORECASE)
TOTAL_NAMES = re.compile("total|sum|wins|count|^_*w$", re.IGNORECASE)


def holds_means(header: Header, parent: Array, updates: Updates) -> bool:
    """`updates` has the rewards as the program holds them. The name decides if they cannot."""
    if header.values:
        return header.values == "means"
    is_known = ~np.isnan(updates.reward) & (updates.visits > 0) & (updates.node != ROOT)
    known = Updates(*(column[is_known] for column in updates))
    is_early = known.visits <= 100  # before rounding hides anything
    values, visits = known.reward[is_early], known.visits[is_early]
    name = header.taken.get("reward", "")
    if are_halves(values) != are_halves(values * visits):
        return not are_halves(values) or bool(MEAN_NAMES.search(name))
    for test in (by_steps(known), by_sums(parent, known)):
        if test is not None and not are_halves(values):
            return test
    if MEAN_NAMES.search(name) or TOTAL_NAMES.search(name):
        return bool(MEAN_NAMES.search(name))
    return not are_halves(values) and by_size(known)


def are_halves(values: Array) -> bool:
    return bool(np.allclose(2 * values, np.round(2 * values), rtol=0, atol=2e-3))


def by_steps(updates: Updates) -> bool | None:
    """A mean moves less and less as its visits grow, and a total does not."""
    order = np.argsort(updates.node, kind="stable")
    node, visits, value = updates.node[order], updates.visits[order], updates.reward[order]
    follows = (np.diff(node) == 0) & (np.diff(visits) > 0) & (visits[1:] >= 3 * np.diff(visits))
    moves = (np.abs(np.diff(value)) / np.maximum(np.diff(visits), 1))[follows]
    first = np.abs(value[visits == visits.min(initial=2**30)])
    if len(moves) < 5 or not moves.any():
        return None
    # For a total, a move is a result. For a mean, it is at most the results' range over N.
    size = max(first.max(), np.abs(value / visits).max())
    if np.abs(value).max() > 3 * size + 3 * moves.max():
        return False
    extent = np.ptp(np.append(value[visits <= 2 * visits.min()], 0))
    return None if np.max(moves * visits[1:][follows]) > 3 * extent else not is_growing(updates)


def is_growing(updates: Updates) -> bool:
    """Whether nodes with many visits hold more than those with few, which no mean can."""
    is_early = updates.visits <= 2 * updates.visits.min()
    size = np.abs(updates.reward)
    return bool(size[~is_early].max(initial=0) > 1.5 * size[is_early].max())


def by_sums(parent: Array, updates: Updates) -> bool | None:
    """A parent's total is about its children's, or the opposite, and so is its mean."""
    visits, value = np.zeros((2, len(parent)))
    visits[updates.node], value[updates.node] = updates.visits, updates.reward

    def below(values: Array) -> Array:
        return np.bincount(parent[1:], values[1:], len(parent))

    inner = np.flatnonzero(
        (below(visits) >= 0.75 * visits) & (below(visits > 0) > 1) & (visits > 3)
    )
    if len(inner) < 2:
        return None

    def misfit(totals: Array) -> float:
        own, theirs = totals[inner] / visits[inner], below(totals)[inner] / below(visits)[inner]
        errors = (own - theirs, own + theirs, own + theirs - 1)
        return float(np.min(np.abs(errors), axis=0).mean() / (np.abs(own).mean() + 1e-300))

    as_means, as_totals = misfit(value * visits), misfit(value)
    return (
        None if max(as_means, as_totals) <= 2 * min(as_means, as_totals) else as_means < as_totals
    )


def by_size(updates: Updates) -> bool:
    return updates.visits.max() > 4 * updates.visits.min() and not is_growing(updates)
