"""Each preset's teaching point holds: in the search as shown, and by plain minimax."""

from dataclasses import replace
from functools import cache

import pytest

from games import position
from games.catalogue import find_game
from games.state import result_of
from mcts import Settings, search
from mcts.truth import best_moves
from mcts.value_iteration import action_values


def opened(game_id, title):
    game = find_game(game_id)
    preset = next(preset for preset in game.presets if preset.title == title)
    values = dict(preset.values)
    options = {name: values.pop(name) for name in game.options if name in values}
    return position(game_id, preset.position, **options), Settings(**values)


@cache
def true_result(state):
    if not (moves := state.moves()):
        return result_of(state.winner())
    results = []
    for move in moves:
        results.append(true_result(state.play(move)))
        if results[-1] == result_of(state.player):
            break
    return min(results) if state.player else max(results)


def tree_depth(trace):
    return max(len(trace.nodes.path_to(child)) - 1 for child in trace.log.child)


SOLVABLE = [
    ("tic-tac-toe", "Corner trap", "b1 a2 c2 b3"),
    ("tic-tac-toe", "Forced block", "c1"),
    ("tic-tac-toe", "Hold the draw", "c1 a3"),
    ("nim", "One pile of 15", "a3"),
    ("nim", "One pile of 6", "a2"),
    ("nim", "Piles of 3, 4 and 5", "a2"),
    ("hex", "Round the block", "a3 c3 d3 a4"),
    ("hex", "Save the bridge", "a1 b1 a2"),
    ("othello", "Greed loses", "h4"),
    ("p-game", "Averages mislead", "2"),
]
OTHERS = [
    ("hex", "Round the block", "c3"),
    ("hex", "Save the bridge", "b1"),
    ("connect-four", "Empty board", "4"),
    ("connect-four", "Open three", "3 6"),
    ("connect-four", "Must block", "4"),
    ("tic-tac-toe", "Empty board", "b2"),
    ("go", "The vital point", "b1"),
    ("go", "Atari", "c2"),
    ("p-game", "Without a tree", "3"),
]


@pytest.mark.parametrize(("game", "title", "moves"), SOLVABLE + OTHERS)
def test_the_search_picks_the_stated_move(game, title, moves):
    assert search(*opened(game, title)).summary()["best_move"] in moves.split()


@pytest.mark.slow
@pytest.mark.parametrize(("game", "title", "moves"), SOLVABLE)
def test_the_stated_moves_are_exactly_the_best(game, title, moves):
    state, _ = opened(game, title)
    best = [move for move in state.moves() if true_result(state.play(move)) == true_result(state)]
    assert [state.name(move) for move in best] == moves.split()


def test_greed_flips_more():
    state, _ = opened("othello", "Greed loses")
    for name, flipped in (("c8", 7), ("h4", 3)):
        after = state.play(state.parse(name))
        assert state.cells().count(1) - after.cells().count(1) == flipped


def test_the_preferred_opening_of_othello_changes_with_the_seed():
    state, settings = opened("othello", "Opening")
    traces = (search(state, replace(settings, iterations=40, seed=seed)) for seed in range(12))
    assert len({trace.summary()["best_move"] for trace in traces}) == 4


def test_the_ko_is_not_in_the_tree():
    state, settings = opened("go", "Ko")
    moves = {
        row["move"] for row in search(state, replace(settings, iterations=1)).summary()["moves"]
    }
    assert "c3" not in moves and len(moves) == state.cells().count(0)


@pytest.mark.slow
def test_wide_games_keep_the_tree_shallow():
    assert tree_depth(search(*opened("go", "Empty 9×9"))) == 2
    assert len(search(*opened("go", "Empty 19×19")).tree().untried) == 62
    visits = sorted(
        row["visits"] for row in search(*opened("hex", "Empty 11×11")).summary()["moves"]
    )
    assert len(visits) == 121 and visits[60] in (7, 8, 9)


def test_the_deep_p_game_is_not_searched_to_its_leaves():
    assert tree_depth(search(*opened("p-game", "The paper's deep tree"))) < 20


def on_seeds(game, title, seeds=5, **changed):
    """The true values, and for each seed the search's move and its means."""
    state, settings = opened(game, title)
    runs = [search(state, replace(settings, seed=s, **changed)).summary() for s in range(seeds)]
    means = [{row["move"]: row["reward"] / row["visits"] for row in run["moves"]} for run in runs]
    return action_values(state, settings), [run["best_move"] for run in runs], means


@pytest.mark.parametrize(
    ("game", "title", "move"),
    [
        ("gridworld", "A small slippery map", "right"),
        ("gridworld", "A cliff", "right"),
        ("gridworld", "A slippery cliff", "up"),
        ("pig", "Halfway to 20", "roll"),
        ("pig", "Far behind", "roll"),
    ],
)
def test_planning_finds_the_one_best_move_on_every_seed(game, title, move):
    truth, chosen, _ = on_seeds(game, title)
    assert best_moves(truth) == [move] and set(chosen) == {move}


def test_on_the_small_map_the_mean_climbs_toward_the_true_value():
    truth, _, late = on_seeds("gridworld", "A small slippery map")
    _, _, early = on_seeds("gridworld", "A small slippery map", iterations=100)
    for before, after in zip(early, late, strict=True):
        assert before["right"] < after["right"]
        assert 0.85 < after["right"] / truth["right"] < 1


def test_on_the_frozen_lake_the_means_stay_far_below_the_true_values():
    truth, _, means = on_seeds("gridworld", "FrozenLake")
    assert all(mean[move] < truth[move] / 3 for mean in means for move in truth)


def test_the_cliff_s_best_route_runs_along_the_edge():
    state, settings = opened("gridworld", "A cliff")
    for _ in range(3):
        assert best_moves(action_values(state, settings)) == ["right"]
        state = state.play(state.parse("right"))
    assert not state.moves()


def test_the_figures_of_pig_s_presets():
    truth, _, _ = on_seeds("pig", "Halfway to 20", seeds=0)
    assert truth == pytest.approx({"roll": 0.75, "hold": 0.50}, abs=0.005)
    truth, _, means = on_seeds("pig", "Far behind")
    assert round(truth["roll"], 2) == 0.46
    assert all(mean["roll"] < 0.2 for mean in means)


def test_a_large_turn_total_is_held():
    assert search(*opened("pig", "The full game")).summary()["best_move"] == "hold"
