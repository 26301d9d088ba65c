"""The games whose winner the rules tell: those that end in the tree, and recorded rollouts."""

from typing import NamedTuple

import numpy as np

from games.state import DRAW, UNDECIDED
from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.check.credits import Credits, Reading
from recordings.check.gains import Gains
from recordings.check.rules import Replay
from recordings.positions import Positions


class Finished(NamedTuple):
    """What nodes gained from games whose winner the rules tell."""

    iteration: Array
    node: Array
    result: Array
    winner: Array
    side: Array  # who is to move at the end of the path

    def against(self, reading: Reading, credits: Credits) -> Array:
        """The rows in which a winner's node gained a loss, or a loser's a win."""
        low, high = credits.low, credits.high
        has_middle = credits.results or low < 0 or (credits.flips and credits.is_exact)
        loss, win = (0.51 * low + 0.49 * high, 0.49 * low + 0.51 * high)
        is_loss = self.result < loss if has_middle else self.result <= low
        is_win = self.result > win if has_middle else self.result >= high
        has_won = self.winner == reading.owner[self.node]
        return np.flatnonzero(np.where(has_won, is_loss, is_win) & (self.winner != DRAW))


def finished_games(
    gains: Gains, credits: Credits, positions: Positions | None, replays: list[Replay]
) -> Finished:
    run = gains.run
    positions = None if run.header.illegal_moves else positions
    winners = positions.winner if positions else np.full(len(run.parent), UNDECIDED)
    side = positions.player if positions else run.depth % 2
    winner = np.full(run.iterations + 1, UNDECIDED)
    if credits.results and gains.rollouts == 1:  # or the result is more than that rollout's
        winner[[replay.iteration for replay in replays]] = [replay.winner for replay in replays]
    at_end = (gains.ended > 0) & (winners[gains.node] >= 0)
    winner[gains.iteration[at_end]] = winners[gains.node[at_end]]
    rows = (winner[gains.iteration] >= 0) & np.isfinite(gains.result) & (gains.node != ROOT)
    if run.repeats:  # a table may hold a position once for both players
        rows &= (gains.ended > 0) | np.array_equal(run.depth % 2, run.depth[run.original] % 2)
    iteration, ends = gains.iteration[rows], side[run.last_nodes]
    return Finished(
        iteration, gains.node[rows], gains.result[rows], winner[iteration], ends[iteration]
    )
