"""Small games that provoke faults, and answers worked out without the engine."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

from games import position
from games.state import DRAW, FIRST, UNDECIDED, State

DATA = Path(__file__).parents[3] / "shared" / "data" / "connect-four"
VERDICTS = {0: "loss", 0.5: "draw", 1: "win"}


class Spot(NamedTuple):
    code: int
    left: int  # moves until the game ends at the latest
    player: int = FIRST


class Tangle(Spot, State):
    """A random game with double moves, draws, early ends and many transpositions."""

    compiles = False

    def winner(self):
        return self.code % 3 if self.left == 0 else UNDECIDED

    def legal_moves(self, moves):
        count = 1 + self.code % 4
        for move in range(count):
            moves[move] = move
        return count

    def play(self, move):
        code = (self.code * self.code + 17 * move + 5 * self.left) % 53
        player = self.player if code % 5 < 2 else 1 - self.player
        return Tangle(code, 0 if code % 11 == 0 else self.left - 1, player)

    def weight(self, move):
        return 1.0 + (self.code + 3 * move) % 7

    def evaluate(self):
        return (1 + self.code) / 64

    def label(self, move):
        return "abcd"[move]


def tangles(count, left=6):
    return [Tangle(seed % 53, left, seed % 2) for seed in range(count)]


class Place(NamedTuple):
    rest: object  # a winner, or (player, {move: the same again})
    weights: tuple = ()


class Drawn(Place, State):
    """A game written out in full."""

    compiles = False

    @property
    def player(self):
        return self.rest[0] if isinstance(self.rest, tuple) else FIRST

    def winner(self):
        return UNDECIDED if isinstance(self.rest, tuple) else self.rest

    def legal_moves(self, moves):
        for move in range(len(self.rest[1])):
            moves[move] = move
        return len(self.rest[1])

    def play(self, move):
        return Drawn(self.rest[1][self.name(move)])

    def weight(self, move):
        return self.weights[move] if self.weights else 1.0

    def name(self, move):
        return list(self.rest[1])[move]


def again_or_stop(player):
    """The move "again" gives the same player a winning move, and "stop" draws."""
    return Drawn((player, {"stop": DRAW, "again": (player, {"lose": 1 - player, "win": player})}))


class Count(NamedTuple):
    left: int
    player: int = FIRST


class Corridor(Count, State):
    """One move at every turn, and the last mover wins."""

    compiles = False

    def winner(self):
        return UNDECIDED if self.left else 1 - self.player

    def legal_moves(self, moves):
        moves[0] = 0
        return 1

    def play(self, move):
        return Corridor(self.left - 1, 1 - self.player)

    def label(self, move):
        return "on"


def minimax_value(state, depth=-1):
    """The first player's score, by plain recursion."""
    if state.winner() != UNDECIDED:
        return {0: 1, 1: 0, DRAW: 0.5}[state.winner()]
    if depth == 0:
        return state.evaluate()
    recurse = minimax_value if isinstance(state, Drawn) else remembered_value
    values = [recurse(state.play(move), max(depth - 1, -1)) for move in state.moves()]
    return min(values) if state.player else max(values)


@cache
def typed_value(kind, state, depth):  # equal tuples may belong to different games
    return minimax_value(state, depth)


def remembered_value(state, depth=-1):
    return typed_value(type(state), state, depth)


def score_for(player, value):
    return 1 - value if player else value


def true_verdict(state, player):
    return VERDICTS[score_for(player, minimax_value(state))]


def true_moves(state):
    return {state.name(m): true_verdict(state.play(m), state.player) for m in state.moves()}


@cache
def tic_tac_toe_positions():
    """Every reachable position, finished ones too."""
    found = [position("tic-tac-toe")]
    seen = set(found)
    for state in found:
        fresh = [after for move in state.moves() if (after := state.play(move)) not in seen]
        seen.update(fresh)
        found += fresh
    return found


def unfinished_tic_tac_toe():
    return [state for state in tic_tac_toe_positions() if state.winner() == UNDECIDED]


def solved_connect_four(name):
    """Pascal Pons's positions, each with its value for the side to move."""
    if not (DATA / name).exists():
        pytest.skip("the solved Connect Four positions are not here")
    rows = [line.split() for line in (DATA / name).read_text().splitlines()]
    return [
        (position("connect-four", moves), ("draw", "win", "loss")[max(-1, min(1, int(score)))])
        for moves, score in rows
    ]
