"""How large one player's returns are, so that values of c and colours can fit them."""

import math

import numpy as np

from mcts.trace.any_trace import AnyTrace
from mcts.trace.replay import credits
from mcts.trace.trace import Trace

FIRST_ITERATIONS = 2000  # they tell the scale, which then stays as the search goes on
BUSIEST_NODES = 200


def reward_scale(trace: AnyTrace) -> float:
    """The power of ten that is nearest to the spread of the returns. For two players it is 1.

    It is below 1 only if the returns themselves are small.
    """
    if not (isinstance(trace, Trace) and trace.state.has_one_player and trace.iterations):
        return 1.0
    *_, at_root = credits(trace, np.arange(min(trace.iterations, FIRST_ITERATIONS)))
    visits, reward = np.asarray(trace.start.visits), np.asarray(trace.start.reward)
    returns = np.append(at_root.amounts, reward[visits > 0] / visits[visits > 0])
    largest = np.abs(returns).max()
    spread = np.ptp(returns) if np.ptp(returns) > 1e-9 * largest else largest
    spread = max(spread, min(largest, 1))
    return 10.0 ** min(max(round(math.log10(spread)), -4), 5) if spread else 1.0


def range_of_means(trace: Trace) -> tuple[float, float]:
    """The lowest and the highest Q/N among the most visited nodes."""
    visits, reward = np.asarray(trace.nodes.visits), np.asarray(trace.nodes.reward)
    busiest = np.argpartition(-visits, min(BUSIEST_NODES, len(visits) - 1))[: BUSIEST_NODES + 1]
    visited = busiest[visits[busiest] > 0]
    means = reward[visited] / visits[visited]
    return (means.min(), means.max()) if len(means) else (0.0, 0.0)
