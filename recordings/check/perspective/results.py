"""The checks of a game's results, the broadest first: each mistake looks like the later ones."""

import numpy as np

from mcts.tree import ROOT
from recordings.check.perspective import rollouts
from recordings.check.perspective.draws import check_draws
from recordings.check.perspective.prospects import prospects_of
from recordings.check.perspective.winners import WRONG_PLAYER, check_winners
from recordings.check.selection import Judge, Selection, excuses
from recordings.check.selection.formulas import PUCT


def check_results(judge: Judge, selection: Selection, players: int) -> None:
    draft, gains, credits, finished = judge.draft, judge.gains, judge.credits, judge.finished
    header, reading = draft.run.header, selection.reading
    positions = None if header.illegal_moves else draft.positions
    prospects = prospects_of(gains, credits, positions) if positions else None
    are_games = not (header.estimates or header.illegal_moves)
    # Other rules mostly come with a network, whose results may repeat or all be the same.
    is_other = excuses.other_rule(header) or judge.skips or selection.score in PUCT
    is_plain = header.rule in excuses.UCB1 or not is_other
    if (are_games and rollouts.are_constant(draft, gains, prospects, is_plain)) or players != 2:
        return
    are_games &= bool(prospects and credits.results and np.ptp(prospects.result) > 0.1)
    if not selection.is_fair:
        why = "that takes choices below the root which UCB1 explains."
        draft.cannot_check("Whether each player chooses for itself", why)
    is_read = (selection.is_sure or bool(header.reward_of)) and credits.flips is not None
    if is_read and header.reward_of not in ("", reading.name):
        message = (
            f"The recorder was told reward_of={header.reward_of!r}, but the run fits "
            f"{reading.name!r}. Look at whom backpropagation credits, and at the score's sign."
        )
        draft.find(WRONG_PLAYER, 1, ROOT, "backpropagation", message)
    elif positions:
        is_told = is_read and check_winners(draft, credits, finished, reading)
        if is_read and prospects and not draft.findings:
            is_told |= rollouts.check_agreement(draft, prospects, reading, is_told, are_games)
        if not is_told:
            why = "too few finished games show it. Give step() each rollout's moves."
            why = why if is_read else "the choices do not show it. Pass reward_of=."
            draft.cannot_check("Which player each reward belongs to", why)
        if not len(finished.node):
            why = "no finished game was seen. Start nearer the end, or give step() the rollout."
            draft.cannot_check("The ends of games", why)
    if not draft.findings and not excuses.other_count(header):
        check_draws(draft, gains, credits, finished, prospects)
    elif not draft.findings:
        draft.cannot_check("What a draw is worth", excuses.other_rule(header))
    if not draft.findings and is_read and are_games and prospects:
        rollouts.check_each(draft, prospects, reading, has_draws=len(credits.results) == 3)
        if is_plain and not draft.findings:
            rollouts.check_repeats(draft, prospects, reading)
