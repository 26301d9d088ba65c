"""Whether the rewards add up: each node of the path adds the iteration's result to its Q."""

import numpy as np

from games.support.plurals import counted
from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.check.counts import COUNTS, PHASE, STOPS, blame
from recordings.check.credits import Credits, game_results, pairs_of, remainders
from recordings.check.draft import Draft, number
from recordings.check.gains import Gains

KIND = "reward-sum"
ENOUGH = 8  # rows that all show the same


def check_rewards(draft: Draft, gains: Gains, credits: Credits, players: int) -> None:
    """One player's returns may differ along a path in any way."""
    checks = totals_passed_up, only_the_leaf, not_the_leaf, one_side_only, visits_doubled
    if overwritten(draft, gains) or (players == 2 and any(each(draft, gains) for each in checks)):
        return
    if players != 1 and not np.isfinite(gains.result).any():
        beyond_the_scale(draft, gains.start_visits, credits)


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


def totals_passed_up(draft: Draft, gains: Gains) -> bool:
    pairs = pairs_of(gains)
    total = gains.reward_after[pairs.row]
    is_telling = ~np.isclose(np.abs(total), np.abs(pairs.own)) & (total != 0)
    if is_telling.sum() < ENOUGH or not np.allclose(np.abs(pairs.parents), np.abs(total)):
        return False
    row = pairs.row[is_telling][0]
    rows = gains.above[pairs.row[is_telling]]
    message = (
        f"{draft.name(gains.node[rows[0]])} gains {number(gains.reward[rows[0]])}, which is the "
        f"whole Q of its child {draft.move(gains.node[row])}. Pass the iteration's result up the "
        "path, not each node's total."
    )
    return blame(draft, gains, rows, KIND, message, "This node gained its child's whole Q.")


def only_the_leaf(draft: Draft, gains: Gains) -> bool:
    pairs = pairs_of(gains)
    is_won = pairs.own != 0
    if pairs.parents.any() or is_won.sum() < ENOUGH or np.all(is_won & (pairs.own > 0)):
        return False
    rows = gains.above[pairs.row[is_won]]
    if len(np.unique(gains.run.depth[gains.node[rows]] % 2)) < 2 and np.all(pairs.own >= 0):
        return False  # one side may win or draw every game
    return gain_nothing(draft, gains, rows, "every node above the end of a path")


def not_the_leaf(draft: Draft, gains: Gains) -> bool:
    pairs = pairs_of(gains)
    at_end = gains.ended[pairs.row] > 0
    if pairs.own[at_end].any() or min(np.sum(at_end & (pairs.parents == 0)), at_end.sum()) < ENOUGH:
        return False
    rows = pairs.row[at_end & (pairs.parents != 0)]
    if len(rows) < ENOUGH or len(np.unique(gains.run.depth[gains.node[rows]] % 2)) < 2:
        return False
    return gain_nothing(draft, gains, rows, "the last node of every path")


def one_side_only(draft: Draft, gains: Gains) -> bool:
    """If one side lost every game, the other would always gain the same."""
    pairs, header = pairs_of(gains), gains.run.header
    for is_side in (gains.run.depth[pairs.node] % 2 == side for side in (0, 1)):
        _, times = np.unique(pairs.parents[is_side].round(3), return_counts=True)
        is_left_out = not pairs.own[is_side].any() and not pairs.parents[~is_side].any()
        if is_left_out and np.sum(times >= 2 * ENOUGH) > 1 and (header.game or header.players):
            return gain_nothing(draft, gains, pairs.row[is_side], "every second level")
    return False


def gain_nothing(draft: Draft, gains: Gains, rows: Array, others: str) -> bool:
    message = (
        f"{draft.name(gains.node[rows[0]])} gains a visit but no reward, and so does {others}, "
        "whoever wins. Add the result to each node of the path, for both players."
    )
    return blame(draft, gains, rows, STOPS, message, "This node gained a visit, but no reward.")


def visits_doubled(draft: Draft, gains: Gains) -> bool:
    """Two rollouts that are both won bring 2, and not 1."""
    rows = np.flatnonzero(np.isfinite(gains.result) & (gains.node != ROOT))
    results = game_results(gains.reward[rows])
    if gains.rollouts != 2 or len(rows) < 4 * ENOUGH or results[-1:] != (1,):
        return False
    is_won = gains.reward[rows[gains.ended[rows] > 0]] == 1
    if is_won.sum() * is_won.mean() < 40:  # two rollouts may just never have been won both
        return False
    rows = np.flatnonzero(gains.visits == 2)
    message = (
        f"{draft.name(gains.node[rows[0]])} gains 2 visits for one result, as all nodes do, so "
        "every mean is half of what it should be. Count a visit on the way down or in "
        "backpropagation, but not in both."
    )
    return blame(draft, gains, rows, COUNTS, message, "This node counted one iteration twice.")


def beyond_the_scale(draft: Draft, start_visits: int, credits: Credits) -> None:
    """In a tree that is seen only once, a few nodes whose Q no results could add up to."""
    run = draft.run
    visits, reward = run.counts_after(run.iterations)
    is_wins = run.header.taken.get("reward", "").strip("_").lower().endswith("wins")
    single = reward[(visits == start_visits + 1) & (run.depth > 0)]
    if len(credits.results) > 1 and len(single) >= 2 * ENOUGH:
        low, high = credits.low, credits.high
    elif is_wins and np.all(np.abs(single) <= 1) and np.mean(np.abs(reward) > visits) < 0.5:
        low, high = -1.0, 1.0
    else:
        return
    slack = 0.01 * high * visits
    is_beyond = (np.abs(reward) > high * visits + slack) & (visits > 0) & (run.depth > 0)
    if len(nodes := np.flatnonzero(is_beyond)):
        message = (
            f"{draft.name(nodes[0])} has Q = {number(reward[nodes[0]])} after "
            f"{counted(visits[nodes[0]], 'visit')}, though one result is worth {number(high)} at "
            "most. Add each result once to each node of the path, and count its visit too."
        )
        draft.find(KIND, run.iterations, nodes, PHASE, message, "No results add up to this Q.")
        return
    rest = remainders(run, start_visits, low, high)
    if credits.results and np.any((rest.if_same != 0) & (rest.if_flipped != 0)):
        why = "a node's Q does not follow from its children's. Record the search to see why."
        draft.cannot_check("The rewards", why)
