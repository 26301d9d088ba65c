"""Whether a win goes to the winner's nodes, all the way up the path."""

import numpy as np

from games.state import DRAW
from mcts.tree import ROOT
from recordings.check.counts import PHASE, blame
from recordings.check.credits import FLIPS, SAME, Credits, Reading, votes
from recordings.check.draft import Draft, number
from recordings.check.gains import Gains
from recordings.check.perspective.finished import Finished
from recordings.check.perspective.readings import MOVER, TO_MOVE, Turns
from recordings.check.rules import ending

WRONG_PLAYER, WRONG_RESULT = "perspective-wrong-player", "wrong-result"
MARK = "This node gained the wrong result."


def whose_result(reading: Reading) -> str:
    """A rollout that turns its result round cannot be told from a backpropagation that does."""
    if reading.name == TO_MOVE:
        return "Selection negates each mean: does a node really hold the side to move's reward?"
    whose = "the player who moved into it" if reading.name == MOVER else "the same player"
    return (
        "Whose score does the rollout return, and does backpropagation give each node that of "
        f"{whose}?"
    )


def check_flips(draft: Draft, gains: Gains, credits: Credits, turns: Turns) -> None:
    """The side changes between a node and its parent either always or never."""
    if not (credits.flips and credits.is_exact):
        return
    pairs, vote = votes(gains, credits.low, credits.high, credits.results)
    vote = vote * (gains.parent[pairs.row] != ROOT)
    rows = pairs.row[(vote == SAME) & np.isin(pairs.node, pairs.node[vote == FLIPS])]
    is_draw = ~credits.equal(
        np.abs(2 * gains.result[rows] - credits.low - credits.high), credits.high - credits.low
    )
    rows = rows[~is_draw]  # which may be worth more than halfway to both players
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


def check_winners(draft: Draft, credits: Credits, finished: Finished, reading: Reading) -> bool:
    """Whether enough finished games were seen to tell."""
    enough = 1 if draft.run.header.game == "tic-tac-toe" else 3  # our start may not be theirs
    is_decided, result = finished.winner != DRAW, finished.result
    is_wrong = np.isin(np.arange(len(result)), finished.against(reading, credits))
    is_drawn = credits.equal(result, credits.results[1] if credits.results[2:] else np.nan)
    # With two results or more, some are wins, and no draw is worth more.
    best = np.abs(result[is_decided]).max() if len(set(result[is_decided])) > 1 else np.inf
    is_beyond = ~is_decided & (result > 1.01 * best)
    shares = [
        is_wrong[rows].mean()
        for side in (0, 1)
        if (rows := is_decided & (finished.side == side)).any()
    ]
    if is_beyond.any():
        is_wrong, kind = is_beyond, WRONG_RESULT
        advice = "more than for a win. Does the rollout return a score, or the winner's number?"
    elif not is_wrong.any():
        is_wrong, kind = is_decided & is_drawn, WRONG_RESULT
        advice = (
            "as for a draw. Look at your test for a win, also on a full board, and at what a "
            "rollout returns if the game is over before its first move."
        )
    elif all(share < 0.02 or share > 0.98 for share in shares):
        kind, advice = WRONG_PLAYER, f"so the search prefers losing moves. {whose_result(reading)}"
    else:
        kind = WRONG_RESULT
        advice = (
            "a result that its position cannot give. Does the rollout start at this node? Does it "
            "return how its own game ended, and know every way to win?"
        )
    if len(set(finished.iteration[rows := np.flatnonzero(is_wrong)])) < enough:
        return len(set(finished.iteration[is_decided])) >= enough and not len(rows)
    row = rows[finished.iteration[rows] == finished.iteration[rows[0]]][-1]
    node, phase = finished.node[row], PHASE if kind == WRONG_PLAYER else "simulation"
    message = (
        f"In this game {ending(draft, finished.winner[row])}, but {draft.name(node)} gains "
        f"{number(result[row])} for {draft.player(reading.owner[node])}, {advice}"
    )
    draft.mark(finished.node[rows], finished.iteration[rows], MARK)
    return draft.find(kind, finished.iteration[row], node, phase, message)
