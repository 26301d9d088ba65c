"""The latest examples from self-play, handed out in random batches."""

import numpy as np

from mcts.network.model import Examples
from mcts.network.recipes import Symmetry


def joined(parts: list[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))


class Memory:
    def __init__(self, window: int, symmetries: list[Symmetry]) -> None:
        self.window = window
        self.kept: list[Examples] = []  # one table, once there is any
        # Both planes of the features turn alike, and who moves stays last.
        self.feature_orders = np.array(
            [[*cells, *(cells + len(cells)), 2 * len(cells)] for cells, _ in symmetries]
        )
        self.move_orders = np.array([moves for _, moves in symmetries])

    def add(self, games: list[Examples]) -> None:
        self.kept = [Examples(*(column[-self.window :] for column in joined(self.kept + games)))]

    def batch(self, size: int, generator: np.random.Generator) -> Examples:
        """Each position is turned or mirrored at random: the rules do not mind."""
        features, legal, shares, results = self.kept[0]
        rows = generator.integers(len(results), size=(size, 1))
        turns = generator.integers(len(self.move_orders), size=size)
        cells, moves = self.feature_orders[turns], self.move_orders[turns]
        return Examples(
            features[rows, cells], legal[rows, moves], shares[rows, moves], results[rows[:, 0]]
        )
