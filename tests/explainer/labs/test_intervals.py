import numpy as np
import pytest
from scipy import stats

from explainer.labs import intervals
from explainer.labs.intervals import Estimate


@pytest.mark.parametrize(("hits", "runs"), [(0, 1), (1, 1), (0, 50), (7, 50), (50, 50), (1, 999)])
def test_a_share_has_wilsons_interval(hits, runs):
    expected = stats.binomtest(hits, runs).proportion_ci(method="wilson")
    assert intervals.share(np.arange(runs) < hits) == pytest.approx((hits / runs, *expected))


@pytest.mark.parametrize("count", [2, 3, 10, 200, 1000])
def test_a_mean_has_students_interval(count):
    samples = np.random.default_rng(count).exponential(size=count)
    expected = stats.ttest_1samp(samples, 0).confidence_interval()
    assert intervals.mean(samples) == pytest.approx((samples.mean(), *expected), rel=1e-5)


def test_one_sample_has_no_interval():
    assert intervals.mean([3]) == (3, None, None)
    assert not intervals.mean([3]).differs_from(Estimate(9, 8, 10))


def test_a_ratio_agrees_with_the_bootstrap():
    rng = np.random.default_rng(0)
    counts = rng.integers(5, 50, 400)
    totals = counts * rng.normal(counts / 5, 1)
    expected = stats.bootstrap(
        (totals, counts), lambda a, b, axis: a.sum(axis) / b.sum(axis), paired=True, rng=rng
    )
    estimate = intervals.ratio(totals, counts)
    assert estimate[1:] == pytest.approx(tuple(expected.confidence_interval), abs=0.02)


def test_grouped_shares_cover_the_truth_where_pooling_the_runs_does_not():
    rng, trials = np.random.default_rng(1), np.full(100, 50)
    grouped = pooled = 0
    for _ in range(1000):
        failures = rng.binomial(trials, rng.beta(0.2, 1.8, 100))  # a mean of 0.1
        _, low, high = intervals.grouped_share(failures, trials)
        grouped += low <= 0.1 <= high
        _, low, high = intervals.wilson(failures.sum() / trials.sum(), trials.sum())
        pooled += low <= 0.1 <= high
    assert 930 <= grouped <= 970
    assert pooled < 600


def test_no_failure_in_any_group_counts_only_the_groups():
    assert intervals.grouped_share([0] * 20, [200] * 20) == intervals.share([0] * 20)


def test_text():
    assert Estimate(0.5, 0.251, 0.75).written(".0%") == "50% (25% to 75%)"
    assert Estimate(2, 2, 2.0001).written() == Estimate(2, None, None).written() == "2.0"


@pytest.mark.parametrize("shape", [(2, 2), (2, 8), (10, 20)])
def test_five_groups_cover_the_truth_as_often_as_is_claimed(shape):
    rng, trials, truth = np.random.default_rng(2), np.full(5, 200), shape[0] / sum(shape)
    samples = rng.binomial(trials, rng.beta(*shape, (2000, 5)))
    estimates = (intervals.grouped_share(failures, trials) for failures in samples)
    assert 0.935 < np.mean([low <= truth <= high for _, low, high in estimates]) < 0.97


def test_the_ends_of_a_grouped_share_are_students_t_away():
    failures, trials = np.array([30, 50, 40, 70, 60]), np.full(5, 200)
    rate, *ends = intervals.grouped_share(failures, trials)
    for end in ends:  # Wilson's interval takes the spread at its end
        error = stats.sem(failures / trials) * np.sqrt(end * (1 - end) / (rate * (1 - rate)))
        assert abs(end - rate) / error == pytest.approx(2.7764, abs=1e-3)  # from a table, at 4


def test_groups_that_agree_exactly_count_only_as_groups():
    assert intervals.grouped_share([1] * 3, [49] * 3) == pytest.approx(intervals.wilson(1 / 49, 3))
    assert intervals.grouped_share([1], [49]) == pytest.approx(intervals.wilson(1 / 49, 1))


def test_only_none_is_written_as_0_and_only_all_as_100_percent():
    assert Estimate(0.996, 0.972, 0.99991).written(".0%") == "99.6% (97% to 99.99%)"
    assert Estimate(0, 0, 0.004).written(".0%") == "0% (0% to 0.4%)"
