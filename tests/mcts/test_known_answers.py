"""Faults that other MCTS programs have shipped, each guarded for both colours."""

from collections import Counter

import pytest

from games import InputError, position
from games.state import DRAW, FIRST, SECOND, UNDECIDED
from mcts import Settings, search
from mcts.runner import Runner
from mcts.runner.limits import APP
from mcts.settings import read_settings, write_settings
from mcts.workspace import NoNetwork
from tests.mcts.toys import (
    Corridor,
    Drawn,
    again_or_stop,
    tic_tac_toe_positions,
    true_moves,
    true_verdict,
)

VARIANTS = [
    {},
    {"expansion": "all"},
    {"rewards": "signed", "c": 2.8},
    {"selection": "rave", "rave_k": 10},
    {"selection": "puct"},
    {"rollout": "decisive"},
    {"rollout": "heuristic"},
    {"final": "mean"},
    {"solver": True},
    {"solver": True, "shortcuts": True, "expansion": "all"},
]
every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=str)
both_colours = pytest.mark.parametrize("player", [FIRST, SECOND])


def best_move(state, **settings):
    return search(state, Settings(**settings)).summary()["best_move"]


@every_variant
@pytest.mark.parametrize(
    ("game", "moves", "block"),
    [
        ("tic-tac-toe", "XX..O....", "c1"),
        ("tic-tac-toe", "OO..X...X", "c1"),
        ("connect-four", "41424", "4"),
        ("connect-four", "142474", "4"),
    ],
)
def test_the_opponent_does_not_help(game, moves, block, variant):
    assert best_move(position(game, moves), iterations=600, **variant) == block


@every_variant
def test_signs_hold_from_depth_two(variant):
    state = position("tic-tac-toe", "X...O...X")
    assert best_move(state, iterations=2000, **variant) in ("b1", "a2", "c2", "b3")
    state = position("tic-tac-toe", "XO.......")  # X wins, but only three moves later
    assert true_moves(state)[best_move(state, iterations=2000, **variant)] == "win"


@pytest.mark.parametrize(("moves", "piles"), [("", 15), ("a1", 16)])
@pytest.mark.parametrize("solver", [False, True])
def test_signs_hold_in_nim(moves, piles, solver):
    assert best_move(position("nim", moves, piles=piles), iterations=10_000, solver=solver) == "a3"


@pytest.mark.parametrize(("rewards", "draw"), [("unit", 0.5), ("signed", 0)])
@both_colours
def test_a_draw_is_worth_half(rewards, draw, player):
    state = position("tic-tac-toe", "XOXXOOOX." if player == FIRST else "XOXXO.OX.")
    drawing = "c3" if player == FIRST else "c2"
    trace = search(state, Settings(iterations=10, rewards=rewards, force=drawing))
    assert state.player == player
    assert trace.tree().reward == trace.tree().children[drawing].reward == 10 * draw


@every_variant
def test_a_draw_beats_a_loss(variant):
    assert best_move(position("tic-tac-toe", "O...X...X"), **variant) in ("c1", "a3")


@pytest.mark.parametrize("board", ["O...X...X", "XOXXOOOX."])
def test_the_solver_proves_a_draw(board):
    assert search(position("tic-tac-toe", board), Settings(solver=True)).summary()["proven"] == (
        "draw"
    )


@every_variant
@both_colours
def test_a_double_move_keeps_its_sign(player, variant):
    assert best_move(again_or_stop(player), iterations=300, **variant) == "again"


@every_variant
@pytest.mark.parametrize("iterations", [0, 1])
def test_tiny_budgets_give_a_legal_move(iterations, variant):
    for game, moves in [("tic-tac-toe", "b2"), ("connect-four", "444444"), ("nim", "")]:
        state = position(game, moves)
        summary = search(state, Settings(iterations=iterations, **variant)).summary()
        legal = [state.name(move) for move in state.moves()]
        assert [row["move"] for row in summary["moves"]] == legal
        assert summary["best_move"] in legal
        assert summary["iterations"] == iterations


@every_variant
@pytest.mark.parametrize(
    ("game", "moves", "result"),
    [
        ("tic-tac-toe", "XXXOO....", "loss"),
        ("tic-tac-toe", "OOOXX...X", "loss"),
        ("tic-tac-toe", "XOXXOOOXX", "draw"),
        ("connect-four", "1212121", "loss"),
        ("nim", "a3 a3 a3 a3 a2 a1", "loss"),
    ],
)
def test_a_finished_root_has_a_result_and_no_move(game, moves, result, variant):
    trace = search(position(game, moves), Settings(**variant))
    assert trace.summary() == {"best_move": None, "iterations": 0, "proven": result, "moves": []}
    assert list(trace.events()) == []
    assert trace.cursor().forward() is None


