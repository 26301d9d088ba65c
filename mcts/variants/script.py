"""Given choices in place of random ones, to follow a worked example from a course."""

from collections import deque
from collections.abc import Iterable

from games.state import State
from games.support.buffers import Ints
from games.support.dice import Dice, seeded
from games.support.validation import InputError, listing, quote, words


class ScriptedDice(Dice):
    """Plays the given moves and results in order, and at random once they run out."""

    root: State
    moves: deque[str]
    results: deque[float]

    def choose(self, moves: Ints, count: int) -> int:
        if not self.moves:
            return super().choose(moves, count)
        word = self.moves.popleft()
        named = {self.root.label(moves[i]).casefold(): moves[i] for i in range(count)}
        if word.casefold() not in named:
            raise InputError(f"The script has {quote(word)} where the choice is {listing(named)}.")
        return named[word.casefold()]

    def toss(self, results: tuple[float, ...]) -> float:
        return self.results.popleft() if self.results else super().toss(results)


def dice_for(root: State, seed: int, script: str, results: Iterable[float] = ()) -> Dice:
    moves, given = deque(words(script)), deque(results)
    if not moves and not given:
        return seeded(seed)
    dice = ScriptedDice(*seeded(seed))
    dice.root, dice.moves, dice.results = root, moves, given
    return dice
