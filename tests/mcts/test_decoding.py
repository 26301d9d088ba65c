"""The accounts of model calls, against a model that counts the calls which it really gets."""

import pytest

from games import position
from games.sentence import GUIDED
from games.sentence.answers import Answers
from games.sentence.state import Sentence
from games.sentence.tokens import Token
from mcts import Settings, search
from mcts.decoding import best_of_n, comparison, contest, greedy
from mcts.reuse import subtree
from mcts.runner import Runner
from tests.games.sentence.models import remove_extra, use_toy_model
from visuals.player.contest import describe_contest

WORDS = ("owl", "hat", "tea", "fog", "map", "jam")
KINDS = [
    GUIDED,
    GUIDED | {"cutoff": 0},
    GUIDED | {"cutoff": 2, "force": "#2"},
    {},
    {"cutoff": 0},
    {"expansion": "all", "cutoff": 0},
    {"selection": "flat"},
]


@pytest.fixture
def model(monkeypatch):
    return use_toy_model(monkeypatch)


def fresh():
    return Sentence(Answers(WORDS))


def two_tokens():
    """Greedy writes "No.", and one sample in four is "Owl."."""
    stop = (Token(3, ".", 0.5),)
    first = (Token(1, "No", 0.6), Token(2, "Owl", 0.2))
    return Sentence(Answers(("owl",), {(): first, (1,): stop, (2,): stop}))


@pytest.mark.parametrize("kind", KINDS)
def test_the_search_s_calls_are_those_that_a_model_without_a_cache_gets(model, kind):
    counted = []
    for iterations in range(25):
        model.calls.clear()
        trace = search(fresh(), Settings(iterations=iterations, **kind))
        counted.append(len(model.calls))
    assert contest(trace).calls == counted


def test_a_reused_tree_brings_its_calls_along(model):
    first = search(fresh(), Settings(iterations=60, **GUIDED))
    name = first.summary()["best_move"]
    state, start = first.state.play(first.state.parse(name)), subtree(first, [name])
    trace = Runner(state, Settings(iterations=5, **GUIDED), start=start).finish()
    assert contest(trace).calls[0] == sum(map(bool, start.child_count)) > 1


@pytest.mark.parametrize("seed", range(5))
def test_best_of_n_spends_exactly_its_calls_and_a_smaller_budget_is_a_prefix(model, seed):
    entry = best_of_n(fresh(), 80, seed)
    assert len(model.calls) == entry.calls == (80 if entry.score < 1 else entry.results[-1].calls)
    for budget in range(80):
        within = [result for result in entry.results if result.calls <= budget]
        assert best_of_n(fresh(), budget, seed).results == within


def test_the_search_s_best_text_has_its_best_return(model):
    trace = search(fresh(), Settings(iterations=50, **GUIDED))
    held = contest(trace)
    returns = [trace.event(i, "backpropagation").rewards[0] for i in range(1, 51)]
    for iteration in range(1, 51):
        results = [each for each in held.search.results if each.calls <= held.calls[iteration]]
        assert results[-1].score >= max(returns[:iteration])
    assert held.search.score == max(returns)


def test_the_baselines_by_hand():
    assert greedy(two_tokens(), 2).results == [(2, "No.", 0.5)]
    assert greedy(two_tokens(), 1).results == []
    assert best_of_n(two_tokens(), 3, 0).results == [(2, "No.", 0.5), (3, "Owl.", 1)]
    lucky = sum(best_of_n(two_tokens(), 2, seed).results[0].score == 1 for seed in range(2000))
    assert lucky / 2000 == pytest.approx(1 / 4, abs=0.03)


def test_best_of_n_says_so_when_it_finds_nothing_new():
    state = two_tokens()
    entry = best_of_n(state._replace(answers=Answers(WORDS, state.answers.known)), 10, 0)
    assert (entry.calls, entry.until) == (3, 3)


def test_a_later_piece_asks_the_model_only_what_is_new(model):
    state = fresh()
    for iterations in (5, 10, 20):
        described = describe_contest(search(state, Settings(iterations=iterations, **GUIDED)))
    assert len(model.calls) == len(set(model.calls)) <= 2 * described["calls"][-1] + 20
    assert [entry["title"] for entry in described["entries"]] == ["Greedy", "Best of N", "Search"]
    for entry in described["entries"]:
        for name in ("calls", "score"):
            numbers = [result[name] for result in entry["results"]]
            assert numbers and numbers == sorted(set(numbers))


def test_a_baseline_ends_where_the_recording_does(monkeypatch):
    with monkeypatch.context() as patches:
        use_toy_model(patches)
        trace = search(fresh(), Settings(iterations=20, **GUIDED))
    remove_extra(monkeypatch)
    described = describe_contest(trace)
    _, sampled, searched = described["entries"]
    assert 0 < sampled["until"] < described["calls"][-1] and "until" not in searched
    assert all(result["calls"] <= sampled["until"] for result in sampled["results"])
    assert f"could not go on after {sampled['until']} calls" in comparison(trace).splitlines()[1]


def test_the_comparison_as_text():
    assert comparison(search(two_tokens(), Settings(iterations=2, ties="first"))).splitlines() == [
        "Greedy:    score 0.50 after 2 of 3 model calls: No.",
        "Best of N: score 1.00 after 3 of 3 model calls: Owl.",
        "Search:    score 1.00 after 3 of 3 model calls: Owl.",
    ]


def test_other_games_have_no_contest():
    trace = search(position("tic-tac-toe"), Settings(iterations=3))
    assert (describe_contest(trace), comparison(trace)) == (None, "")