def test_no_search_goes_on_after_any_win():
    finished = [state for state in tic_tac_toe_positions() if state.winner() != UNDECIDED]
    assert Counter(state.winner() for state in finished) == {FIRST: 626, SECOND: 316, DRAW: 16}
    for state in finished:
        summary = search(state).summary()
        assert (summary["iterations"], summary["proven"]) == (0, true_verdict(state, state.player))


@pytest.mark.parametrize("c", [0, 1.4])
@pytest.mark.parametrize("expansion", ["one", "all"])
@pytest.mark.parametrize("selection", ["ucb1", "rave", "flat"])
@pytest.mark.parametrize("moves", ["", "b2"])
def test_unvisited_children_come_first(moves, selection, expansion, c):
    state = position("tic-tac-toe", moves)
    count = len(state.moves())
    settings = Settings(iterations=count, selection=selection, expansion=expansion, c=c)
    assert [row["visits"] for row in search(state, settings).summary()["moves"]] == [1] * count


def test_untried_moves_are_shown_as_such():
    trace = search(position("tic-tac-toe"), Settings(iterations=4))
    unvisited = [row["move"] for row in trace.summary()["moves"] if not row["visits"]]
    assert len(unvisited) == 5
    assert trace.tree().untried == unvisited


@pytest.mark.parametrize(("moves", "expansion"), [("", "one"), ("4", "all")])
def test_ties_favour_no_move(moves, expansion):
    state, final, first, eighth = position("connect-four", moves), Counter(), Counter(), Counter()
    for seed in range(700):
        settings = Settings(iterations=7, seed=seed, expansion=expansion)
        trace = search(state, settings, network=NoNetwork())  # it calls every position a draw
        final[trace.summary()["best_move"]] += 1
        first[trace.event(1, "expansion").path] += 1
        settings = Settings(iterations=8, seed=seed, expansion=expansion)
        eighth[search(state, settings, network=NoNetwork()).event(8, "selection").path] += 1
    for picks in (final, first, eighth):
        assert len(picks) == 7
        assert all(68 <= count <= 132 for count in picks.values())  # 3.5 standard deviations


def test_ties_go_to_the_first_move_on_request():
    settings = Settings(iterations=7, ties="first")
    trace = search(position("connect-four"), settings, network=NoNetwork())
    assert [trace.event(i, "expansion").added for i in range(1, 8)] == [(c,) for c in "1234567"]
    assert trace.summary()["best_move"] == "1"


@both_colours
@pytest.mark.parametrize("rewards", ["unit", "signed"])
def test_puct_follows_its_priors_from_the_first_descent(player, rewards):
    state = Drawn((player, dict.fromkeys("abc", DRAW)), weights=(0.01, 0.01, 0.98))
    for seed in range(10):
        settings = Settings(selection="puct", priors="heuristic", rewards=rewards, seed=seed)
        assert search(state, settings).event(1, "selection").path == ("c",)


def test_a_repeated_position_is_a_new_node():
    root = search(position("nim", piles=9), Settings(iterations=300)).tree()
    one, other = root.children["a1"].children["a2"], root.children["a2"].children["a1"]
    assert one.state == other.state
    assert one.visits < one.parent.visits
    assert other.visits < other.parent.visits
    assert one._index != other._index


@pytest.mark.slow
def test_a_game_2000_plies_long():
    trace = search(Corridor(2000), Settings(iterations=1100, cutoff=0))  # past the recursion limit
    assert trace.summary()["best_move"] == "on"
    assert len(trace.event(1100, "backpropagation").path) == 1100
    assert trace.tree(trace.event(1100, "selection")).visits == 1099
    assert len(search(Corridor(2000), Settings(iterations=1)).event(1, "simulation").moves) == 1999


@pytest.mark.parametrize("zero", [0, "0", "0,0", -0.0])
def test_c_zero_is_greedy(zero):
    settings = read_settings(write_settings(Settings(c=zero, iterations=200)))
    trace = search(position("tic-tac-toe"), settings)
    assert settings.c == 0
    assert {child.terms.exploration for child in trace.tree().children.values()} == {0}
    assert trace.summary() != search(trace.state, Settings(c=1.4, iterations=200)).summary()


def test_a_budget_past_the_limit_is_refused():
    with pytest.raises(InputError, match=r"10000001.*10,000,000"):
        Settings(iterations=10_000_001)
    with pytest.raises(InputError, match=r"200001.*200,000"):
        Runner(position("nim"), Settings(iterations=200_001), limits=APP)
