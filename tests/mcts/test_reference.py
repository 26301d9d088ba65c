"""The engine against an independent textbook MCTS: every choice, count and score."""

import random
from dataclasses import replace

import pytest

from games import position
from mcts import Settings, search
from tests.mcts.reference import replay
from tests.mcts.toys import Tangle

STATES = {
    "tic-tac-toe X": position("tic-tac-toe"),
    "tic-tac-toe O": position("tic-tac-toe", "X...O...X"),
    "connect-four Blue": position("connect-four", "4455"),
    "connect-four Red": position("connect-four", "4142436"),
    "nim Blue": position("nim", piles="2 3 4"),
    "nim Red": position("nim", "a1", piles=9),
    "double moves": Tangle(7, 7),
    "double moves, second": Tangle(10, 7, 1),
}
SELECTIONS = ("ucb1", "rave", "puct", "flat")


@pytest.mark.parametrize("solver", ["off", "on", "shortcuts"])
@pytest.mark.parametrize("rewards", ["unit", "signed"])
@pytest.mark.parametrize("expansion", ["one", "all"])
@pytest.mark.parametrize("selection", SELECTIONS)
def test_every_rule(selection, expansion, rewards, solver):
    settings = Settings(
        iterations=40,
        selection=selection,
        expansion=expansion,
        rewards=rewards,
        solver=solver != "off",
        shortcuts=solver == "shortcuts",
        rave_k=30,
        priors="heuristic",
    )
    for seed, state in enumerate(STATES.values()):
        replay(search(state, replace(settings, seed=seed)), every=79)


@pytest.mark.parametrize("selection", SELECTIONS)
def test_the_tree_after_every_single_event(selection):
    settings = Settings(iterations=30, selection=selection, solver=True, expansion="all")
    replay(search(STATES["tic-tac-toe O"], settings), every=1)


def changeable(dice, state):
    return {
        "c": dice.choice([0, 0.3, 1.4, 5]),
        "rollout": dice.choice(["random", "decisive", "heuristic"]),
        "cutoff": dice.choice([None, None, 0, 3]),
        "ties": dice.choice(["random", "first"]),
        "logarithm": dice.choice(["parent", "root"]),
        "rave_k": dice.choice([1, 50, 1000]),
        "force": dice.choice(["", "", state.name(dice.choice(state.moves()))]),
    }


@pytest.mark.parametrize("seed", range(80))
def test_random_settings_that_change_mid_search(seed):
    dice = random.Random(seed)
    state = dice.choice(list(STATES.values()))
    settings = Settings(
        iterations=70,
        seed=seed,
        selection=dice.choice(SELECTIONS),
        expansion=dice.choice(["one", "all"]),
        rewards=dice.choice(["unit", "signed"]),
        priors=dice.choice(["uniform", "heuristic"]),
        solver=dice.random() < 0.5,
        shortcuts=dice.random() < 0.5,
        **changeable(dice, state),
    )
    for iteration in sorted(dice.sample(range(1, 70), 3)):
        settings = settings.changed_at(iteration, **changeable(dice, state))
    replay(search(state, settings), every=53)


@pytest.mark.parametrize("wrong", [{"c": 1.0}, {"logarithm": "root"}, {"rewards": "signed"}])
def test_the_textbook_notices_another_search(wrong):
    trace = search(STATES["tic-tac-toe X"], Settings(iterations=100))
    replay(trace, every=1000)
    trace.settings.__dict__.update(wrong)
    with pytest.raises(AssertionError):
        replay(trace, every=1000)
