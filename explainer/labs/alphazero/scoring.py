"""How well a network plays tic-tac-toe, in every position. Training never sees these answers."""

from functools import cache
from typing import NamedTuple

import numpy as np

from games.catalogue import position
from games.state import UNDECIDED, State, result_of
from mcts.final_move import final_child
from mcts.network.arithmetic import Array
from mcts.network.model import forward
from mcts.network.network import Network, features
from mcts.runner.runner import Runner
from mcts.settings import Settings

GAME = "tic-tac-toe"
SIMULATIONS = 50


class Exam(NamedTuple):
    """One row for each unfinished position that play can reach."""

    states: list[State]
    features: Array
    legal: Array
    optimal: Array  # true for each move that keeps the best result


@cache
def exam() -> Exam:
    plies = [[position(GAME)]]
    while after := [state.play(move) for state in plies[-1] for move in state.moves()]:
        plies.append(list(dict.fromkeys(after)))
    values: dict[State, float] = {}  # by minimax, from the last ply back
    for state in (state for ply in reversed(plies) for state in ply):
        best = min if state.player else max
        results = (values[state.play(move)] for move in state.moves())
        values[state] = best(results, default=result_of(state.winner()))
    states = [state for ply in plies for state in ply if state.winner() == UNDECIDED]
    legal, optimal = np.zeros((2, len(states), 9), bool)
    for row, state in enumerate(states):
        for move in state.moves():
            legal[row, move] = True
            optimal[row, move] = values[state.play(move)] == values[state]
    return Exam(states, np.array([features(state) for state in states]), legal, optimal)


def score_alone(network: Network) -> float:
    """System 1: the share of positions in which the highest prior is on an optimal move."""
    states, inputs, legal, optimal = exam()
    log_priors, _, _ = forward(network.layers, inputs, legal)
    return float(optimal[np.arange(len(states)), log_priors.argmax(axis=1)].mean())


def score_with_search(network: Network, every: int = 1) -> float:
    """System 2: the share of positions in which a short search picks an optimal move.

    With `every` above 1 it is an estimate, from evenly spaced positions.
    """
    settings, right = Settings(iterations=SIMULATIONS, selection="puct"), []
    for state, optimal in zip(exam().states[::every], exam().optimal[::every], strict=True):
        tree = Runner(state, settings, network=network).finish().nodes
        right.append(optimal[tree.move[final_child(tree, settings)]])
    return float(np.mean(right))
