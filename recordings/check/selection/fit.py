"""Finding a formula, and the values of c, by which every chosen child had the best score."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from mcts.runner.storage import Array
from recordings.check.credits import Credits, Reading
from recordings.check.selection.choices import Choices, Comparisons
from recordings.check.selection.formulas import Score

SAMPLE = 6000  # comparisons that a formula must pass before it is tried on all
# Scores may be off by these shares of the scale: for rounding, and for noise that breaks ties.
EXACT, ROUGH = 1e-5, 2e-3
TWO_DECIMALS = 0.0101
ROOT_TWO = math.sqrt(2)
NAMED = {ROOT_TWO: "√2", 1 / ROOT_TWO: "1/√2", **{k * ROOT_TWO: f"{k}√2" for k in (2, 10, 100)}}


class Fit(NamedTuple):
    reading: Reading
    score: Score
    tolerance: float = EXACT
    least: float = 0.0  # c
    most: float = math.inf

    @property
    def c(self) -> float:
        """The simplest number that will do."""
        middle = (self.least + min(self.most, 2 * self.least + 1)) / 2
        rounded = [float(f"{middle:.{digits}g}") for digits in range(1, 12)]
        tried = 0.0, ROOT_TWO, 1.0, 2.0, 1 / ROOT_TWO, *rounded[:2], *NAMED, *rounded[2:]
        return next((c for c in tried if self.least <= c <= self.most), middle)


class Conflict(NamedTuple):
    """The first comparison after which no c is left, and the values that were left before it."""

    comparisons: Comparisons
    row: int
    earlier: Fit


class Fitter:
    def __init__(self, choices: Choices, chosen: Array, credits: Credits) -> None:
        self.choices, self.chosen, self.credits = choices, chosen, credits
        self.sample = choices.compare(choices.sample(chosen, SAMPLE))

    def limits(self, fit: Fit, comparisons: Comparisons) -> tuple[Array, Array]:
        low, high = self.credits.low, self.credits.high
        tolerance = fit.tolerance * max(high, -low)
        return comparisons.limits(fit.score, fit.reading.prefers_low, (low + high) / 2, tolerance)

    def narrow(self, fit: Fit, comparisons: Comparisons) -> Fit | Conflict:
        least, most = self.limits(fit, comparisons)
        least = np.fmax.accumulate(np.append(fit.least, least))
        most = np.fmin.accumulate(np.append(fit.most, most))
        row = int(np.searchsorted(least > most, True)) - 1
        fit = fit._replace(least=float(least[row]), most=float(most[row]))
        return fit if row == len(comparisons.choice) else Conflict(comparisons, row, fit)

    def on_all(self, fit: Fit) -> Fit | Conflict:
        for piece in self.choices.in_pieces(self.chosen):
            if isinstance(narrowed := self.narrow(fit, piece), Conflict):
                return narrowed
            fit = narrowed
        return fit

    def explain(
        self,
        readings: Sequence[Reading],
        scores: Sequence[Score],
        least: float = 0.0,
        tolerances: Sequence[float] = (EXACT, ROUGH),
    ) -> Fit | None:
        for tolerance, score, reading in product(tolerances, scores, readings):
            fit = self.narrow(Fit(reading, score, tolerance, least), self.sample)
            if isinstance(fit, Fit) and isinstance(found := self.on_all(fit), Fit):
                return found
        return None

    def latest_conflict(self, readings: Sequence[Reading], scores: Sequence[Score]) -> Conflict:
        """Where the last of these formulas fails. None of them may explain all the choices."""

        def lasts(fit: Fit) -> float:
            found = self.narrow(fit, self.sample)
            return math.inf if isinstance(found, Fit) else self.sample.iteration[found.row]

        best = max((Fit(reading, score) for score, reading in product(scores, readings)), key=lasts)
        conflict = self.on_all(best)
        assert isinstance(conflict, Conflict)
        return conflict

    def against(self, fit: Fit) -> Iterator[tuple[Comparisons, Array]]:
        """All the comparisons, with the rows that go against a formula at its own c."""
        for piece in self.choices.in_pieces(self.chosen):
            least, most = self.limits(fit, piece)
            yield piece, np.flatnonzero((least > fit.c) | (most < fit.c))
