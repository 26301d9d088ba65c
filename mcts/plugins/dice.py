"""The random numbers that a plug-in is given."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from games.support.dice import Dice

Item = TypeVar("Item")


class PlugInDice(Random):
    """The search's own dice, with the methods of Python's module `random`."""

    def __init__(self, dice: Dice, seed: int) -> None:
        super().__init__(seed)  # for `getrandbits`: all else comes from `random` below
        self.dice = dice

    def random(self) -> float:
        return self.dice.fraction()

    def below(self, limit: int) -> int:
        return self.dice.below(limit)

    def choice(self, seq: Sequence[Item]) -> Item:  # type: ignore[override]
        """The same draw as a built-in rollout makes."""
        return seq[self.below(len(seq))]
