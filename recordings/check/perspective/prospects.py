"""Where no finished game tells: the program's results against our own rollouts from its nodes."""

import math
from typing import NamedTuple

import numpy as np

from games.state import move_buffer
from games.support.dice import seeded
from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.check.credits import Credits, Reading
from recordings.check.gains import Gains
from recordings.positions import Positions

GAMES = ("tic-tac-toe", "connect-four", "hex")  # in which rollouts are quick, and tell something
ROLLOUTS = 12  # from each node
MOST_MOVES = 200_000  # in all of them


class Prospects(NamedTuple):
    """One row for each of the first iterations."""

    iteration: Array
    node: Array  # where its rollout started
    result: Array  # that the node gained, from 0 to 1
    expected: Array  # by our rollouts, for the first player
    draws: Array  # their share in ours

    def agreement(self, reading: Reading, is_centred: bool = True) -> float:
        """In standard errors. It is negative if good positions bring bad results.

        Uncentred, it counts who leads overall, which depends more on the rollout policy.
        """
        theirs = np.where(reading.owner[self.node] == 0, self.result, 1 - self.result)
        own, other = (x - (x.mean() if is_centred else 0.5) for x in (theirs, self.expected))
        spread = math.sqrt(np.sum((own * other) ** 2))
        return float(np.sum(own * other)) / spread if spread else 0.0


def prospects_of(gains: Gains, credits: Credits, positions: Positions) -> Prospects | None:
    if gains.run.header.game not in GAMES:
        return None
    dice, moves, plies = seeded(0), move_buffer(), move_buffer()
    rows, scores, work = [], [], 0
    for row in np.flatnonzero((gains.ended > 0) & np.isfinite(gains.result) & (gains.node != ROOT)):
        if (state := positions.states[gains.node[row]]) is not None:
            games = [state.playout(dice, moves, plies) for _ in range(ROLLOUTS)]
            rows.append(row)
            scores.append([score for _, score in games])
            if (work := work + sum(length + 1 for length, _ in games)) > MOST_MOVES:
                break
    if len(rows) < 30:
        return None
    result = (gains.result[rows] - credits.low) / (credits.high - credits.low)
    means = np.mean(scores, axis=1), np.mean(np.equal(scores, 0.5), axis=1)
    return Prospects(gains.iteration[rows], gains.node[rows], result, *means)
