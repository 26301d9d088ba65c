from dataclasses import replace
from itertools import combinations

import pytest

from explainer.labs.compare.experiment import LAB, first_difference
from explainer.labs.searching import quick_search
from games import position
from mcts import Settings

VARIANTS = [
    {},
    {"c": 1.4},
    {"c": 0},
    {"rollout": "decisive"},
    {"selection": "rave"},
    {"selection": "puct"},
    {"selection": "flat"},
    {"expansion": "all"},
    {"solver": True},
    {"cutoff": 3},
    {"logarithm": "root"},
    {"iterations": 20},
    {"iterations": 0},
    {"changes": ((40, "rollout", "heuristic"),)},
]


@pytest.mark.parametrize("start", [("tic-tac-toe", "X...O...X"), ("connect-four", "4455")])
def test_it_is_the_first_iteration_whose_events_differ(start):
    base = Settings(iterations=80, seed=3)
    traces = [quick_search(position(*start), replace(base, **values)) for values in VARIANTS]
    told = [(trace, list(trace.events())) for trace in traces]
    for (a, of_a), (b, of_b) in combinations(told, 2):
        differing = (x.iteration for x, y in zip(of_a, of_b, strict=False) if x != y)
        assert first_difference(a, b) == first_difference(b, a) == next(differing, None)


def test_signed_rewards_with_twice_the_c_never_part():
    report = LAB.read({"iterations": 200, "a": "c=1", "b": "c=2 rewards=signed"}).run()
    assert report.extras["first_difference"] is None
    assert report.rows
    assert all(row["visits_a"] == row["visits_b"] for row in report.rows)
