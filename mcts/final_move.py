"""The final move."""

import math

import numpy as np

from games.state import DRAW, UNDECIDED
from mcts.settings import Settings
from mcts.tree import ROOT, Tree


def tie_order(settings: Settings, count: int) -> list[int]:
    """A rank for each root move. It has its own stream, so it is the same at every iteration."""
    if settings.ties == "first":
        return list(range(count, 0, -1))
    return [int(rank) for rank in np.random.default_rng([settings.seed, 1]).permutation(count)]


def final_child(tree: Tree, settings: Settings) -> int:
    """A proven win, else the most visits or the best mean. Proven losses come last."""
    children = tree.children(ROOT)
    player, ranks = tree.mover[children[0]], tie_order(settings, len(children))
    by_mean = settings.final == "mean" or settings.selection == "flat"

    def mean(child: int) -> float:
        return tree.reward[child] / tree.visits[child] if tree.visits[child] else -math.inf

    def merit(child: int) -> tuple[float, ...]:
        visits, prior = tree.visits[child], tree.prior[child] if len(tree.prior) else 0
        counts = (mean(child), visits) if by_mean else (visits, mean(child))
        return *counts, prior, ranks[child - children.start]

    def best(proof: int) -> int | None:
        return max((c for c in children if tree.proof[c] == proof), key=merit, default=None)

    win, unproven, draw = best(player), best(UNDECIDED), best(DRAW)
    # Visits to a proven draw stop, so it is compared by value.
    if unproven and draw and mean(unproven) <= (0.0 if settings.rewards == "signed" else 0.5):
        unproven = None
    return win or unproven or draw or max(children, key=merit)
