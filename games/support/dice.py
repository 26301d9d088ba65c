"""Every random choice of a search goes through one seeded source."""

from typing import NamedTuple

import numpy as np

from games.support.buffers import Floats, Ints


class Dice(NamedTuple):
    generator: np.random.Generator

    def fraction(self) -> float:
        return self.generator.random()

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but without, `limit`."""
        return int(self.generator.random() * limit)

    def choose(self, moves: Ints, count: int) -> int:
        """One of the first `count` moves."""
        return moves[self.below(count)]

    def weighted(self, weights: Floats, count: int) -> int:
        """An index below `count`, drawn in proportion to its weight."""
        total = 0.0
        for i in range(count):
            total += weights[i]
        left = self.fraction() * total
        for i in range(count - 1):
            left -= weights[i]
            if left < 0:
                return i
        return count - 1

    def toss(self, results: tuple[float, ...]) -> float:
        """One of `results`, where there is no game to play out."""
        return results[self.below(len(results))]


def seeded(seed: int) -> Dice:
    return Dice(np.random.Generator(np.random.PCG64(seed)))


def seed_for(*numbers: int) -> int:
    """A seed of its own for each run, game or move, whichever process gets it."""
    return int(np.random.SeedSequence([len(numbers), *numbers]).generate_state(1)[0])
