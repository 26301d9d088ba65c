"""Negamax and the ground truth built on it, against plain recursion and published values."""

from dataclasses import replace

import numpy as np
import pytest

from games import InputError, position
from mcts import Settings, search
from mcts.final_move import final_child
from mcts.negamax import alpha_beta, carry_out, deepen, negamax, scratch_for
from mcts.negamax.alpha_beta import ORDERS, Plan, with_table, without_table
from mcts.runner import compiler
from mcts.slices import finish
from mcts.trace.replay import tree_after
from mcts.truth import best_moves, recommendations, right_from, true_values
from tests.mcts.toys import (
    Corridor,
    Tangle,
    again_or_stop,
    minimax_value,
    score_for,
    solved_connect_four,
    tangles,
    true_moves,
    true_verdict,
    unfinished_tic_tac_toe,
)

START = position("tic-tac-toe")


@pytest.mark.parametrize("table", [False, True])
@pytest.mark.parametrize("shortcuts", [False, True])
@pytest.mark.parametrize("order", ORDERS)
def test_exact_values_and_moves(order, shortcuts, table):
    for state in (*tangles(106), *unfinished_tic_tac_toe()[100::60]):
        answer = negamax(state, order=order, shortcuts=shortcuts, table=table)
        assert answer.proven == true_verdict(state, state.player)
        assert true_moves(state)[answer.best_move] == answer.proven


@pytest.mark.parametrize("depth", [1, 2, 3, 4])
@pytest.mark.parametrize("order", ORDERS)
def test_a_depth_limit_asks_the_evaluation_function(order, depth):
    for state in (*tangles(106), position("connect-four", "4"), position("connect-four", "44")):
        answer = negamax(state, depth_limit=depth, order=order)
        after = state.play(state.parse(answer.best_move))
        for value in (minimax_value(state, depth), minimax_value(after, depth - 1)):
            assert answer.value == pytest.approx(score_for(state.player, value))
        if answer.exact:
            assert answer.proven == true_verdict(state, state.player)


def test_without_pruning_every_node_is_counted():
    answer = negamax(position("connect-four"), depth_limit=4, prune=False)
    assert (answer.nodes, answer.leaves) == (1 + 7 + 49 + 343 + 2401, 2401)


def test_order_shortcuts_and_table_save_nodes():
    state = position("tic-tac-toe", "a1")
    nodes = {order: negamax(state, order=order).nodes for order in ORDERS}
    assert nodes["best"] < nodes["given"] < nodes["worst"]
    assert negamax(state, shortcuts=True).nodes < nodes["given"]
    assert negamax(state, table=True).nodes < nodes["given"]
    assert negamax(state, order="random").nodes == nodes["random"]
    assert negamax(state, order="random", seed=1).nodes != nodes["random"]


def test_no_answer_until_it_ends():
    state = position("tic-tac-toe", "a1 b2")
    whole = negamax(state)
    assert negamax(state, nodes=whole.nodes) == whole
    short = negamax(state, nodes=whole.nodes - 1)
    assert (short.best_move, short.value, short.proven) == (None, None, None)
    assert short.nodes == whole.nodes - 1


@pytest.mark.parametrize("player", [0, 1])
def test_a_double_move(player):
    assert negamax(again_or_stop(player)).best_move == "again"
    assert true_values(again_or_stop(player)) == {"stop": "draw", "again": "win"}


def test_finished_and_very_long_games():
    for board, result in (("XXXOO....", "loss"), ("XOXXOOOXX", "draw")):
        state = position("tic-tac-toe", board)
        for answer in (negamax(state), deepen(state, nodes=9)):
            assert (answer.best_move, answer.proven) == (None, result)
        assert true_values(state) == {}
        assert right_from(search(state), {}) is None
    assert negamax(Corridor(5001)).proven == "win"


@pytest.mark.parametrize("nodes", [8, 100, 1000])
def test_deepening_answers_from_the_deepest_finished_search(nodes):
    state = position("connect-four", "44")
    answer = deepen(state, nodes=nodes)
    searches = [negamax(state, depth_limit=depth) for depth in range(1, answer.depth + 2)]
    assert (answer.best_move, answer.value) == (searches[-2].best_move, searches[-2].value)
    assert sum(s.nodes for s in searches[:-1]) <= nodes < sum(s.nodes for s in searches)
    assert answer.nodes == nodes


def test_deepening_stops_at_a_proof():
    answer = deepen(position("connect-four", "4455"), nodes=10**6)
    assert (answer.best_move, answer.proven, answer.depth) == ("3", "win", 3)
    lost = deepen(position("tic-tac-toe", "XO.X....."), nodes=10**6)
    assert (lost.best_move, lost.proven) == ("a3", "loss")  # it still blocks
    assert not deepen(START, nodes=5).finished


