"""What random play gives from the nodes at which the program's rollouts started."""

from typing import NamedTuple

import numpy as np

from games.state import DRAW, FIRST, SECOND, State, move_buffer, result_of
from games.support.dice import seeded
from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.check.credits import Credits, Reading
from recordings.check.gains import Gains
from recordings.positions import Positions

GAMES = ("tic-tac-toe", "connect-four", "hex", "nim")  # in which rollouts are quick
MOST_POSITIONS, DEEPEST = 6000, 100  # of a game whose chances are worked out exactly
ROLLOUTS, MOST_MOVES = 12, 200_000  # from each node of a larger game, and in all

Chances = tuple[float, ...]  # that the first player wins, that the second does, and of a draw


class Prospects(NamedTuple):
    """One row for each iteration that ended in an unfinished position, or for the first ones."""

    iteration: Array
    node: Array
    result: Array  # that the node gained, from 0 to 1
    chances: Array
    states: list[State]
    is_exact: bool

    @property
    def expected(self) -> Array:
        return np.asarray(self.chances[:, FIRST] + self.chances[:, DRAW] / 2)

    def scores(self, reading: Reading) -> Array:
        """The first player's, as is `expected`."""
        return np.where(reading.owner[self.node] == FIRST, self.result, 1 - self.result)

    def winners(self, reading: Reading) -> Array:
        scores = self.scores(reading)
        return np.select([scores > 0.99, scores < 0.01], [FIRST, SECOND], DRAW)


def exact_chances(state: State, known: dict[State, Chances], depth: int = 0) -> Chances:
    if state not in known:
        if len(known) > MOST_POSITIONS or depth > DEEPEST:
            raise OverflowError
        below = [exact_chances(state.play(move), known, depth + 1) for move in state.moves()]
        below = below or [tuple(float(state.winner() == winner) for winner in range(3))]
        known[state] = tuple(sum(each) / len(below) for each in zip(*below, strict=True))
    return known[state]


def prospects_of(gains: Gains, credits: Credits, positions: Positions) -> Prospects | None:
    if gains.run.header.game not in GAMES or not np.isfinite(gains.result).any():
        return None
    known: dict[State, Chances] = {}
    try:
        is_exact = bool(exact_chances(positions.start, known))
    except OverflowError:
        is_exact = False
    dice, moves, plies = seeded(0), move_buffer(), move_buffer()
    rows, states, work = [], [], 0
    is_open = (positions.winner[gains.node] < 0) & (gains.node != ROOT)
    for row in np.flatnonzero((gains.ended > 0) & np.isfinite(gains.result) & is_open):
        if (state := positions.states[gains.node[row]]) is not None and work < MOST_MOVES:
            if state not in known:
                games = [state.playout(dice, moves, plies) for _ in range(ROLLOUTS)]
                scores = [score for _, score in games]
                known[state] = tuple(scores.count(result_of(each)) / ROLLOUTS for each in range(3))
                work += sum(length + 1 for length, _ in games)
            rows.append(row)
            states.append(state)
    if len(rows) < 30:
        return None
    result = (gains.result[rows] - credits.low) / (credits.high - credits.low)
    chances = np.array([known[state] for state in states])
    return Prospects(gains.iteration[rows], gains.node[rows], result, chances, states, is_exact)
