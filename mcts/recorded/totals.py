"""Whether a program's nodes hold totals or means."""

import numpy as np

from mcts.recorded.run import Header, Updates
from mcts.runner.storage import Array


def holds_means(header: Header, parent: Array, updates: Updates) -> bool:
    """`updates` has the rewards as the program holds them."""
    if header.values:
        return header.values == "means"
    known = ~np.isnan(updates.reward)
    values, visits = updates.reward[known], updates.visits[known]
    return not are_halves(values) and are_halves(values * visits)


def are_halves(values: Array) -> bool:
    return bool(np.allclose(2 * values, np.round(2 * values), rtol=0, atol=1e-3))
