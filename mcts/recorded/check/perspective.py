"""Whether each result is credited to the right player, and a draw to both alike."""

from typing import NamedTuple

import numpy as np

from games.state import DRAW, UNDECIDED
from mcts.recorded.check.counts import PHASE, blame
from mcts.recorded.check.credits import FLIPS, SAME, Credits, Reading, pairs_of, remainders, votes
from mcts.recorded.check.draft import Draft, number
from mcts.recorded.check.gains import Gains
from mcts.recorded.check.readings import MOVER, TO_MOVE, Turns
from mcts.recorded.check.rules import Replay, ending
from mcts.recorded.positions import Positions
from mcts.runner.storage import Array
from mcts.tree import ROOT

WRONG_PLAYER, DRAW_AS_LOSS = "perspective-wrong-player", "draw-as-loss"
HALFWAY = "A draw should be worth halfway between a loss and a win, for both players."


class Finished(NamedTuple):
    """What nodes gained from games whose winner the rules tell."""

    iteration: Array
    node: Array
    result: Array
    winner: Array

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
    winners = positions.winner if positions else np.full(len(run.parent), UNDECIDED)
    if not np.isfinite(gains.result).any():
        visits, reward = run.counts_after(run.iterations)
        is_leaf = ~np.isin(np.arange(len(visits)), run.parent)
        nodes = np.flatnonzero((winners >= 0) & is_leaf & (visits > gains.start_visits))
        result = reward[nodes] / (visits[nodes] - gains.start_visits)
        return Finished(0 * nodes + run.iterations, nodes, result, winners[nodes])
    winner = np.full(run.iterations + 1, UNDECIDED)
    if credits.results and gains.rollouts == 1:  # or the result is more than that rollout's
        winner[[replay.iteration for replay in replays]] = [replay.winner for replay in replays]
    at_end = (gains.ended > 0) & (winners[gains.node] >= 0)
    winner[gains.iteration[at_end]] = winners[gains.node[at_end]]
    rows = (winner[gains.iteration] >= 0) & np.isfinite(gains.result) & (gains.node != ROOT)
    iteration = gains.iteration[rows]
    return Finished(iteration, gains.node[rows], gains.result[rows], winner[iteration])


def check_flips(draft: Draft, gains: Gains, credits: Credits, turns: Turns) -> None:
    """The side changes between a node and its parent either always or never."""
    if not (credits.flips and credits.is_exact):
        return
    pairs, vote = votes(gains, credits.low, credits.high, credits.results)
    vote = vote * (gains.run.depth[pairs.node] > 1)
    rows = pairs.row[(vote == SAME) & np.isin(pairs.node, pairs.node[vote == FLIPS])]
    flips_once = np.all(gains.ended[pairs.row[vote == FLIPS]] > 0)
    if len(rows) < 3 or not (turns.by_rules or flips_once):  # unseen dice may decide the turn
        return
    node = gains.node[rows[0]]
    message = (
        f"{draft.name(node)} and its parent both gain {number(gains.result[rows[0]])}, though at "
        "other times they gain opposite results. Switch the side at every level on the way up, "
        "inside the loop."
    )
    mark = "This node and its parent gained the same result, though they are opponents."
    blame(draft, gains, rows, "perspective-flips-sometimes", message, mark)


def check_winners(draft: Draft, finished: Finished, credits: Credits, reading: Reading) -> None:
    rows = finished.against(reading, credits)
    games = len(np.unique(finished.iteration[rows])) if finished.iteration.any() else len(rows)
    if games < (1 if draft.run.header.game == "tic-tac-toe" else 3):
        return
    row = rows[finished.iteration[rows] == finished.iteration[rows[0]]][-1]
    node, owner = finished.node[row], draft.player(reading.owner[finished.node[row]])
    if len(rows) < 0.98 * np.sum(finished.winner != DRAW):
        advice = "Other games are credited rightly. Look at whose result your rollout returns."
    elif reading.name == MOVER:
        advice = "Credit the player who moved into a node, or else negate its mean in selection."
    elif reading.name == TO_MOVE:
        advice = "A node holds the reward of the player who moved into it: do not negate it again."
    else:
        advice = "Look at which player's result the rollout returns, and who takes the maximum."
    message = (
        f"In this game {ending(draft, finished.winner[row])}, and {draft.name(node)} gains "
        f"{number(finished.result[row])}. But selection uses that node's Q as {owner}'s reward, so "
        f"it prefers losing moves. {advice}"
    )
    mark = "This node gained the wrong player's result."
    draft.mark(finished.node[rows], finished.iteration[rows], mark)
    draft.find(WRONG_PLAYER, finished.iteration[row], node, PHASE, message)


def check_draws(draft: Draft, gains: Gains, credits: Credits, finished: Finished) -> None:
    if len(credits.results) == 2:
        known_draws(draft, credits, finished)
        lost_by_both(draft, gains, credits)
        short_totals(draft, gains, credits)


def known_draws(draft: Draft, credits: Credits, finished: Finished) -> None:
    is_draw = finished.winner == DRAW
    for worth, word in zip(credits.results, ("loss", "win"), strict=True):
        is_equal = credits.equal(finished.result, worth)
        if len(rows := np.flatnonzero(is_draw & is_equal)) and np.any(is_equal & ~is_draw):
            iteration, node = finished.iteration[rows[0]], finished.node[rows[0]]
            message = (
                f"This game is a draw, but {draft.name(node)} gains {number(worth)}, the same as "
                f"for a {word}. So the search cannot tell the two apart. {HALFWAY}"
            )
            draft.mark(
                finished.node[rows], finished.iteration[rows], f"A draw counted as a {word}."
            )
            draft.find(DRAW_AS_LOSS, iteration, node, PHASE, message)


def lost_by_both(draft: Draft, gains: Gains, credits: Credits) -> None:
    """A player who moves twice also loses twice. But then some would win twice as well."""
    pairs, (loss, win) = pairs_of(gains), credits.results
    is_same = credits.equal(pairs.own, pairs.parents)
    if not credits.flips or np.any(is_same & credits.equal(pairs.own, win)):
        return
    has_flip = gains.by_iteration(pairs.row[~is_same]) > 0
    is_lost = is_same & ~has_flip[gains.iteration[pairs.row]]
    nodes = np.unique(pairs.node[is_lost])
    if len(nodes) < 8 and not np.isin(nodes, pairs.node[~is_same]).any():
        return
    rows = pairs.row[is_lost]
    message = (
        f"{draft.name(gains.node[rows[0]])} and its parent both gain {number(loss)}, though they "
        f"are opponents. That looks like a draw which counts as a loss for both. {HALFWAY}"
    )
    blame(draft, gains, rows, DRAW_AS_LOSS, message, "A draw counted as a loss.")


def short_totals(draft: Draft, gains: Gains, credits: Credits) -> None:
    """In a tree that is seen only once, the two players' wins add up to fewer than the games."""
    if np.isfinite(gains.result).any() or not credits.flips:
        return
    rest = remainders(gains.run, gains.start_visits, *credits.results)
    nodes = rest.node[(rest.if_flipped < 0) & (rest.if_same != 0)]
    if len(nodes) < 3 or np.any(rest.if_flipped > 0):
        return
    iteration = gains.run.iterations
    message = (
        f"The rewards of {draft.name(nodes[0])} and of its children add up to less than their "
        f"games are worth. So some games count as a loss for both players: the draws. {HALFWAY}"
    )
    draft.mark(nodes, 0 * nodes + iteration, "Some of this node's games were lost by both players.")
    draft.find(DRAW_AS_LOSS, iteration, nodes[0], PHASE, message)
