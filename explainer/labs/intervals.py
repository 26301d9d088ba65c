"""Estimates with 95% confidence intervals."""

import math
from collections.abc import Hashable, Iterable
from functools import lru_cache
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

Z = NormalDist().inv_cdf(0.975)
ROUNDING = 1e-24  # a variance this small means that the groups agree exactly


class Estimate(NamedTuple):
    """One sample says nothing about spread: `low` and `high` are then None."""

    value: float
    low: float | None
    high: float | None

    def differs_from(self, other: "Estimate") -> bool:
        """Whether the two intervals lie apart."""
        if self.low is None or self.high is None or other.low is None or other.high is None:
            return False
        return self.high < other.low or other.high < self.low

    def written(self, style: str = ",.1f") -> str:
        value, low, high = ("" if number is None else figure(number, style) for number in self)
        return value if low == high else f"{value} ({low} to {high})"


def figure(number: float, style: str) -> str:
    """As `format`, but with the digits that it takes to tell "few" from 0% and "most" from 100%."""
    text = format(number, style)
    if style.endswith("%") and 0 < number < 1 and float(text[:-1]) in (0, 100):
        return figure(number, f".{int(style[1:-1]) + 1}%")
    return text


def wilson(rate: float, trials: float) -> Estimate:
    """Wilson's score interval, which stays honest at 0% and 100%."""
    pull = Z * Z / trials
    centre = (rate + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
    return Estimate(rate, centre - reach if rate > 0 else 0.0, centre + reach if rate < 1 else 1.0)


def share(outcomes: ArrayLike, trials: Iterable[Hashable] | None = None) -> Estimate:
    """The mean of outcomes of 1 and 0. Draws, as ½, only make it cautious.

    `trials` says what happened in each. A repeat is no evidence, so the interval counts only the
    distinct ones. The mean counts all, as what happens most often must weigh most.
    """
    samples = np.asarray(outcomes, float)
    return wilson(float(samples.mean()), len(samples if trials is None else set(trials)))


def mean(samples: ArrayLike) -> Estimate:
    """Student's t interval."""
    return ratio(samples, np.ones(np.shape(samples)))


def ratio(totals: ArrayLike, counts: ArrayLike) -> Estimate:
    """Σ totals / Σ counts over independent groups, such as moves over positions, by game."""
    value, variance, groups = pooled(totals, counts)
    if groups < 2:
        return Estimate(value, None, None)
    reach = student(groups - 1) * math.sqrt(variance)
    return Estimate(value, value - reach, value + reach)


def grouped_share(successes: ArrayLike, trials: ArrayLike) -> Estimate:
    """A share whose trials come in groups that are alike, such as the runs on one tree.

    Wilson's interval for the number of independent trials that would vary as much (Kish's
    effective sample size), kept between the number of groups and the number of trials. The
    groups give only an estimate of that variance, so the number is cut until the interval is as
    wide as Student's (Korn and Graubard's adjustment).
    """
    rate, variance, groups = pooled(successes, trials)
    effective = float(groups)
    if variance > ROUNDING:
        effective = rate * (1 - rate) / variance * (Z / student(groups - 1)) ** 2
    return wilson(rate, min(max(effective, groups), float(np.sum(trials))))


def pooled(totals: ArrayLike, counts: ArrayLike) -> tuple[float, float, int]:
    """The ratio of the sums, its variance by the delta method, and the number of groups."""
    above, below = np.asarray(totals, float), np.asarray(counts, float)
    value, groups = float(above.sum() / below.sum()), len(above)
    squares = float(((above - value * below) ** 2).sum() / below.sum() ** 2)
    return value, squares * groups / max(groups - 1, 1), groups


@lru_cache(maxsize=1000)
def student(freedom: int) -> float:
    """The 97.5% point of Student's t. With t = √freedom · tan θ, θ has density cos^(freedom-1)."""
    edges = np.linspace(0, math.pi / 2, 20_001)
    area = np.cumsum(np.cos((edges[:-1] + edges[1:]) / 2) ** (freedom - 1))
    return math.sqrt(freedom) * math.tan(np.interp(0.95 * area[-1], area, edges[1:]))
