"""Ground truth for planning, as the player is sent it."""

import json

import pytest

from explainer.link import Link, preset_link
from explainer.player import truth_overlay
from explainer.player.truth_overlay import GroundTruth
from mcts import search

CORRIDOR = "game=gridworld&map=SFG&iterations=200"


def overlay(truth, url, **options):
    link = Link.from_url(url)
    return truth.overlay(link, search(link.line.state, link.settings), **options)


def test_the_values_are_numbers_that_follow_the_discount():
    truth = GroundTruth()
    for discount in (0.5, 0.9, 0.5):
        sent = json.loads(json.dumps(overlay(truth, f"{CORRIDOR}&discount={discount}")))
        waiting = dict.fromkeys(("left", "down", "up"), discount**2)
        assert sent["values"] == pytest.approx(waiting | {"right": discount})
        assert sent["note"] == f"Favours a best move from iteration {sent['from']} on"


def test_two_compared_searches_are_each_solved_once(monkeypatch):
    truth = GroundTruth()
    urls = [f"{CORRIDOR}&discount={discount}" for discount in (0.5, 0.9)]
    assert overlay(truth, urls[0], may_solve=False)["pending"]
    first = [overlay(truth, url)["values"] for url in urls]
    monkeypatch.delattr(truth_overlay, "action_values")
    assert [overlay(truth, f"{url}&c=3")["values"] for url in urls] == first


def test_pig_s_values_are_on_the_scale_of_the_rewards():
    truth, url = GroundTruth(), "game=pig&target=8&position=1+4&iterations=20"
    unit, signed = (overlay(truth, url + more)["values"] for more in ("", "&rewards=signed"))
    assert signed == pytest.approx({move: 2 * value - 1 for move, value in unit.items()})


def test_where_chance_moves_no_move_is_favoured():
    sent = overlay(GroundTruth(), f"{CORRIDOR}&slip=0.5&position=right")
    assert (set(sent["values"]), sent["from"], sent["note"]) == ({"a1", "b1"}, None, "")


def test_a_large_game_is_not_solved():
    sent = overlay(GroundTruth(), preset_link("pig", 2).changed(iterations=5).url())
    assert (sent["values"], sent["pending"]) == ({}, False)
    assert sent["note"] == "Not solved in 2 s or 100,000 states"
