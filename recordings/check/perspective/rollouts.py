"""Whether the results of unfinished positions are those of random games played from there."""

import numpy as np

from games.state import DRAW, FIRST, NO_MOVE, SECOND, UNDECIDED, State, move_buffer
from mcts.tree import ROOT
from recordings.check.credits import Reading
from recordings.check.draft import Draft, number
from recordings.check.gains import Gains
from recordings.check.perspective.prospects import Prospects
from recordings.check.perspective.winners import MARK, WRONG_PLAYER, WRONG_RESULT, whose_result

PHASE = "simulation"
SURE = 4  # standard errors
MANY = 50  # results that chance would have made different
WAY_OUT = "If results are estimates, pass estimates=True."
WHO_MOVES = "Does the rollout start at this node, and who moves first in it?"


def are_constant(draft: Draft, gains: Gains, prospects: Prospects | None, is_plain: bool) -> bool:
    """A move of the root gains the same for the same result, whoever's reward it holds."""
    run, is_still = gains.run, not gains.reward[gains.node != ROOT].any()
    rows = np.flatnonzero((gains.parent == ROOT) & np.isfinite(gains.result))
    rows = rows[np.isin(gains.iteration[rows], prospects.iteration)] if prospects else rows
    if len(rows) < MANY or np.ptp(gains.result[rows]) > 1e-6 or not (is_plain or is_still):
        return False
    fact = f"Each of {len(rows):,} rollouts brings the root's move {number(gains.result[rows[0]])}"
    advice = "Return the result of the position in which the rollout ends."
    if is_still:
        fact = "No node's Q ever changes"
        advice = "Does backpropagation add the result, and does the rollout return one?"
    # Until a game is won in the tree, a network that knows nothing leaves Q at 0 too.
    is_won = draft.positions and np.isin(draft.positions.winner[gains.node], (FIRST, SECOND)).any()
    if not prospects or (is_still and not is_won):
        if abs(gains.result[rows[0]]) < 1 and not run.is_reused:  # a won game has only wins
            draft.ask("The rewards", f"{fact[0].lower()}{fact[1:]}. {advice}")
    elif len(rows) - prospects.chances.sum(axis=0).max() > MANY / 2:
        message = f"{fact}, so no rollout's result reaches the tree. {advice} {WAY_OUT}"
        draft.find("rollout-constant", prospects.iteration, prospects.node, PHASE, message)
    return True


def check_agreement(
    draft: Draft, prospects: Prospects, reading: Reading, is_told: bool, are_games: bool
) -> bool:
    """Whether good positions were seen to bring good results, or else bad ones.

    `is_told` says that finished games have shown each reward to be the right player's.
    """
    header, pairs = draft.run.header, (prospects.scores(reading), prospects.expected)
    if header.game == "nim":  # in which random play says nothing of good play
        return False
    if are_games and follow_the_turn(draft, prospects, reading):
        return True
    # The root's moves show that such a board is empty. Any policy then favours the first player.
    is_empty = header.game != "connect-four" and not header.position
    own, ours = (each - each.mean() for each in pairs)
    products = (pairs[0] - 0.5) * (pairs[1] - 0.5) if is_empty else own * ours
    agreement = products.sum() / (np.sqrt(np.sum(products**2)) or 1)
    seen, due, error = np.sum(own * ours), np.sum(ours**2), np.sqrt(np.sum((own * ours) ** 2))
    is_unrelated = are_games and prospects.is_exact and seen < min(2 * error, due - 6 * error)
    is_reversed = agreement < -SURE and not is_told
    if not is_reversed and not is_unrelated:
        return bool(agreement > SURE)
    good, bad = (pairs[0][side].mean() for side in (ours >= 0, ours <= 0))
    message = (
        f"From positions that are good for {draft.player(FIRST)}, rollouts bring it {good:.0%} of "
        f"a win on average, and from bad ones {bad:.0%}. "
    )
    row = np.argmax(np.abs(pairs[0] - pairs[1])[:100])
    when, node = prospects.iteration[row], prospects.node[row]
    if is_reversed:
        message += whose_result(reading)
        return draft.find(WRONG_PLAYER, when, node, "backpropagation", message, MARK)
    message += f"That does not fit the rules. {WHO_MOVES} Does it return how its own game ended?"
    return draft.find(WRONG_RESULT, when, node, PHASE, message)


def follow_the_turn(draft: Draft, prospects: Prospects, reading: Reading) -> bool:
    winners = prospects.winners(reading)
    is_own = (winners == [state.player for state in prospects.states])[winners != DRAW]
    if min(np.sum(winners == FIRST), np.sum(winners == SECOND)) < MANY or len(set(is_own)) > 1:
        return False
    message = (
        f"Whoever {'is to move' if is_own[0] else 'has just moved'} where a rollout starts never "
        "loses it. Does the rollout say who won for that player, or for the one at its end?"
    )
    return draft.find(WRONG_RESULT, prospects.iteration, prospects.node, PHASE, message)


def check_each(draft: Draft, prospects: Prospects, reading: Reading, has_draws: bool) -> None:
    winners, chances = prospects.winners(reading), prospects.chances
    is_barred = (chances[np.arange(len(winners)), winners] == 0) & prospects.is_exact
    is_barred &= has_draws | (chances[:, DRAW] == 0)
    draws, due = np.sum(winners == DRAW), chances[:, DRAW].sum()
    if draws > 2 * due + MANY and not draft.run.rollouts:  # as a clever policy has them, too
        (draft.warnings if draws > 0.8 * len(winners) else draft.unchecked).append(
            f"{draws:,} rollouts are draws, where random play gives {due:,.0f}. To check whether "
            "they end rightly, give step() each rollout's moves."
        )
    # A rollout that is cut short may count as a draw, but not before its first move.
    rows = [r for r in np.flatnonzero(is_barred) if winners[r] != DRAW or ends(prospects.states[r])]
    if len(rows) >= 3:
        outcome = (
            "a draw" if winners[rows[0]] == DRAW else f"a win for {draft.player(winners[rows[0]])}"
        )
        when, nodes = prospects.iteration[rows], prospects.node[rows]
        message = (
            f"The rollout from {draft.name(nodes[0])} counts as {outcome}, a result that this "
            f"position cannot give by the rules. {WHO_MOVES} Look also at your test for a win."
        )
        draft.find(WRONG_RESULT, when, nodes, PHASE, message, MARK)


def ends(state: State) -> bool:
    return all(state.play(move).winner() != UNDECIDED for move in state.moves())


def check_repeats(draft: Draft, prospects: Prospects, reading: Reading) -> None:
    """A position that is reached twice gives two results, now and then."""
    first, winners = dict[State, int](), prospects.winners(reading)
    earlier = [first.setdefault(state, row) for row, state in enumerate(prospects.states)]
    rows = [row for row, other in enumerate(earlier) if other != row]
    due = np.sum(1 - np.sum(prospects.chances[rows] ** 2, axis=1))
    if due < MANY / 3 or any(winners[row] != winners[earlier[row]] for row in rows):
        return
    moves = move_buffer()
    can_win = [(state, row) for state, row in first.items() if state.winning_move(moves) != NO_MOVE]
    if can_win and all(winners[row] == state.player for state, row in can_win):
        return  # a clever policy leaves little to chance
    message = (
        f"The rollouts are not random: they repeat. {len(rows):,} times one starts from a position "
        f"met before, and always ends as before, where chance would differ about {due:,.0f} times. "
        f"Draw each move at random, and seed only once. {WAY_OUT}"
    )
    draft.find("rollout-repeats", prospects.iteration[rows], prospects.node[rows], PHASE, message)
