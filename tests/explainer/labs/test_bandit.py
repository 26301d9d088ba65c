import math
from itertools import islice

import numpy as np
import pytest
from scipy import stats

from explainer.labs.bandit import experiment as bandit

CHANCES = (0.2, 0.5, 0.8)


def test_each_pull_takes_a_highest_upper_bound():
    wins, pulls = [0, 0, 0], [0, 0, 0]
    for t, pull in enumerate(islice(bandit.play(CHANCES, math.sqrt(2), 5), 2000)):
        bounds = [
            w / n + math.sqrt(2 * math.log(t) / n) if n else math.inf
            for w, n in zip(wins, pulls, strict=True)
        ]
        assert [sum(terms) for terms in pull.terms] == pytest.approx(bounds)
        assert bounds[pull.machine] == pytest.approx(max(bounds))
        wins[pull.machine] += pull.payout
        pulls[pull.machine] += 1
    for chance, won, tried in zip(CHANCES, wins, pulls, strict=True):
        assert stats.binomtest(won, tried, chance).pvalue > 0.001


def test_regret_is_the_expected_payout_lost():
    last = bandit.LAB.read({"chances": CHANCES, "pulls": 300, "runs": 20}).run().rows[-1]
    for name, c in (("ucb1", math.sqrt(2)), ("greedy", 0)):
        lost = [
            sum(0.8 - CHANCES[pull.machine] for pull in islice(bandit.play(CHANCES, c, seed), 300))
            for seed in range(20)
        ]
        expected = stats.ttest_1samp(lost, 0).confidence_interval()
        assert last[name] == pytest.approx((np.mean(lost), *expected), rel=1e-5)
    assert last["uniform"].value == pytest.approx(300 * 0.3)
    # Theorem 1 of Auer, Cesa-Bianchi and Fischer (2002)
    assert last["ucb1"].high < sum(8 * math.log(300) / gap + 4.3 * gap for gap in (0.3, 0.6))


def test_a_small_regret_has_two_significant_digits():
    report = bandit.LAB.read({"chances": "0.49 0.5", "pulls": 60}).run()
    ucb = report.rows[-1]["ucb1"]
    assert f"regret is {ucb.value:.2f} ({ucb.low:.2f} to {ucb.high:.2f})" in report.answer
    assert "and 0.30 for uniform play" in report.answer  # 30 pulls that each lose 0.01
