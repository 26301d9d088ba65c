"""The runs of "How sure is it?", against separate searches."""

from collections import Counter

import pytest

from explainer.launch import OPENING
from explainer.link import Link
from explainer.player import questions
from explainer.player.answer import answer
from explainer.player.cache import SharedSearches
from explainer.player.shown import Searches
from explainer.searches import trace_of


def ask(params, searches=None, **question):
    request = {"link": params, "question": {"about": "repeats", **question}}
    return answer(request, searches or Searches())


def all_runs(link, searches=None, side=0):
    runs = []
    while len(runs) < 20:
        piece = ask(link.params(), searches, side=side, done=len(runs))
        runs += piece["runs"]
    return piece["budgets"], runs


@pytest.mark.parametrize(
    "query",
    [
        "game=tic-tac-toe&seed=77&iterations=50",
        "game=tic-tac-toe&position=XX..O....&solver=true&iterations=100",
        "game=tic-tac-toe&selection=rave&iterations=25",
        "game=tic-tac-toe&selection=puct&network=shipped&noise=0.25&iterations=5",
        "game=tic-tac-toe&position=X...O...X&algorithm=alpha-beta&order=random&iterations=1000",
        "game=connect-four&selection=flat&final=mean&iterations=25",
        "game=connect-four&changes=5:force:2,15:force:&iterations=25",
        "game=nim&iterations=50",
        "game=hex&size=3&iterations=25",
        "game=othello&cutoff=4&iterations=10",
        "game=go&size=5&cutoff=4&iterations=10",
        "game=chess&cutoff=1&iterations=5",
        "game=p-game&iterations=25",
        "game=pig&target=10&position=roll+4&iterations=25",
        "game=gridworld&map=SFG/FHF&slip=0.2&iterations=25",
        "game=tree&iterations=25",
    ],
)
def test_each_run_has_the_move_of_a_separate_search(query):
    link = Link.from_url(query)
    budgets, runs = all_runs(link)
    assert budgets[-1] == link.settings.iterations
    assert [run["seed"] for run in runs] == list(range(20))
    for run in runs:
        separate = [trace_of(link.changed(seed=run["seed"], iterations=n)) for n in budgets]
        assert run["moves"] == [trace.summary()["best_move"] for trace in separate]
        assert run["key"] == link.changed(seed=run["seed"]).search_key()


@pytest.mark.slow
def test_the_opening_is_found_by_1_6_and_20_runs():
    budgets, runs = all_runs(Link.from_url(OPENING), SharedSearches())
    assert budgets == [200, 1000, 5000]
    assert [Counter(run["moves"][row] for run in runs)["4"] for row in range(3)] == [1, 6, 20]


def test_a_search_on_a_kept_tree_is_repeated_with_the_searches_before_it():
    link = Link.from_url("position=b2+a1&reuse=0&iterations=30")
    for run in all_runs(link)[1]:
        assert run["moves"][-1] == trace_of(link.changed(seed=run["seed"])).summary()["best_move"]


def test_each_compared_search_has_its_own_runs():
    link = Link.from_url("c=0&b.c=3&b.iterations=50&iterations=25")
    assert all_runs(link, side=1) == all_runs(Link.from_url("c=3&iterations=50"))


def test_runs_that_chance_does_not_change_are_known():
    def distinct(query):
        return len({run["checksum"] for run in all_runs(Link.from_url(query))[1]})

    assert distinct("position=X...O...X&algorithm=alpha-beta") == 1
    assert distinct("position=X...O...X&iterations=20") == 20


def test_a_request_without_time_brings_one_run(monkeypatch):
    monkeypatch.setattr(questions, "SECONDS", -1)
    assert [run["seed"] for run in ask({"iterations": "5"}, done=7)["runs"]] == [7]


@pytest.mark.parametrize(
    ("params", "question", "cause"),
    [
        ({"position": "XXXOO...."}, {}, "No player has a move"),
        ({"game": "pig", "position": "roll"}, {}, "No player has a move"),
        ({"recording": "program-a"}, {}, "cannot change a recording"),
        ({}, {"side": 1}, "side"),
        ({}, {"done": 21}, "done"),
        ({}, {"about": "other"}, "A question"),
    ],
)
def test_what_cannot_be_repeated_is_refused_by_name(params, question, cause):
    assert cause in ask(params, **question)["error"]
