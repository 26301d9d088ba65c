"""Whether a win goes to the winner's nodes, all the way up the path."""

import numpy as np

from games.state import DRAW
from games.support.plurals import counted
from recordings.check.counts import PHASE, blame
from recordings.check.credits import FLIPS, SAME, Credits, Reading, votes
from recordings.check.draft import Draft, number
from recordings.check.gains import Gains
from recordings.check.perspective.finished import Finished
from recordings.check.perspective.prospects import Prospects, prospects_of
from recordings.check.perspective.readings import MOVER, TO_MOVE, Turns
from recordings.check.rules import ending

WRONG_PLAYER = "perspective-wrong-player"
MARK = "This node gained the wrong player's result."
ADVICE = {
    MOVER: "Credit the player who moved into a node, or else negate its mean in selection.",
    TO_MOVE: "A node holds the reward of the player who moved into it: do not negate it again.",
}
OTHER_ADVICE = "Look at which player's result the rollout returns, and who takes the maximum."
SURE = 4  # standard errors


def check_flips(draft: Draft, gains: Gains, credits: Credits, turns: Turns) -> None:
    """The side changes between a node and its parent either always or never."""
    if not (credits.flips and credits.is_exact):
        return
    pairs, vote = votes(gains, credits.low, credits.high, credits.results)
    vote = vote * (gains.run.depth[pairs.node] > 1)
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


def check_winners(
    draft: Draft, gains: Gains, credits: Credits, finished: Finished, reading: Reading
) -> bool:
    """Whether it could be told."""
    enough = 1 if draft.run.header.game == "tic-tac-toe" else 3  # our start may not be theirs
    rows, decided = finished.against(reading, credits), np.flatnonzero(finished.winner != DRAW)
    if finished.games(rows) >= enough:
        row = rows[finished.iteration[rows] == finished.iteration[rows[0]]][-1]
        node, advice = finished.node[row], ADVICE.get(reading.name, OTHER_ADVICE)
        if len(rows) < 0.98 * len(decided):
            advice = "Other games are credited rightly. Look at whose result your rollout returns."
        message = (
            f"In this game {ending(draft, finished.winner[row])}, and {draft.name(node)} gains "
            f"{number(finished.result[row])}. But selection uses that node's Q as "
            f"{draft.player(reading.owner[node])}'s reward, so it prefers losing moves. {advice}"
        )
        draft.mark(finished.node[rows], finished.iteration[rows], MARK)
        draft.find(WRONG_PLAYER, finished.iteration[row], node, PHASE, message)
        return True
    if finished.games(decided) >= enough and not len(rows):
        return True
    prospects = draft.positions and prospects_of(gains, credits, draft.positions)
    return bool(prospects and check_prospects(draft, prospects, reading))


def check_prospects(draft: Draft, prospects: Prospects, reading: Reading) -> bool:
    # The root's moves show that such a board is empty. Any policy then favours the first player.
    is_empty = draft.run.header.game != "connect-four" and not draft.run.header.position
    agreement = prospects.agreement(reading, is_centred=not is_empty)
    if agreement > -SURE:
        return agreement > SURE
    own = np.where(reading.owner[prospects.node] == 0, prospects.expected, 1 - prospects.expected)
    is_good, is_bad = own > np.median(own), own < np.median(own)
    row = np.argmax(np.abs(own - prospects.result)[:100])
    message = (
        f"In the first {counted(prospects.iteration[-1], 'iteration')}, nodes that are good for "
        f"their player gain {prospects.result[~is_bad].mean():.0%} of a win on average, and bad "
        f"ones {prospects.result[~is_good].mean():.0%}. So selection prefers losing moves. "
        f"{ADVICE.get(reading.name, OTHER_ADVICE)}"
    )
    draft.mark([prospects.node[row]], [prospects.iteration[row]], MARK)
    draft.find(WRONG_PLAYER, prospects.iteration[row], prospects.node[row], PHASE, message)
    return True
