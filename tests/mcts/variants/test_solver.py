"""The solver never claims a wrong proof, and its proving strategy is one."""

import pytest

from games import position
from games.state import DRAW, UNDECIDED, result_of
from mcts import Settings, search
from mcts.strategy import proving_nodes
from mcts.tree import NEVER, ROOT
from tests.mcts.toys import (
    VERDICTS,
    remembered_value,
    solved_connect_four,
    tangles,
    true_moves,
    unfinished_tic_tac_toe,
)

RANK = list(VERDICTS.values()).index
every_solver = pytest.mark.parametrize(
    "variant",
    [
        {"expansion": expansion, "shortcuts": shortcuts}
        for expansion in ("one", "all")
        for shortcuts in (False, True)
    ],
    ids=str,
)


def solve(state, **variant):
    return search(state, Settings(**{"iterations": 1_000_000, "solver": True} | variant))


def states_of(trace):
    tree, states = trace.nodes, {ROOT: trace.state}
    for node in range(1, len(tree.parent)):
        if tree.born[node] != NEVER:
            states[node] = states[tree.parent[node]].play(tree.move[node])
    return states


def check_proofs(trace):
    for node, state in states_of(trace).items():
        if (winner := trace.nodes.proof[node]) != UNDECIDED:
            assert result_of(winner) == remembered_value(state), (trace.state, state)
    summary, truth = trace.summary(), true_moves(trace.state)
    assert summary["proven"] == truth[summary["best_move"]] == max(truth.values(), key=RANK)


@pytest.mark.slow
@every_solver
def test_every_proof_in_every_tic_tac_toe_position(variant):
    positions = unfinished_tic_tac_toe()
    assert len(positions) == 4520
    for seed, state in enumerate(positions):
        check_proofs(solve(state, seed=seed, **variant))


@every_solver
@pytest.mark.parametrize("selection", ["ucb1", "rave", "puct"])
def test_proofs_with_double_moves_and_in_nim(selection, variant):
    nim = [position("nim", moves, piles="2 3 4") for moves in ("", "a1", "c3", "c3 a1")]
    for state in (*tangles(53), *nim):
        check_proofs(solve(state, selection=selection, **variant))


@pytest.mark.slow
@pytest.mark.outside_data
@every_solver
def test_connect_four_endgames(variant):
    proven = 0
    for state, value in solved_connect_four("endgame.txt")[::20]:
        summary = solve(state, iterations=500, **variant).summary()
        assert summary["proven"] in (value, None)
        proven += summary["proven"] == value
    assert proven >= 25


@pytest.mark.outside_data
def test_connect_four_openings():
    answers = [
        (solve(state, iterations=100, shortcuts=True).summary()["proven"], value)
        for state, value in solved_connect_four("opening.txt")[::20]
    ]
    assert all(proven in (value, None) for proven, value in answers)
    assert any(proven for proven, _ in answers)


def test_a_finished_rollout_proves_nothing():
    trace = solve(position("tic-tac-toe"), iterations=9)
    assert set(trace.nodes.proof) == {UNDECIDED}
    assert proving_nodes(trace) == []


def test_a_winning_move_needs_no_siblings_and_ends_the_search():
    trace = solve(position("tic-tac-toe", "XX.OO...."), shortcuts=True)
    assert trace.iterations == 1
    assert list(trace.tree().children) == ["c1"]


@every_solver
def test_the_proving_strategy_answers_every_reply(variant):
    for start in (*unfinished_tic_tac_toe()[10::45], *tangles(30)):
        trace = solve(start, selection="rave", **variant)
        tree, nodes, states = trace.nodes, proving_nodes(trace), states_of(trace)
        winner = tree.proof[ROOT]
        prover = start.player if winner == DRAW else winner
        assert nodes[0] == ROOT
        assert all(tree.parent[node] in nodes[:i] for i, node in enumerate(nodes) if i)
        for node in nodes:
            state = states[node]
            moves = [tree.move[child] for child in tree.children(node) if child in nodes]
            if state.winner() != UNDECIDED:
                assert state.winner() in (winner, prover)
            elif state.player != prover:
                assert moves == state.moves()
            elif not moves:
                assert variant["shortcuts"]
                assert any(state.play(move).winner() == prover for move in state.moves())
            else:
                assert len(moves) == 1
