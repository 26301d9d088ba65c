"""Connect Four positions whose values a perfect solver gave, and what searches make of them."""

from collections import Counter

import pytest

from games import position
from mcts import Settings
from mcts.runner import Runner

pytestmark = [pytest.mark.slow, pytest.mark.numba]


def searched(moves, iterations=5000, **settings):
    runner = Runner(position("connect-four", moves), Settings(iterations=iterations, **settings))
    runner.kernel.compile()
    return runner.finish()


def tally(moves, seeds, **settings):
    traces = (searched(moves, seed=seed, **settings) for seed in range(seeds))
    return Counter(trace.summary()["best_move"] for trace in traces)


def test_where_every_move_loses_the_seed_decides():
    assert tally("4435", 200, c=0.35) == {"4": 107, "5": 57, "3": 35, "1": 1}


@pytest.mark.parametrize(
    ("moves", "only_win", "c", "found"),
    [
        ("535545", "4", 0.7, 49),
        ("122466", "4", 0.7, 50),
        ("122466", "4", 1.414, 49),
        ("122466", "4", 2**0.5, 47),
        ("3444455425", "2", 0.7, 50),
        ("3444455425", "2", 2**0.5, 50),
    ],
)
def test_nearly_all_of_50_seeds_find_the_only_win(moves, only_win, c, found):
    assert tally(moves, 50, c=c)[only_win] == found


@pytest.mark.parametrize(("iterations", "found"), [(200, 1), (1000, 6), (5000, 20)])
def test_more_seeds_find_it_as_the_budget_grows(iterations, found):
    assert tally("535545", 20, c=0.7, iterations=iterations)["4"] == found


@pytest.mark.parametrize(
    ("moves", "favourite", "means"),
    [("535545", "7", {"7": 0.65, "4": 0.61}), ("3444455425", "3", {})],
)
def test_random_games_alone_favour_another_move(moves, favourite, means):
    trace = searched(moves, 70_000, selection="flat")
    assert trace.summary()["best_move"] == favourite
    for move, mean in means.items():
        child = trace.tree().children[move]
        assert child.reward / child.visits == pytest.approx(mean, abs=0.01)


def test_seed_1_leaves_7_for_good_once_red_has_found_6():
    trace = searched("535545", c=0.7, seed=1)
    moments = (1067, *range(1068, 1200), *range(1200, 5001, 20))
    before, *after = (trace.after(n, n).summary()["best_move"] for n in moments)
    assert before == "7" and set(after) == {"4"}
    seven = trace.root(1067, 1067).children["7"]
    assert seven.children["6"].visits > seven.visits / 2
