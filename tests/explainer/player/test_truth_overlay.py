"""Ground truth as the player is sent it."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from cachetools import LRUCache

from explainer.lessons.captions import caption_of
from explainer.lessons.shipped import find_lesson
from explainer.link import Link, preset_link
from explainer.player import truth_overlay
from explainer.player.truth_overlay import final_overlay
from mcts import search, slices
from mcts.truth import true_values

CORRIDOR = "game=gridworld&map=SFG&iterations=200"


@pytest.fixture(autouse=True)
def nothing_solved(monkeypatch):
    monkeypatch.setattr(truth_overlay, "solutions", LRUCache(truth_overlay.SOLVED))
    monkeypatch.setattr(truth_overlay, "solvers", LRUCache(truth_overlay.UNDER_WAY))


@pytest.fixture
def busy_machine(monkeypatch):
    """A tenth of a second passes at each look at the clock."""
    monkeypatch.setattr(slices, "perf_counter", count(step=0.1).__next__)


def searched(url):
    link = Link.from_url(url)
    return link, search(link.line.state, link.settings)


def overlay(url):
    return final_overlay(*searched(url))


def test_the_values_are_numbers_that_follow_the_discount():
    for discount in (0.5, 0.9, 0.5):
        sent = json.loads(json.dumps(overlay(f"{CORRIDOR}&discount={discount}")))
        waiting = dict.fromkeys(("left", "down", "up"), discount**2)
        assert sent["values"] == pytest.approx(waiting | {"right": discount})
        assert sent["note"] == f"Favours a best move from iteration {sent['from']} on"


def test_two_compared_searches_are_each_solved_once(monkeypatch):
    urls = [f"{CORRIDOR}&discount={discount}" for discount in (0.5, 0.9)]
    assert truth_overlay.overlay(*searched(urls[0]), may_solve=False)["pending"]
    first = [overlay(url)["values"] for url in urls]
    monkeypatch.delattr(truth_overlay, "solve")
    assert [overlay(f"{url}&c=3")["values"] for url in urls] == first


def test_pig_s_values_are_on_the_scale_of_the_rewards():
    url = "game=pig&target=8&position=1+4&iterations=20"
    unit, signed = (overlay(url + more)["values"] for more in ("", "&rewards=signed"))
    assert signed == pytest.approx({move: 2 * value - 1 for move, value in unit.items()})


def test_where_chance_moves_no_move_is_favoured():
    sent = overlay(f"{CORRIDOR}&slip=0.5&position=right")
    assert (set(sent["values"]), sent["from"], sent["note"]) == ({"a1", "b1"}, None, "")


def test_a_large_game_is_not_solved():
    sent = overlay(preset_link("pig", 2).changed(iterations=5).url())
    assert (sent["values"], sent["pending"]) == ({}, False)
    assert sent["note"] == "Not solved in 100,000 states"


def test_on_a_busy_machine_the_picture_has_the_values_of_the_caption(busy_machine):
    stop = find_lesson("planning").stops[9]
    link, trace = searched(stop.link.url())
    assert truth_overlay.overlay(link, trace)["pending"]
    values = final_overlay(link, trace)["values"]
    assert f"worth {values['roll']:.2f} and holding {values['hold']:.2f}" in caption_of(stop)


def test_a_game_is_solved_or_not_by_its_nodes_alone(busy_machine, monkeypatch):
    link, trace = searched("game=tic-tac-toe&iterations=5")
    assert list(final_overlay(link, trace)["values"].values()) == ["draw"] * 9
    truth_overlay.solutions.clear()
    monkeypatch.setattr(type(trace.state), "truth_nodes", 20)
    assert final_overlay(link, trace)["note"] == "Not solved in 20 nodes"


def test_a_class_solves_a_position_once(busy_machine, monkeypatch):
    begun, solve_problem = [], truth_overlay.solve_problem
    monkeypatch.setattr(
        truth_overlay, "solve_problem", lambda *given: begun.append(1) or solve_problem(*given)
    )
    link, trace = searched(f"{CORRIDOR}&slip=0.5&discount=0.9")
    with ThreadPoolExecutor(30) as students:
        sent = list(students.map(final_overlay, [link] * 30, [trace] * 30))
    assert sent[0]["values"]
    assert (sent, begun) == (sent[:1] * 30, [1])


def test_a_solver_that_was_interrupted_starts_afresh(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(truth_overlay, "solve_problem", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            overlay(CORRIDOR)
    assert overlay(CORRIDOR)["values"]["right"] == 1


@pytest.mark.slow
@pytest.mark.numba
def test_the_hardest_preset_that_has_true_values_fits_its_budget():
    state = preset_link("hex", 3).line.state
    assert true_values(state, state.truth_nodes, wait_for_compiler=True)


def test_a_browser_names_its_own_limit(monkeypatch):
    monkeypatch.setattr(truth_overlay.limits, "TRUTH_NODES", 100)
    note = overlay("game=tic-tac-toe&iterations=5")["note"]
    assert note == "Not solved in 100 nodes, a browser's limit"
    assert overlay("game=tic-tac-toe&position=XX..O....&iterations=5")["values"]
