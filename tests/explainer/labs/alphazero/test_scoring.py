import numpy as np
import pytest

from explainer.labs.alphazero import scoring
from explainer.labs.alphazero.scoring import Exam, exam, score_alone, score_with_search
from mcts import Settings, search
from mcts.network.checkpoint import untrained
from mcts.network.shipped import shipped_network


def test_the_exam_agrees_with_openspiel_in_all_4520_positions():
    pyspiel = pytest.importorskip("pyspiel")
    values, answers = {}, {}

    def solve(state):
        board = str(state).replace("\n", "")
        if state.is_terminal():
            return state.returns()[0]
        if board not in values:
            results = {move: solve(state.child(move)) for move in state.legal_actions()}
            values[board] = (max, min)[state.current_player()](results.values())
            answers[board] = [move for move in results if results[move] == values[board]]
        return values[board]

    solve(pyspiel.load_game("tic_tac_toe").new_initial_state())
    boards = ["".join(".xo"[piece] for piece in state.cells()) for state in exam().states]
    assert len(boards) == 4520
    optimal = [row.nonzero()[0].tolist() for row in exam().optimal]
    assert dict(zip(boards, optimal, strict=True)) == answers


def test_the_score_alone_is_that_of_a_search_without_iterations():
    network, instinct = untrained("tic-tac-toe").network, Settings(iterations=0, selection="puct")
    right = [
        optimal[state.parse(search(state, instinct, network=network).summary()["best_move"])]
        for state, optimal in zip(exam().states, exam().optimal, strict=True)
    ]
    assert score_alone(network) == pytest.approx(np.mean(right), abs=0.001)  # ties may differ


def test_the_shipped_network_plays_well_alone():
    assert score_alone(shipped_network("tic-tac-toe")) >= 0.99


def test_search_lifts_an_untrained_network(monkeypatch):
    sample = Exam(*(column[::20] for column in exam()))
    monkeypatch.setattr(scoring, "exam", lambda: sample)
    network = untrained("tic-tac-toe").network
    assert score_alone(network) < 0.7 < 0.9 < score_with_search(network) < 1
    assert score_with_search(shipped_network("tic-tac-toe")) == 1
