"""Bad settings and limits: one line that names the cause, never a silent default or cap."""

import math
from dataclasses import fields

import pytest

from games import InputError, position
from mcts import Settings, search
from mcts.runner import Runner
from mcts.runner.limits import APP, CHANGES
from mcts.settings import KINDS, Change, read_settings
from tests.mcts.toys import Corridor

BAD = {
    "iterations": [-1, 1.5, "many", "", None, True, 10**7 + 1, "1,5"],
    "c": [-1, math.nan, math.inf, "nan", "", None, "1.4.1", 1j],
    "discount": [-0.1, 1.1, math.nan, ""],
    "seed": [-1, 2**64, 0.5, None],
    "rollout": ["fast", "", None],
    "selection": ["uct", 3],
    "expansion": ["some"],
    "solver": ["maybe", 2, None],
    "shortcuts": ["maybe"],
    "seconds": [-1, math.nan, 86_401],
    "rewards": ["zero-sum"],
    "final": ["robust"],
    "ties": ["last"],
    "logarithm": ["natural"],
    "cutoff": [-1, 2.5, 10_001],
    "rave_k": [0, math.inf],
    "priors": ["flat"],
    "noise": [1.1, -0.1],
    "mix": [2],
    "force": [4, None],
    "script": [["a1"]],
}


def test_every_setting_is_checked():
    assert set(BAD) == set(KINDS) == {field.name for field in fields(Settings)} - {"changes"}


@pytest.mark.parametrize(("name", "value"), [(n, v) for n, values in BAD.items() for v in values])
def test_a_bad_value_is_named_with_what_is_allowed(name, value):
    with pytest.raises(InputError) as error:
        Settings(**{name: value})
    assert str(error.value).startswith(f"{name} cannot be ")
    assert str(value) in str(error.value)
    assert "it must be" in str(error.value)


@pytest.mark.parametrize("value", ["a\nb" * 10_000, 10**400], ids=["text", "number"])
@pytest.mark.parametrize("name", KINDS)
def test_a_huge_value_gets_one_short_line(name, value):
    with pytest.raises(InputError) as error:
        Settings(**{name: value})
    assert len(str(error.value)) < 200
    assert "\n" not in str(error.value)


def test_values_as_people_type_them():
    typed = {"c": "1,4", "iterations": " 10,000 ", "rollout": "Decisive", "solver": "on"}
    assert read_settings(typed) == Settings(
        c=1.4, iterations=10_000, rollout="decisive", solver=True
    )


def test_the_defaults_are_plain_uct():
    plain = Settings(c=math.sqrt(2), rollout="random", selection="ucb1", expansion="one")
    assert Settings() == plain
    assert not plain.solver


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ({"speed": "1"}, "no setting 'speed'"),
        ({"changes": "5:c"}, "must read like"),
        ({"changes": "0:c:1"}, "iteration of a change cannot be '0'"),
        ({"changes": "5:c:-1"}, "c cannot be '-1'"),
        ({"changes": "5:solver:true"}, "'solver' cannot change mid-search"),
        ({"changes": ",".join(["5:c:1"] * (CHANGES + 1))}, f"at most {CHANGES}"),
    ],
)
def test_bad_text(texts, message):
    with pytest.raises(InputError, match=message):
        read_settings(texts)


@pytest.mark.parametrize("changes", [5, None, "5:c:1", [(5, "c")], [5]])
def test_changes_of_the_wrong_shape(changes):
    with pytest.raises(InputError, match="changes cannot be"):
        Settings(changes=changes)


@pytest.mark.parametrize("iteration", [0, "soon", None, 2.5])
def test_a_change_needs_an_iteration(iteration):
    with pytest.raises(InputError, match="iteration of a change"):
        Settings().changed_at(5, c=1).changed_at(iteration, c=2)


def test_a_change_replaces_later_ones_of_its_setting():
    settings = Settings(c=1).changed_at(10, c=2, ties="first").changed_at(20, c=3)
    assert [settings.at(i).c for i in (9, 10, 19, 20)] == [1, 2, 2, 3]
    assert settings.changed_at(5, c=4).changes == (Change(5, "c", 4), Change(10, "ties", "first"))
    assert settings.changed_at(10, c=1, ties="random") == Settings(c=1)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        (Settings(force="d4"), "'d4' is not a legal move"),
        (Settings().changed_at(900, force="d4"), "'d4' is not a legal move"),
        (Settings(script="b2 b2"), "The script has 'b2'"),
        (Settings(rollout="network"), "need a network"),
        (Settings(selection="puct", priors="network"), "need a network"),
        (Settings(mix=0.5), "need a network"),
    ],
)
def test_settings_that_do_not_fit_the_search(settings, message):
    with pytest.raises(InputError, match=message):
        search(position("tic-tac-toe"), settings)


def test_a_search_needs_a_state():
    with pytest.raises(InputError, match="needs a state"):
        search("tic-tac-toe")


@pytest.mark.parametrize(
    ("limit", "settings", "message"),
    [
        ({"nodes": 100}, {}, "limit of 100 nodes"),
        ({"plies": 100}, {}, "limit of 100 rollout moves"),
        ({"seconds": 1e-9}, {}, "limit of 1e-09 seconds"),
        ({}, {"seconds": 61}, "seconds cannot be 61.0.* to 60"),
    ],
)
def test_a_limit_is_stated_not_applied_in_silence(limit, settings, message):
    settings, limits = Settings(**{"iterations": 50_000} | settings), APP._replace(**limit)
    with pytest.raises(InputError, match=message):
        # It never compiles, and the time before compiling counts toward no limit.
        Runner(Corridor(2000), settings, limits=limits).finish()


@pytest.mark.parametrize("rollout", ["random", "decisive", "heuristic"])
def test_a_game_that_never_ends(rollout):
    with pytest.raises(InputError, match="does the game always end"):
        search(Corridor(-1), Settings(rollout=rollout))
