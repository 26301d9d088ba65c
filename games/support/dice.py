"""Every random choice of a search goes through one seeded source."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from games.state import Ints


class Dice(NamedTuple):
    generator: np.random.Generator

    def fraction(self) -> float:
        return self.generator.random()

    def below(self, limit: int) -> int:
        return int(self.generator.random() * limit)

    def choose(self, moves: Ints, count: int) -> int:
        """One of the first `count` moves."""
        return moves[self.below(count)]

    def toss(self) -> float:
        """A result for the first player, where there is no game to play out."""
        return float(self.below(2))


def seeded(seed: int) -> Dice:
    return Dice(np.random.Generator(np.random.PCG64(seed)))
