"""The recorded minimax against the recursion of the textbook and published counts."""

import math
from typing import NamedTuple

import numpy as np
import pytest

from games import InputError, position
from games.state import UNDECIDED, State
from mcts.minimax import MinimaxSettings, minimax
from mcts.negamax.alpha_beta import ORDERS
from mcts.runner.limits import APP
from mcts.tree import NEVER, ROOT
from tests.mcts.toys import (
    Corridor,
    again_or_stop,
    minimax_value,
    score_for,
    tangles,
    true_moves,
    unfinished_tic_tac_toe,
)


class Digits(NamedTuple):
    branching: int
    value: float = 0.5
    step: float = 0.25
    player: int = 0


class Ordered(Digits, State):
    """An endless uniform tree in which an earlier move is always better for its player."""

    def winner(self):
        return UNDECIDED

    def legal_moves(self, moves):
        for move in range(self.branching):
            moves[move] = move
        return self.branching

    def play(self, move):
        step = self.step / self.branching
        value = self.value + (move if self.player else -move) * step
        return Ordered(self.branching, value, step, 1 - self.player)

    def weight(self, move):
        return 1 / (1 + move)

    def evaluate(self):
        return self.value

    def label(self, move):
        return str(move)


def textbook(state, depth, calls, leaves, path=(), alpha=-math.inf, beta=math.inf):
    """Russell and Norvig's alpha-beta, noting each call."""
    born, window = len(leaves) + 1, (alpha, beta)
    if depth == 0 or not state.moves():
        value = round(minimax_value(state, 0) * 2**28) / 2**28
        leaves.append((path, value))
    else:
        value = math.inf if state.player else -math.inf
        for move in state.moves():
            below = textbook(state.play(move), depth - 1, calls, leaves, (*path, move), alpha, beta)
            if state.player:
                value, beta = min(value, below), min(beta, below)
            else:
                value, alpha = max(value, below), max(alpha, below)
            if alpha >= beta:
                break
    calls[path] = (born if path else 0, len(leaves), value, *window)
    return value


def path_of(trace, node):
    return tuple(trace.nodes.move[n] for n in trace.nodes.path_to(node)[1:])


@pytest.mark.parametrize("depth", [None, 1, 3])
def test_every_call_equals_the_textbook(depth):
    for state in (*tangles(106), *unfinished_tic_tac_toe()[20::100]):
        calls, leaves = {}, []
        textbook(state, depth or -1, calls, leaves)
        trace = minimax(state, MinimaxSettings(depth_limit=depth), 10_000)
        tree, log = trace.nodes, trace.log
        columns = (tree.born, trace.closed, trace.value, trace.alpha, trace.beta)
        entered = np.flatnonzero(np.asarray(tree.born) != NEVER)
        assert {path_of(trace, n): tuple(column[n] for column in columns) for n in entered} == calls
        recorded = zip(log.child, log.result, strict=True)
        assert [(path_of(trace, leaf), result) for leaf, result in recorded] == leaves
        for row, child in enumerate(log.child):
            assert log.leaf[row] == [n for n in tree.path_to(child) if tree.born[n] <= row][-1]


@pytest.mark.parametrize("player", [0, 1])
@pytest.mark.parametrize(("b", "d"), [(2, 1), (2, 8), (3, 4), (3, 5), (5, 3)])
def test_knuth_and_moores_best_case(b, d, player):
    def leaves(**settings):
        settings = MinimaxSettings(depth_limit=d, **settings)
        return minimax(Ordered(b, player=player), settings, 1000).iterations

    assert leaves(order="best") == b ** math.ceil(d / 2) + b ** (d // 2) - 1
    assert leaves(order="worst") == leaves(prune=False) == b**d


def test_the_well_known_counts():
    summary = minimax(position("tic-tac-toe"), leaves=10_000).summary()
    assert (summary["nodes"], summary["proven"]) == (18_297, "draw")
    whole = minimax(position("tic-tac-toe", "b2"), MinimaxSettings(prune=False), 30_000)
    assert whole.iterations == 25_872  # the games that open in the centre


@pytest.mark.parametrize("depth", [None, 2])
@pytest.mark.parametrize("prune", [False, True])
@pytest.mark.parametrize("order", ORDERS)
def test_the_summary_claims_only_what_is_true(order, prune, depth):
    for state in (*tangles(53, left=5), again_or_stop(0), again_or_stop(1)):
        summary = minimax(state, MinimaxSettings(prune, depth, order), 10_000, seed=3).summary()
        truth, below = true_moves(state), (depth or 0) - 1
        values = {
            state.name(move): score_for(state.player, minimax_value(state.play(move), below))
            for move in state.moves()
        }
        assert summary["value"] == values[summary["best_move"]] == max(values.values())
        assert [row["move"] for row in summary["moves"]] == list(truth)
        assert sum(row["visits"] for row in summary["moves"]) == summary["iterations"]
        for row in summary["moves"]:
            value = values[row["move"]]
            assert value <= row["value"] if row["at_most"] else value == row["value"]
            assert row["proven"] in (None, truth[row["move"]])
            assert row["proven"] or prune or depth


@pytest.mark.parametrize("leaves", [0, 1, 40])
def test_an_unfinished_search_has_no_answer_and_is_a_prefix(leaves):
    state, settings = position("tic-tac-toe", "b2"), MinimaxSettings(order="random")
    short, long = minimax(state, settings, leaves), minimax(state, settings, 10_000)
    summary = short.summary()
    assert (summary["finished"], summary["iterations"]) == (False, leaves)
    assert summary["best_move"] is summary["value"] is summary["proven"] is None
    assert short.log.child == long.log.child[:leaves]
    assert short.closed[ROOT] == NEVER
    visits, scores = np.zeros((2, len(short.closed)))
    for leaf, result in zip(short.log.child, short.log.result, strict=True):
        visits[short.nodes.path_to(leaf)] += 1
        scores[short.nodes.path_to(leaf)] += result
    assert list(short.nodes.visits) == list(visits)
    assert list(short.nodes.reward) == list(np.where(short.nodes.mover, visits - scores, scores))
    assert minimax(state, settings, long.iterations).finished


def test_finished_and_very_long_games():
    summary = minimax(position("tic-tac-toe", "XXXOO....")).summary()
    assert (summary["best_move"], summary["moves"], summary["proven"]) == (None, [], "loss")
    assert minimax(Corridor(2001)).summary()["proven"] == "win"


def test_bad_input_and_limits():
    for bad in ({"order": "good"}, {"depth_limit": 0}, {"prune": "some"}):
        with pytest.raises(InputError, match=f"{next(iter(bad))} cannot be"):
            MinimaxSettings(**bad)
    with pytest.raises(InputError, match=r"leaves cannot be 200001.*200,000"):
        minimax(position("nim"), leaves=200_001)
    with pytest.raises(InputError, match="limit of 500 nodes"):
        minimax(Corridor(-1), limits=APP._replace(nodes=500))
    with pytest.raises(InputError, match=r"limit of 0\.01 seconds"):
        minimax(Corridor(-1), limits=APP._replace(seconds=0.01))
    with pytest.raises(InputError, match="a typed tree"):
        minimax(position("tree", "root 1/2"))
