"""Maps as typed, and the rules against Gymnasium's FrozenLake."""

import json
import pickle
import random
from collections import Counter

import pytest

from explainer.link import Link
from games import InputError, position
from games.gridworld import GAME
from games.support.board import cell_name


def random_lake(seed):
    """A map, a slip and a step reward, and Gymnasium's environment for them."""
    lake = pytest.importorskip("gymnasium.envs.toy_text.frozen_lake")
    choices = random.Random(seed)
    columns, rows = choices.randint(2, 6), choices.randint(1, 5)
    letters = ["S", "G", *choices.choices("FFFFFFHHG", k=columns * rows - 2)]
    choices.shuffle(letters)
    lines = ["".join(letters[i : i + columns]) for i in range(0, len(letters), columns)]
    slip, step = choices.choice([0, 0.1, 0.5, 2 / 3, 1]), choices.choice([0, -0.04, -1])
    peer = lake.FrozenLakeEnv(
        desc=lines, success_rate=1 - slip, reward_schedule=(1 + step, step, step)
    )
    return position("gridworld", map=lines, slip=slip, step_reward=step), peer


def arrivals(state, action):
    """The probability of each (cell, reward, whether it ends), as a transition table has them."""
    after = state.play(action)
    steps = [(after, move) for move in after.moves()] if after.is_chance() else []
    found = {}
    for before, move in steps or [(state, action)]:
        reward = before.step_reward(move) + (state.step_reward(action) if steps else 0)
        key = before.play(move).agent_cell(), reward, not before.play(move).moves()
        assert key not in found
        found[key] = before.probability(move) if steps else 1
    return found


def merged(transitions):
    total = Counter()
    for probability, *arrival in transitions:
        total[tuple(arrival)] += probability
    return dict(+total)


@pytest.mark.parametrize("seed", range(40))
def test_every_transition_is_gymnasium_s(seed):
    start, peer = random_lake(seed)
    assert start.agent_cell() == peer.reset(seed=0)[0]
    for cell, letter in enumerate(peer.desc.ravel()):
        state = start._replace(cell=cell)
        assert bool(state.moves()) == (letter in b"SF")
        for action in state.moves():
            assert arrivals(state, action) == pytest.approx(merged(peer.P[cell][action]))
            assert state.play(action).is_chance() == state.has_chance == (start.slip > 0)


@pytest.mark.parametrize(
    "text",
    [
        "sff/fhg",
        " SFF / FHG /",
        "SFF FHG",
        "SFF\r\nFHG\r\n",
        "\ufeffS F F\nF H G",
        "S F F / F H G",
        "SFF, FHG",
        '["SFF", "FHG"]',
        "[\n    'SFF',\n    'FHG',\n]",
        "[“SFF”, “FHG”]",
        "[['S', 'F', 'F'], ['F', 'H', 'G']]",
        ["SFF", "FHG"],
    ],
)
def test_a_map_is_written_back_in_the_usual_form(text):
    assert GAME.read_options({"map": text})["map"] == "SFF/FHG"


def test_a_map_may_be_one_column():
    assert GAME.read_options({"map": ["S", "F", "G"]})["map"] == "S/F/G"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"map": ""}, "empty"),
        ({"map": "FF/FG"}, "no start"),
        ({"map": "SF/SG"}, "only one start, but has S on a1, a2"),
        ({"map": "SFF/FG"}, "row 1 has 3, and row 2 has 2"),
        ({"map": "S#/FG"}, "has '#'"),
        ({"map": "S" + "F" * 11 + "G"}, "13 wide and 1 high, but the limit is 12"),
        ({"map": "S/" + "F/" * 11 + "G"}, "1 wide and 13 high"),
        ({"map": "SF/FF"}, "never end"),
        ({"map": 7}, "map cannot be 7"),
        ({"slip": 1.5}, "slip cannot be 1.5"),
        ({"step_reward": "inf"}, "step_reward cannot be 'inf'"),
        ({"step_reward": float("nan")}, "step_reward cannot be nan"),
    ],
)
def test_bad_options_are_refused_in_one_line(options, cause):
    with pytest.raises(InputError, match=cause) as refused:
        position("gridworld", **options)
    assert "\n" not in str(refused.value)


@pytest.mark.parametrize(
    ("typed", "written"), [("2/3", "2/3"), (1 / 3, "1/3"), ("1/5", "0.2"), ("0.6667", "0.6667")]
)
def test_a_slip_reads_back_as_people_write_it(typed, written):
    link = Link.read({"game": "gridworld", "slip": typed})
    assert link.params()["slip"] == written
    assert Link.from_url(link.url()) == link == pickle.loads(pickle.dumps(link))
    assert json.loads(json.dumps(link.options))["slip"] == link.line.state.slip


def test_an_action_before_another_went_as_intended():
    assert GAME.line("Right left up", {"slip": 0.2}).text() == "right b1 left a1 up"
    assert GAME.line("right a2 down", {"slip": 0.2}).state.is_chance()
    with pytest.raises(InputError, match="Chance moves next: a2, a1"):
        GAME.line("right right", {"slip": 1})


def test_a_click_on_a_neighbour_plays_the_action_and_then_the_outcome():
    def clicks(state):
        return {state.name(m): [cell_name(c, 4) for c in state.clicks(m)] for m in state.moves()}

    state = position("gridworld", slip=0.2)
    assert clicks(state) == {"left": [], "down": ["a2"], "right": ["b1"], "up": []}
    assert clicks(state.play(state.parse("up"))) == {"a1": ["a1"], "b1": ["b1"]}
    assert [*map(state.direction, state.moves())] == [(-1, 0), (0, 1), (1, 0), (0, -1)]


def test_the_heuristic_heads_for_the_goal_and_shuns_holes():
    state = position("gridworld", "right")
    left, down, right, up = map(state.weight, state.moves())
    assert down < left == up < right
