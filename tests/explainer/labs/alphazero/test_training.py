from dataclasses import replace

import numpy as np
import pytest

from explainer.labs.alphazero import demonstration
from explainer.labs.alphazero.memory import Memory
from explainer.labs.alphazero.scoring import score_alone
from explainer.labs.alphazero.self_play import play_game
from explainer.labs.alphazero.training import Trainer
from games import InputError, position
from mcts.network.checkpoint import untrained
from mcts.network.model import Examples
from mcts.network.recipes import RECIPES
from mcts.runner.runner import Runner
from mcts.settings import Settings


@pytest.fixture
def short_rounds(monkeypatch):
    for game, recipe in RECIPES.items():
        monkeypatch.setitem(RECIPES, game, replace(recipe, games=2, simulations=5, reuse=4))


@pytest.mark.slow
def test_tic_tac_toe_is_learnt_from_nothing():
    trainer = Trainer(untrained("tic-tac-toe"))
    assert score_alone(trainer.checkpoint.network) < 0.7
    first, *_, last = (trainer.round() for _ in range(5))
    assert score_alone(trainer.checkpoint.network) > 0.9
    assert last.policy < first.policy
    assert last.value < first.value


@pytest.mark.parametrize("game", RECIPES)
def test_the_seed_fixes_the_training(game, short_rounds):
    def trained(seed):
        trainer = Trainer(untrained(game, seed=seed))
        trainer.round()
        assert (trainer.checkpoint.rounds, trainer.checkpoint.games) == (1, 2)
        return trainer.checkpoint.parameters.tobytes()

    assert trained(1) == trained(1) != trained(2)
    assert trained(1) != untrained(game, seed=1).parameters.tobytes()


def test_a_round_that_is_stopped_leaves_no_mark(short_rounds):
    stopped, whole = Trainer(untrained("tic-tac-toe")), Trainer(untrained("tic-tac-toe"))
    with pytest.raises(StopIteration):
        stopped.round(iter([None]).__next__)  # lets one game be played
    assert stopped.round() == whole.round()


@pytest.mark.parametrize("seed", range(5))
def test_examples_belong_to_the_player_to_move(seed):
    checkpoint, generator = untrained("hex", {"size": 3}), np.random.default_rng(seed)
    game = play_game(checkpoint.start, checkpoint.network, RECIPES["hex"], generator)
    # In Hex, whoever moves last has won.
    assert game.results[::-1].tolist() == [1 - i % 2 for i in range(len(game.results))]
    assert (game.legal == (game.features[:, :9] + game.features[:, 9:18] == 0)).all()
    assert not game.shares[~game.legal].any()
    np.testing.assert_allclose(game.shares.sum(axis=1), 1, rtol=1e-6)


@pytest.mark.parametrize("game", RECIPES)
def test_the_rules_respect_each_symmetry(game):
    start, generator = position(game), np.random.default_rng(0)
    symmetries, checked = RECIPES[game].symmetries(len(start.cells())), 0
    outputs = untrained(game).network.outputs
    for cells, moves in symmetries:
        if np.array(start.cells())[cells].tolist() != start.cells():
            continue  # half of Othello's swap the colours of the first four discs
        state = image = start
        while state.moves():
            here = {outputs[move]: move for move in state.moves()}
            there = {moves[outputs[move]]: move for move in image.moves()}
            assert here.keys() == there.keys() and len(here) == len(state.moves())
            output = generator.choice(list(here))
            state, image = state.play(here[output]), image.play(there[output])
            assert np.array(state.cells())[cells].tolist() == image.cells()
        assert state.winner() == image.winner()
        checked += 1
    assert checked == {"tic-tac-toe": 8, "connect-four": 2, "hex": 2, "othello": 4}[game]


def test_memory_keeps_the_latest_and_turns_boards_and_moves_alike():
    def example(result):  # my mark on a1, theirs on b1, and all visits on c1
        features = np.isin(np.arange(19), [0, 9 + 1, 18])
        return Examples(features[None], np.arange(9)[None] > 1, np.eye(9)[[2]], np.array([result]))

    memory = Memory(2, RECIPES["tic-tac-toe"].symmetries(9))
    memory.add([example(0), example(0.5)])
    memory.add([example(1)])
    features, legal, shares, results = memory.batch(200, np.random.default_rng(0))
    mine, theirs, move = (part.argmax(1) for part in (features[:, :9], features[:, 9:18], shares))
    assert set(results) == {0.5, 1}
    assert len(set(zip(mine, theirs, strict=True))) == 8
    assert (move - theirs == theirs - mine).all()
    assert (legal == ~(features[:, :9] | features[:, 9:18])).all()
    assert features[:, 18].all()


@pytest.mark.parametrize("game", ["go", "chess", "nim", "p-game"])
def test_other_games_are_refused(game):
    with pytest.raises(InputError, match=r"cannot learn .*, only tic-tac-toe, connect-four, hex"):
        untrained(game)


def test_without_numba_the_full_scores_follow_the_training(short_rounds, uncompiled, monkeypatch):
    monkeypatch.setattr(demonstration, "score_with_search", lambda net, **_: score_alone(net))
    network = untrained("tic-tac-toe").network
    Runner(position("tic-tac-toe"), Settings(), network=network).kernel.compile()  # to no effect
    reports = list(demonstration.demonstrate(seed=3, rounds=3))
    alone = {r.checkpoint.rounds: r.alone for r in reports if isinstance(r, demonstration.Round)}
    searched = [r for r in reports if isinstance(r, demonstration.SearchScore)]
    assert list(alone) == [0, 1, 2, 3]
    in_order = ((0, True), (2, True), (2, False), (0, False))  # estimates first
    assert searched == [(number, alone[number], estimated) for number, estimated in in_order]