@pytest.mark.parametrize(
    "bad",
    [
        {"nodes": 0},
        {"depth_limit": 0},
        {"order": "good"},
        {"seed": -1},
        {"prune": "some"},
        {"table": True, "depth_limit": 3},
    ],
)
def test_bad_input(bad):
    with pytest.raises(InputError, match=next(iter(bad))):
        negamax(START, **bad)


@pytest.mark.numba
@pytest.mark.parametrize("function", [without_table, with_table])
def test_compiled_equals_uncompiled(function):
    kernel = compiler.compiled(function, START, Plan(1), scratch_for(0, compiled=True))
    assert kernel is not function
    plans = [Plan(3000, order=order) for order in range(len(ORDERS))]
    plans += [Plan(3000, take_wins=True, skip_blunders=True), Plan(3000, every_move=True)]
    plans += [Plan(3000, depth_limit=3, prune=False)] * (function is without_table)
    for state in unfinished_tic_tac_toe()[::300]:
        for plan in plans:
            expected = function(state, plan, scratch_for(5))
            assert kernel(state, plan, scratch_for(5, compiled=True)) == expected


def test_a_search_that_pauses_after_each_node_is_the_same_search(monkeypatch):
    monkeypatch.setattr("mcts.negamax.SLICE", 0)
    for state in tangles(20):
        for plan in (Plan(3000, order=alpha_beta.SHUFFLED), Plan(7, every_move=True)):
            paused = finish(carry_out(state, plan, table=True, seed=5))
            assert paused == with_table(state, plan, scratch_for(5))


def truth(state, **budget):
    return true_values(state, seconds=None, wait_for_compiler=True, **budget)


def test_true_values_of_every_tic_tac_toe_position():
    for state in (*unfinished_tic_tac_toe(), *tangles(106, left=9)):
        assert list(truth(state).items()) == list(true_moves(state).items())


def test_true_values_survive_a_full_table(monkeypatch):
    monkeypatch.setattr(alpha_beta, "TABLE_SIZE", 5)
    for state in tangles(53):
        assert truth(state) == true_moves(state)


def test_true_values_in_nim_follow_the_nim_sum():
    for moves in ("", "a1"):
        state = position("nim", moves, piles="5 6 7 3", max_take=7)
        wins = {state.name(m) for m in state.moves() if state.play(m).nim_sum() == 0}
        assert wins == {move for move, value in truth(state).items() if value == "win"}


def test_the_winning_openings_of_hex():
    for size, wins in ((2, "b1 a2"), (3, "c1 a2 b2 c2 a3")):
        assert best_moves(truth(position("hex", size=size))) == wins.split()


@pytest.mark.outside_data
def test_true_values_of_connect_four_endgames():
    for state, value in solved_connect_four("endgame.txt")[::10]:
        assert max(truth(state).values(), key=["loss", "draw", "win"].index) == value


def test_a_typed_tree_has_no_true_values():
    assert truth(position("tree", "root 1/2")) is None
    with pytest.raises(InputError, match="a typed tree"):
        negamax(position("tree", "root 1/2"))


def test_states_that_hold_arrays_go_without_a_table():
    state = position("go", size=2)
    assert negamax(state).proven == max(truth(state).values(), key=["loss", "draw", "win"].index)
    with pytest.raises(InputError, match="states that hash"):
        negamax(state, table=True)


def test_over_budget_there_is_no_truth():
    assert true_values(position("connect-four"), nodes=100) is None
    assert true_values(position("connect-four"), seconds=0.1) is None


@pytest.mark.parametrize("solver", [False, True])
@pytest.mark.parametrize(
    "variant",
    [
        {},
        {"final": "mean", "rewards": "signed"},
        {"selection": "puct", "priors": "heuristic", "shortcuts": True},
        {"selection": "flat", "ties": "first"},
    ],
    ids=str,
)
def test_right_from_agrees_with_the_recommendation_at_every_iteration(variant, solver, monkeypatch):
    monkeypatch.setattr("mcts.truth.CELLS", 100)
    boards = ("X...O...X", "O...X...X", "XO.......", "XOXO..X.O")
    for seed, state in enumerate([*(position("tic-tac-toe", b) for b in boards), Tangle(7, 5)]):
        trace = search(state, Settings(iterations=80, seed=seed, solver=solver, **variant))
        counted, values = np.arange(trace.iterations + 1), true_moves(state)
        picks = [final_child(tree_after(trace, n, n), trace.settings) - 1 for n in counted]
        assert recommendations(trace, counted).tolist() == picks
        right = [list(values.values())[p] == true_verdict(state, state.player) for p in picks]
        expected = next((n for n in counted[1:] if all(right[n:])), None)
        assert right_from(trace, values) == expected


def test_a_search_stopped_just_before_it_is_right_is_wrong():
    state, settings = position("nim", piles=10), Settings(iterations=3000)
    first = right_from(search(state, settings), truth(state))
    assert first > 1
    assert right_from(search(state, replace(settings, iterations=first)), truth(state)) == first
    assert right_from(search(state, replace(settings, iterations=first - 1)), truth(state)) is None
