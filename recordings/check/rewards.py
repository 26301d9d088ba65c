"""Whether the rewards add up: each node of the path adds the iteration's result to its Q."""

import numpy as np

from games.support.plurals import counted
from mcts.tree import ROOT
from recordings.check.counts import COUNTS, PHASE, STOPS, blame
from recordings.check.credits import game_results, pairs_of
from recordings.check.draft import Draft, number
from recordings.check.gains import Gains

KIND = "reward-sum"
ENOUGH = 8  # rows that all show the same


def check_rewards(draft: Draft, gains: Gains, players: int) -> None:
    """One player's returns may differ along a path in any way."""
    if overwritten(draft, gains) or players == 1:
        return
    if not np.isfinite(gains.result).any():
        beyond_the_scale(draft)
    elif players == 2 and gains.rollouts == 1:
        some_gain_nothing(draft, gains)
    elif players == 2 and gains.rollouts == 2:
        visits_doubled(draft, gains)


def overwritten(draft: Draft, gains: Gains) -> bool:
    is_kept = gains.is_single & (gains.node != ROOT) & np.isfinite(gains.reward)
    results = game_results(gains.reward_after[is_kept])
    is_later = is_kept & (gains.visits_after - gains.visits > gains.start_visits)
    if len(results) < 2 or np.sum(is_later & (gains.visits_after > 3)) < ENOUGH:
        return False
    # Q goes back, or leaps further than any result could take it.
    least, most = min(results[0], 0), results[-1]
    rows = np.flatnonzero(is_later & ((gains.reward < least - 1e-6) | (gains.reward > most + 1e-6)))
    # Nor is it a mean, which moves the less the more visits it has.
    if np.sum(np.abs(gains.reward * gains.visits_after)[rows] > 1.5 * (most - least)) < 3:
        return False
    after = gains.reward_after[rows[0]]
    message = (
        f"Q of {draft.name(gains.node[rows[0]])} goes from {number(after - gains.reward[rows[0]])} "
        f"to {number(after)}, and no node's Q is ever more than one result. Add each result to Q "
        "(+=), instead of replacing Q by it (=)."
    )
    return blame(draft, gains, rows, KIND, message, "This node's Q was replaced, not added to.")


def some_gain_nothing(draft: Draft, gains: Gains) -> None:
    """If they just lost every game, their neighbours on the path would always gain the same."""
    header, depth = gains.run.header, gains.run.depth[gains.node]
    groups = [(gains.ended == 0, "every node above the end of a path")]
    groups += [(gains.ended > 0, "the last node of every path")]
    if header.game or header.players:
        groups += [(depth % 2 == side, "every second level") for side in (0, 1)]
    lower = pairs_of(gains).row
    rows, neighbours = np.append(lower, gains.above[lower]), np.append(gains.above[lower], lower)
    for is_in, others in groups:
        is_border = is_in[rows] & ~is_in[neighbours]
        theirs = gains.result[neighbours[is_border]].round(3)
        is_varied = np.sum(np.unique(theirs, return_counts=True)[1] >= 2 * ENOUGH) > 1
        if is_varied and not gains.result[rows[is_in[rows]]].any():
            left_out = np.sort(rows[is_border][theirs != 0])
            message = (
                f"{draft.name(gains.node[left_out[0]])} gains a visit but no reward, and so does "
                f"{others}, whoever wins. Add the result to each node of the path, for both sides."
            )
            blame(draft, gains, left_out, STOPS, message, "This node gained no reward.")


def visits_doubled(draft: Draft, gains: Gains) -> None:
    """Two rollouts that are both won bring 2, and not 1. In few games, that may never happen."""
    rows = np.flatnonzero(np.isfinite(gains.result))
    gained = gains.reward[rows[gains.ended[rows] > 0]].tolist()
    if game_results(gains.reward[rows])[-1:] == (1,) and gained.count(1) ** 2 > 40 * len(gained):
        message = (
            f"{draft.name(gains.node[rows[0]])} gains 2 visits for one result, as all nodes do. "
            "Count a visit on the way down or in backpropagation, but not in both."
        )
        blame(draft, gains, rows, COUNTS, message, "This node counted one iteration twice.")


def beyond_the_scale(draft: Draft) -> None:
    """In a tree that is seen only once, a few nodes that have more wins than visits."""
    run = draft.run
    visits, reward = run.counts_after(run.iterations)
    is_beyond = (np.abs(reward) > 1.01 * visits) & (visits > 0) & (run.depth > 0)
    is_wins = run.header.taken.get("reward", "").strip("_").lower().endswith("wins")
    if is_wins and 0 < is_beyond.mean() < 0.5 and not is_beyond[visits == 1].any():
        nodes = np.flatnonzero(is_beyond)
        message = (
            f"{draft.name(nodes[0])} has {number(reward[nodes[0]])} wins after "
            f"{counted(visits[nodes[0]], 'visit')}. Add each result once to each node of the path, "
            "and count its visit too."
        )
        draft.find(KIND, run.iterations, nodes, PHASE, message, "No results add up to this Q.")
