"""Whether a draw is worth more than a loss, and less than a win."""

import numpy as np

from games.state import DRAW
from recordings.check.counts import PHASE, blame
from recordings.check.credits import Credits, pairs_of
from recordings.check.draft import Draft, number
from recordings.check.gains import Gains
from recordings.check.perspective.finished import Finished
from recordings.check.perspective.prospects import Prospects

DRAW_AS_LOSS = "draw-as-loss"
HALFWAY = "A draw should be worth halfway between a loss and a win, for both players."
WITHOUT_DRAWS = ("nim", "hex", "go", "pig")


def check_draws(
    draft: Draft, gains: Gains, credits: Credits, finished: Finished, prospects: Prospects | None
) -> None:
    if len(credits.results) != 2 or draft.run.header.game in WITHOUT_DRAWS:
        return
    known_draws(draft, credits, finished)
    lost_by_both(draft, gains, credits)
    if draft.findings or np.any(finished.winner == DRAW):
        return
    if not (prospects and draws_are_missing(draft, credits, prospects)):
        why = "only two results occur. If some of these games were draws, that is a mistake."
        draft.cannot_check("What a draw is worth", why)


def known_draws(draft: Draft, credits: Credits, finished: Finished) -> None:
    is_draw = finished.winner == DRAW
    for worth, word in zip(credits.results, ("loss", "win"), strict=True):
        is_equal = credits.equal(finished.result, worth)
        if len(rows := np.flatnonzero(is_draw & is_equal)) and np.any(is_equal & ~is_draw):
            when, nodes = finished.iteration[rows], finished.node[rows]
            message = (
                f"This game is a draw, but {draft.name(nodes[0])} gains {number(worth)}, the same "
                f"as for a {word}. So the search cannot tell the two apart. {HALFWAY}"
            )
            draft.find(DRAW_AS_LOSS, when, nodes, PHASE, message, f"A draw counted as a {word}.")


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


def draws_are_missing(draft: Draft, credits: Credits, prospects: Prospects) -> bool:
    """A cleverer rollout policy draws more often than ours, unless one side is winning."""
    draws = prospects.chances[:, DRAW]
    if not prospects.is_exact or draws.sum() < 20 or abs(prospects.expected.mean() - 0.5) > 0.25:
        return False
    row = np.searchsorted(np.cumsum(draws), 20)
    message = (
        "Random rollouts from the same nodes would have brought about 20 draws by now, but every "
        f"result is {' or '.join(map(number, credits.results))}. Do the players take turns in a "
        "rollout, can it end in a draw, and does that count halfway between a loss and a win?"
    )
    return draft.find(DRAW_AS_LOSS, prospects.iteration[row], prospects.node[row], PHASE, message)
