import pytest

from explainer import arrivals as module
from explainer.arrivals import Arrivals
from explainer.player.route import wants_only_the_rest


class Clock:
    now = 100.0

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(module, "monotonic", lambda: clock.now)
    monkeypatch.setattr(module, "sleep", clock.sleep)
    return clock


@pytest.mark.parametrize(("visitors", "waited"), [(0, 0), (1, 1.25), (8, 3), (100, 10)])
def test_other_work_waits_for_every_first_picture_but_not_for_ever(clock, visitors, waited):
    arrivals = Arrivals()
    for _ in range(visitors):
        arrivals.note(0.25)
    arrivals.give_way(quiet=1, longest=10)
    assert clock.now == 100 + waited


def test_nothing_waits_for_those_who_came_long_ago(clock):
    arrivals = Arrivals()
    arrivals.note(0.25)
    clock.sleep(2)
    arrivals.give_way(quiet=1, longest=10)
    assert clock.now == 102


def test_a_change_does_not_give_way():
    assert wants_only_the_rest({"partial": {"key": 10}})
    assert not wants_only_the_rest({"partial": {"key": 10}, "change": {"c": 2}})
    assert not wants_only_the_rest({"partial": {}, "lacking": True})
    assert not wants_only_the_rest([])
