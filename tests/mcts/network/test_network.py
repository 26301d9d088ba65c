from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from explainer.labs.alphazero.demonstration import priors
from explainer.labs.alphazero.self_play import random_opening
from games import InputError, position
from mcts import Settings, search
from mcts.network import arithmetic
from mcts.network.checkpoint import untrained
from mcts.network.file import load
from mcts.network.model import forward
from mcts.network.network import features
from mcts.network.recipes import RECIPES
from mcts.network.shipped import FOLDER, shipped_games, shipped_network
from mcts.phases import run
from mcts.runner import Runner, compiler
from mcts.runner.storage import columns

PUCT = Settings(iterations=100, selection="puct")


def record(trace):
    return {n: a.tobytes() for n, a in (columns(trace.nodes) | columns(trace.log)).items()}


def test_features_are_seen_by_the_player_to_move():
    assert features(position("tic-tac-toe", "a1 b2")).nonzero()[0].tolist() == [0, 9 + 4]
    assert features(position("tic-tac-toe", "a1 b2 c1")).nonzero()[0].tolist() == [4, 9, 11, 18]


def test_sums_are_exact_in_any_order_even_at_the_limits():
    generator, widest = np.random.default_rng(0), arithmetic.WIDEST
    x = arithmetic.relu(generator.uniform(0.9, 1.1, widest) * arithmetic.LARGEST_ACTIVATION)
    weights = arithmetic.rounded(generator.uniform(0.9, 1, (widest, 9)) * arithmetic.LARGEST_WEIGHT)
    expected = arithmetic.dense(x, weights, weights[0])
    for _ in range(5):
        order = generator.permutation(widest)
        assert (arithmetic.dense_in_loops(x[order], weights[order], weights[0]) == expected).all()


@pytest.mark.parametrize("game", shipped_games())
def test_the_search_sees_the_network_that_was_trained(game):
    checkpoint, generator = load(FOLDER / f"{game}.network"), np.random.default_rng(0)
    network = checkpoint.network
    for _ in range(50):
        state = random_opening(checkpoint.start, 20, generator)
        legal = np.isin(np.arange(checkpoint.architecture.moves), state.moves())
        log_priors, values, _ = forward(checkpoint.layers, features(state)[None], legal[None])
        seen = list(priors(network, state).values())
        np.testing.assert_allclose(seen, np.exp(log_priors[0, legal]), atol=0.01)
        assert network.value(state) == pytest.approx(abs(state.player - values[0]), abs=0.01)


@pytest.mark.parametrize("weight", [-8, 8])
def test_extreme_weights_still_give_priors_above_0_and_a_value_in_range(weight):
    checkpoint, state = untrained("tic-tac-toe"), position("tic-tac-toe", "b2")
    checkpoint.parameters[:] = 8
    checkpoint.layers.policy_head[:, ::2] = -8
    checkpoint.layers.value_head[:] = weight
    assert min(priors(checkpoint.network, state).values()) > 0
    assert 0 <= checkpoint.network.value(state) <= 1


@pytest.mark.slow
@pytest.mark.numba
def test_compiled_and_uncompiled_searches_give_one_trace(monkeypatch):
    state, network = position("tic-tac-toe", "a1"), shipped_network("tic-tac-toe")
    variants = [
        replace(PUCT, noise=0.25),
        replace(PUCT, mix=0.5, rollout="network"),
        Settings(iterations=100, rollout="network"),
    ]
    with monkeypatch.context() as patch:
        patch.setenv("NUMBA_DISABLE_JIT", "1")
        plain = [record(search(state, settings, network=network)) for settings in variants]
    runner = Runner(state, PUCT, network=network)
    runner.kernel.compile()
    assert runner.kernel.choose() is not run
    with ThreadPoolExecutor(4) as threads:  # which share the network
        traces = threads.map(lambda each: search(state, each, network=network), 4 * variants)
    assert list(map(record, traces)) == 4 * plain


@pytest.mark.slow
@pytest.mark.numba
@pytest.mark.parametrize("game", ["connect-four", "hex", "othello"])
def test_each_games_features_compile(game):
    """The whole search would take minutes to compile for every game."""
    state = random_opening(position(game), 12, np.random.default_rng(0))
    kernel = compiler.compiled(features, state)
    assert kernel is not features
    assert (kernel(state) == features(state)).all()


@pytest.mark.parametrize("trained_for", RECIPES)
@pytest.mark.parametrize("game", [*RECIPES, "nim", "go"])
def test_a_network_plays_its_own_game_only(trained_for, game):
    network = untrained(trained_for).network
    if game == trained_for:
        assert search(position(game), replace(PUCT, iterations=5), network=network).iterations == 5
    else:
        with pytest.raises(InputError, match=r"was trained for .* cannot play another game"):
            search(position(game), PUCT, network=network)


def test_a_board_of_the_same_shape_is_still_another_game():
    with pytest.raises(InputError, match="trained for Tic-tac-toe"):
        shipped_network("tic-tac-toe").check(position("hex", size=3))


def test_a_hex_network_is_for_one_size():
    with pytest.raises(InputError, match="size 4: it cannot play size 5"):
        untrained("hex", {"size": 4}).network.check(position("hex", size=5))


def test_shipped_networks_are_small_and_loaded_once():
    assert shipped_games() == ["connect-four", "tic-tac-toe"]
    for game in shipped_games():
        assert (FOLDER / f"{game}.network").stat().st_size < 1_000_000
        assert shipped_network(game) is shipped_network(game)
        assert shipped_network(game).game == game
    with pytest.raises(InputError, match="ready-trained network for 'go', only for connect-four"):
        shipped_network("go")


@pytest.mark.parametrize(
    ("game", "moves", "best"),
    [
        ("tic-tac-toe", "XX..O....", "c1"),
        ("tic-tac-toe", "X...O...X", "b1 a2 c2 b3"),
        ("connect-four", "", "4"),
        ("connect-four", "41424", "4"),
        ("connect-four", "4455", "3 6"),
    ],
)
def test_shipped_networks_find_known_moves(game, moves, best):
    trace = search(position(game, moves), PUCT, network=shipped_network(game))
    assert trace.summary()["best_move"] in best.split()
