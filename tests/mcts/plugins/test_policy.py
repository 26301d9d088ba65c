import numpy as np
import pytest

from explainer.comparison import first_difference
from games import position
from games.state import UNDECIDED
from mcts import Settings, search
from mcts.plugins.files import load_plugin
from tests.plug_ins import GREEDY, write_plug_in  # noqa: F401

GAMES = {
    "tic-tac-toe": position("tic-tac-toe"),
    "go": position("go", size=5),
    "pig": position("pig", target=10),
    "gridworld": position("gridworld", map="SFG/FHF", slip=0.2),
}


@pytest.mark.parametrize("state", GAMES.values(), ids=GAMES)
def test_a_policy_that_draws_a_move_gives_the_built_in_rollouts(state):
    settings = Settings(iterations=30, seed=3, cutoff=500)
    own = search(state, settings, rollout=lambda state, moves, dice: dice.choice(moves))
    assert first_difference(search(state, settings), own) is None


@pytest.mark.parametrize(
    "answer", [lambda s, m: m, lambda s, m: s.name(m), lambda s, m: np.int64(m)]
)
def test_the_rollout_plays_what_the_policy_returns(answer):
    trace = search(
        position("connect-four"),
        Settings(iterations=7),
        rollout=lambda state, moves, dice: answer(state, moves[-1]),
    )
    for iteration in range(1, 8):
        _, expansion, simulation, _ = trace.events_of(iteration)
        state = position("connect-four", " ".join(expansion.path))
        for name in simulation.moves:
            assert name == state.name(state.moves()[-1])
            state = state.play(state.parse(name))
        assert state.winner() != UNDECIDED


@pytest.mark.parametrize("state", GAMES.values(), ids=GAMES)
def test_the_example_runs_on_any_game_and_its_seed_fixes_it(state):
    greedy = load_plugin(GREEDY).id
    one, again, other = (
        search(state, Settings(iterations=8, seed=seed, rollout=greedy, cutoff=12))
        for seed in (1, 1, 2)
    )
    assert first_difference(one, again) is None
    assert first_difference(one, other)


def test_the_example_mostly_takes_a_win():
    settings = Settings(iterations=1, force="c1", rollout=load_plugin(GREEDY).id)
    state = position("tic-tac-toe", "a1 b1 a2 b2")  # after c1, O wins at b3
    firsts = [
        search(state, Settings(**vars(settings) | {"seed": seed})).event(1, "simulation").moves[0]
        for seed in range(200)
    ]
    assert firsts.count("b3") / 200 == pytest.approx(0.8 + 0.2 / 4, abs=0.08)


def test_a_policy_can_take_over_in_the_middle_of_a_search():
    state, plain, calls = position("connect-four"), Settings(iterations=30), []

    def first(state, moves, dice):
        calls.append(state)
        return moves[0]

    settings = plain.changed_at(11, rollout=first).changed_at(21, rollout="random")
    trace = search(state, settings)
    assert first_difference(search(state, plain), trace) == 11
    assert len(calls) == sum(len(trace.rollout(iteration)) for iteration in range(11, 21))
