"""Whether UCB1 explains the choices: with which c, or else with which slip."""

from typing import NamedTuple

import numpy as np

from mcts.tree import ROOT
from recordings.check.credits import Credits, Reading
from recordings.check.draft import Draft
from recordings.check.gains import Gains, sum_of_children
from recordings.check.perspective import readings
from recordings.check.perspective.finished import Finished
from recordings.check.perspective.readings import Turns
from recordings.check.report import Formula
from recordings.check.selection import excuses, messages
from recordings.check.selection.choices import Choices
from recordings.check.selection.fit import EXACT, TWO_DECIMALS, Fit, Fitter
from recordings.check.selection.formulas import RIGHT, SLIPS, Score

LEAST_C = 0.05  # of the best result. With less, a slip may explain any choice, as a tie.
MANY_CHOICES = 100  # too many for a wrong formula to explain by accident
WHAT = "The choices in selection"


class Selection(NamedTuple):
    reading: Reading  # the likeliest
    is_sure: bool = False  # that selection uses the rewards that way
    formula: Formula | None = None
    is_fair: bool = False  # each player was seen to choose for itself
    score: Score | None = None  # a right one that explains every choice


class Judge:
    """Tries the right explanations first, and accuses only when none of them is left."""

    def __init__(
        self, draft: Draft, gains: Gains, credits: Credits, turns: Turns, finished: Finished
    ) -> None:
        self.draft, self.gains, self.credits, self.turns = draft, gains, credits, turns
        self.finished, self.choices = finished, Choices(gains, turns.is_chance)
        self.fitter = Fitter(self.choices, np.arange(len(self.choices)), credits)
        self.skips = bool(np.any(self.choices.iteration < gains.complete_at[self.choices.parent]))

    def ranked(self, right: list[Reading]) -> list[list[Reading]]:
        """First those that the program names, or that finished games agree with best."""
        against = [len(self.finished.against(reading, self.credits)) for reading in right]
        if told := self.gains.run.header.reward_of:
            against = [reading.name != told for reading in right]
        best = [each for each, count in zip(right, against, strict=True) if count == min(against)]
        return [best, [each for each in right if not any(each is other for other in best)]]

    def has_another_reward(self) -> bool:
        """What we read as Q never changes, and yet something makes the search prefer some moves."""
        gains, header, (chosen, other) = self.gains, self.gains.run.header, self.fitter.sample.n
        is_uneven = np.sum(chosen > other + 1) > 20 and not gains.run.is_reused
        if gains.reward[gains.is_choice].any() or not is_uneven or excuses.other_rule(header):
            return False
        why = f"a node's {header.taken.get('reward', 'Q')!r} never changes. Where is its reward?"
        self.draft.ask("The rewards and the choices", f"{why} Pass reward=lambda node: ….")
        return True

    def judge(self, right: list[Reading], players: int) -> Selection:
        ranked = self.ranked(right) if players == 2 else [right]
        if not len(self.fitter.sample.choice):
            self.without_choices()
            return Selection(ranked[0][0])
        if np.any(self.choices.rivals < self.choices.widths[self.choices.parent]):
            why = f"each choice is compared with {self.choices.rivals.max():,} other children."
            self.draft.cannot_check("Every rival of a choice at the widest nodes", why)
        for group in ranked:
            if fit := self.fitter.explain(group, RIGHT):
                return self.explained(fit, players)
        other = excuses.other_rule(self.gains.run.header)
        if not self.turns.by_rules and self.gains.run.iterations < 50:
            other = other or excuses.TOO_FEW  # a double move or two could be all there is to it
        if other := other or excuses.other_backpropagation(self.credits, len(self.choices)):
            self.draft.cannot_check(WHAT, other)
            return Selection(ranked[0][0])
        return self.accuse(right, ranked[0][0], players)

    def explained(self, fit: Fit, players: int) -> Selection:
        messages.state_c(self.draft, fit, len(self.choices))
        if fit.most < LEAST_C * self.credits.high:
            messages.never_explores(self.draft, self.choices)
        wrong = readings.wrong_readings(self.credits, self.turns, fit.reading)
        is_fair = players != 2 or not self.fitter.explain(wrong, [fit.score])
        return Selection(fit.reading, True, self.plain_formula(fit), is_fair, fit.score)

    def plain_formula(self, fit: Fit) -> Formula | None:
        """Only if it repeats every choice of the run, those of unvisited children too."""
        gains, offset = self.gains, fit.score.offset
        is_whole = gains.is_single.all() and gains.iteration[-1] == gains.run.iterations
        is_plain = gains.counts_root and not gains.start_visits and fit.tolerance == EXACT
        if offset is None or not is_whole or not is_plain or self.skips or gains.run.repeats:
            return None
        return Formula(fit.c, offset, fit.reading.prefers_low)

    def accuse(self, right: list[Reading], like: Reading, players: int) -> Selection:
        draft, fitter, run = self.draft, self.fitter, self.gains.run
        least, conflict = LEAST_C * self.credits.high, fitter.latest_conflict(right, RIGHT)
        wrong = readings.wrong_readings(self.credits, self.turns, like)
        wrong = wrong if players == 2 and self.credits.flips is not None else []
        is_proven = self.turns.by_rules or excuses.fails_at_the_root(fitter, right)
        # In a reused tree, all the new iterations may keep to one line of double moves.
        are_many = len(self.choices) >= MANY_CHOICES and not run.is_reused
        if (is_proven or are_many) and (fit := fitter.explain(wrong, RIGHT)):
            messages.state_c(draft, fit, len(self.choices))
            messages.one_sided(draft, fitter, fit, self.ranked(right)[0], self.turns)
            return Selection(fit.reading, False, self.plain_formula(fit))
        if (is_proven or are_many) and (fit := fitter.explain(right + wrong, SLIPS, least)):
            against = self.finished.against(fit.reading, self.credits)
            messages.slip(draft, fit, conflict, len(self.finished.node) > 0 and not len(against))
        elif players == 1:
            draft.cannot_check(WHAT, excuses.STEP_REWARDS)
        elif not is_proven:
            draft.cannot_check(WHAT, excuses.CHANCE + excuses.NAME_IT * (not run.header.game))
        elif self.skips and run.header.rule not in excuses.UCB1:
            draft.cannot_check(WHAT, excuses.SKIPS)
        elif excuses.is_near_the_end(run, draft.positions, conflict):
            draft.cannot_check(WHAT, excuses.SOLVER)
        elif fitter.explain(right, RIGHT[:3], least, [TWO_DECIMALS]):
            draft.cannot_check(WHAT, excuses.ROUNDED)
        else:
            messages.unexplained(draft, conflict)
        return Selection(like)

    def without_choices(self) -> None:
        run, start = self.gains.run, self.gains.start_visits
        is_stuck = sum_of_children(run, self.gains.tried_at <= run.iterations).max() == 1
        is_long = np.sum(self.choices.parent == ROOT) >= 20
        if is_stuck and is_long and not start and not excuses.other_rule(run.header):
            messages.never_tried(self.draft, self.choices)
        elif self.gains.is_single.any():  # or the report says why already
            why = "it never had two visited children to choose from. Record more iterations."
            self.draft.cannot_check(WHAT, why)
