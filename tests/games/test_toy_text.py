"""Gymnasium's environments, against the environments themselves."""

import json
import pickle
import random
import subprocess
import sys
from dataclasses import replace
from importlib import import_module

import pytest

from explainer.link import Link
from games import InputError, catalogue, position
from games.state import NO_CELL
from games.support.board import cell_name

gymnasium = pytest.importorskip("gymnasium")
IDS = ("FrozenLake-v1", "FrozenLake8x8-v1", "CliffWalking-v1", "CliffWalkingSlippery-v1", "Taxi-v4")


@pytest.fixture(autouse=True)
def closed_afterwards():
    yield
    catalogue.environments.clear()


@pytest.mark.parametrize("id", IDS)
def test_episodes_follow_the_environment_step_by_step(id):
    peer, choices = gymnasium.make(id).unwrapped, random.Random(0)
    for _ in range(5):
        state, names = position(f"gymnasium:{id}"), []
        assert state.observation == peer.reset(seed=0)[0]
        peer.np_random = gymnasium.utils.seeding.np_random(choices.randrange(1000))[0]
        while state.moves() and len(names) < 600:
            before, move = state, choices.choice(state.moves())
            observation, reward, ended, *_ = peer.step(move)
            if state.has_chance:
                names.append(state.name(move))
                state = state.play(move)
                assert sum(map(state.probability, state.moves())) == pytest.approx(1)
                assert len({*map(state.name, state.moves())}) == len(state.moves())
                (move,) = (
                    outcome
                    for outcome in state.moves()
                    if (state.play(outcome).observation, state.step_reward(outcome))
                    == (observation, reward)
                )
            names.append(state.name(move))
            assert state.step_reward(move) == reward
            state = state.play(move)
            assert (state.observation, not state.moves()) == (observation, ended)
            assert len(state.cells()) == len(before.board().centres)
        assert position(f"gymnasium:{id}", " ".join(names)) == state


@pytest.mark.parametrize("id", ["CliffWalking-v1", "Taxi-v4"])
def test_an_action_s_name_is_the_way_that_it_goes(id):
    state, choices, seen = position(f"gymnasium:{id}"), random.Random(1), set()
    centres = state.board().centres
    for _ in range(300):
        move = choices.choice(state.moves())
        before, state = state, state.play(move)
        if before.step_reward(move) == -1 and before.agent_cell() != state.agent_cell():
            (x, y), (to_x, to_y) = centres[before.agent_cell()], centres[state.agent_cell()]
            assert (to_x - x, to_y - y) == before.direction(move)
            assert before.clicks(move) == [state.agent_cell()] or id != "Taxi-v4"
            seen.add((before.name(move), before.direction(move)))
    assert dict(seen) == {"left": (-1, 0), "down": (0, 1), "right": (1, 0), "up": (0, -1)}


def test_the_lake_looks_like_the_gridworld():
    lake, grid = (
        position("gymnasium:FrozenLake-v1", "down"),
        position("gridworld", "down", slip=0.5),
    )
    assert (lake.board(), lake.cells()) == (grid.board(), grid.cells())
    assert {cell_name(lake.target(move), 4) for move in lake.moves()} == {"a1", "a2", "b1"}
    assert position("gymnasium:FrozenLake-v1").target(0) == NO_CELL


def test_a_fall_is_an_outcome_of_its_own():
    state = position("gymnasium:CliffWalkingSlippery-v1", "down")
    outcomes = {state.name(m): (state.probability(m), state.step_reward(m)) for m in state.moves()}
    assert outcomes == {"fall": (1 / 3, -100), "a4": (2 / 3, -1)}


def test_the_horizon_is_the_environment_s_limit_or_a_hundred():
    assert [position(f"gymnasium:{id}").horizon for id in IDS] == [100, 200, 100, 100, 200]


def test_a_link_may_spell_the_id_in_any_case():
    link = Link.from_url("game=Gymnasium:taxi-V4&position=up")
    assert link.game == "gymnasium:Taxi-v4" and catalogue.titles()[link.game] == "Taxi-v4"
    assert pickle.loads(pickle.dumps(link.line.state)) == link.line.state


@pytest.mark.parametrize(
    ("id", "cause"),
    [
        ("Blackjack-v1", "Blackjack-v1 has no transition table"),
        ("cartpole-v1", "CartPole-v1 has no transition table"),
        ("Taxi-v0", "no environment 'Taxi-v0'. Try FrozenLake-v1, .*Taxi-v4"),
        ("", "no environment ''"),
    ],
)
def test_other_ids_are_refused(id, cause):
    with pytest.raises(InputError, match=cause):
        position(f"gymnasium:{id}")


def test_an_id_cannot_name_a_module_to_import(tmp_path, monkeypatch):
    (tmp_path / "my_environments.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(InputError, match="no environment"):
        Link.from_url("game=gymnasium:my_environments:FrozenLake-v1")
    assert "my_environments" not in sys.modules


def test_the_missing_extra_is_named(monkeypatch):
    for name in [name for name in sys.modules if name.startswith("games.toy_text")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    with pytest.raises(InputError, match="extra gymnasium: install it with pip install"):
        position("gymnasium:Taxi-v4")


def test_the_command_searches_an_environment():
    command = "-m explainer search --game gymnasium:FrozenLake-v1 --iterations 40 --json"
    output = subprocess.check_output([sys.executable, *command.split()], timeout=120)
    moves = json.loads(output)["moves"]
    assert {row["move"] for row in moves} == {"left", "down", "right", "up"}
    assert sum(row["visits"] for row in moves) == 40


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        ({"kwargs": {"fickle_passenger": True}}, "fickle_passenger"),
        ({"additional_wrappers": (gymnasium.wrappers.Autoreset.wrapper_spec(),)}, "Autoreset"),
        ({"kwargs": {"fickle_passenger": False, "is_rainy": True}}, None),
    ],
)
def test_a_rule_that_the_table_leaves_out_is_refused(changes, rule, monkeypatch):
    spec = replace(gymnasium.registry["Taxi-v4"], id="Own-v0", **changes)
    monkeypatch.setitem(gymnasium.registry, spec.id, spec)
    monkeypatch.setattr(
        "games.toy_text.table_of", import_module("games.toy_text.table").Table
    )  # uncached
    if rule is None:
        assert position("gymnasium:Own-v0").has_chance
    else:
        with pytest.raises(InputError, match=f"its transition table leaves out {rule}"):
            position("gymnasium:Own-v0")
