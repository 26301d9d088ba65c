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
from recordings.check.selection.preferences import preferences_of

LEAST_C = 0.05  # of the best result. With less, a slip may explain any choice, as a tie.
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
        self.preferences = preferences_of(gains.run, gains.start_visits, turns.is_chance)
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
        gains, (chosen, other) = self.gains, self.fitter.sample.n
        header, is_uneven = (
            gains.run.header,
            np.sum(chosen > other + 1) > 20 and not gains.run.is_reused,
        )
        if gains.reward[gains.is_choice].any() or not is_uneven or excuses.other_rule(header):
            return False
        why = f"a node's {header.taken.get('reward', 'Q')!r} never changes. Where is its reward?"
        self.draft.ask("The rewards and the choices", f"{why} Pass reward=lambda node: ….")
        return True

    def judge(self, right: list[Reading], players: int) -> Selection:
        ranked = self.ranked(right) if players == 2 else [right]
        like = max(ranked[0], key=lambda reading: self.preferences.agree(reading).sum())
        wrong = readings.wrong_readings(self.credits, self.turns, like)
        wrong = wrong if players == 2 and self.credits.flips is not None else []
        if not len(self.fitter.sample.choice):
            self.without_choices()
            return self.by_visits(like, right, wrong)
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
            self.c_where_explained(right)
            return self.by_visits(like, right, wrong)
        return self.accuse(right, wrong, like, players)

    def explained(self, fit: Fit, players: int) -> Selection:
        messages.state_c(self.draft, fit, len(self.choices))
        if fit.most < LEAST_C * self.credits.high:
            messages.never_explores(self.draft, self.choices)
        if players == 2 and self.one_side_tries_one_move():
            return Selection(fit.reading)
        wrong = readings.wrong_readings(self.credits, self.turns, fit.reading)
        is_fair = players != 2 or not self.fitter.explain(wrong, [fit.score])
        return Selection(fit.reading, True, self.plain_formula(fit), is_fair, fit.score)

    def one_side_tries_one_move(self) -> bool:
        """The root tries all its moves, and the opponent never a second one. That is a finding."""
        run, start = self.gains.run, self.gains.start_visits
        is_visited, widths = self.gains.tried_at <= run.iterations, self.choices.widths
        tried = sum_of_children(run, is_visited)
        is_busy = (run.depth == 1) & (np.bincount(self.choices.parent, minlength=len(widths)) >= 18)
        goes_on = sum_of_children(run, is_visited & (widths > 0)) > 0  # it is no winning reply
        if start or excuses.other_rule(run.header) or tried[ROOT] < widths[ROOT]:
            return False
        if np.sum(is_busy & goes_on) < 2 or np.any(tried[is_busy] > 1):
            return False
        parent = int(np.argmax(is_busy & goes_on))
        return messages.never_tried(self.draft, self.choices, parent)

    def plain_formula(self, fit: Fit) -> Formula | None:
        """Only if it repeats every choice of the run, those of unvisited children too."""
        gains, offset = self.gains, fit.score.offset
        is_whole = gains.is_single.all() and gains.iteration[-1] == gains.run.iterations
        is_plain = gains.counts_root and not gains.start_visits and fit.tolerance == EXACT
        if offset is None or not is_whole or not is_plain or self.skips or gains.run.repeats:
            return None
        return Formula(fit.c, offset, fit.reading.prefers_low)

    def accuse(
        self, right: list[Reading], wrong: list[Reading], like: Reading, players: int
    ) -> Selection:
        draft, fitter, run = self.draft, self.fitter, self.gains.run
        least = LEAST_C * self.credits.high
        plain = [fitter.misfits(Fit(reading, RIGHT[0])) for reading in right]
        misfits, c = min(plain, key=lambda found: len(found[0]))
        are_many = len(misfits) >= 8 and len(np.unique(self.choices.parent[misfits])) > 1
        # In a reused tree, all the new iterations may keep to one line of double moves.
        are_many &= not run.is_reused
        is_proven = self.turns.by_rules or excuses.fails_where_a_player_chooses(
            fitter, right, misfits if c > least else misfits[:0]
        )
        is_proven &= self.turns.by_rules or not run.repeats  # a shared node may hide a double move
        if (is_proven or are_many) and (fit := fitter.explain(wrong, RIGHT)):
            messages.state_c(draft, fit, len(self.choices))
            messages.one_sided(draft, fitter, fit, self.ranked(right)[0], self.turns)
            return Selection(fit.reading, False, self.plain_formula(fit))
        conflict, slips = fitter.latest_conflict(right, RIGHT), [slip.score for slip in SLIPS]
        if (is_proven or are_many) and (fit := fitter.explain(right + wrong, slips, least)):
            against = self.finished.against(fit.reading, self.credits)
            messages.slip(draft, fit, conflict, len(self.finished.node) > 0 and not len(against))
            messages.mark_misfits(draft, fitter, fit._replace(reading=like, score=RIGHT[0]))
            return Selection(like)
        if players == 1:
            draft.cannot_check(WHAT, excuses.STEP_REWARDS)
        elif not is_proven:
            draft.cannot_check(WHAT, excuses.CHANCE + excuses.NAME_IT * (not run.header.game))
        elif self.skips and run.header.rule not in excuses.UCB1:
            draft.cannot_check(WHAT, excuses.SKIPS)
        elif not self.credits.is_exact:
            draft.cannot_check(WHAT, excuses.DISCOUNT)
        elif excuses.is_near_the_end(run, draft.positions, conflict):
            draft.cannot_check(WHAT, excuses.SOLVER)
        elif fitter.explain(right, RIGHT[:3], least, [TWO_DECIMALS]):
            draft.cannot_check(WHAT, excuses.ROUNDED)
        else:
            messages.unexplained(draft, conflict)
            messages.mark_misfits(draft, fitter, conflict.earlier)
            return Selection(like)
        return self.by_visits(self.c_where_explained(right) or like, right, wrong * is_proven)

    def c_where_explained(self, right: list[Reading]) -> Reading | None:
        """Chance chooses at some nodes, so ask the busiest ones singly."""
        times = np.bincount(self.choices.parent)
        for parent in np.argsort(-times, kind="stable")[:8]:
            chosen = np.flatnonzero(self.choices.parent == parent)
            fitter = Fitter(self.choices, chosen, self.credits)
            if len(chosen) >= 15 and (fit := fitter.explain(right, RIGHT[:3])):
                messages.state_c(self.draft, fit, len(chosen), f" at {self.draft.name(parent)}")
                return fit.reading if parent == ROOT else None
        return None

    def without_choices(self) -> None:
        run, start = self.gains.run, self.gains.start_visits
        if not self.gains.is_single.any():
            return  # the report says why already
        is_stuck = sum_of_children(run, self.gains.tried_at <= run.iterations).max() == 1
        is_long = np.sum(self.choices.parent == ROOT) >= 20
        if is_stuck and is_long and not start and not excuses.other_rule(run.header):
            messages.never_tried(self.draft, self.choices, ROOT)
        else:
            why = "it never had two visited children to choose from. Record more iterations."
            self.draft.cannot_check(WHAT, why)

    def by_visits(self, like: Reading, right: list[Reading], wrong: list[Reading]) -> Selection:
        """Without a formula, the visits still show which way each player pulls."""
        is_first = self.turns.mover == self.turns.player[ROOT]
        is_sound = self.credits.is_exact and not self.draft.shares_counts
        for reading in right + wrong * (is_sound and not self.gains.run.header.is_events):
            is_clear = all(
                self.preferences.prove(reading, side, 4) for side in (is_first, ~is_first)
            )
            if is_clear and self.preferences.prove(reading, least=16):
                if any(reading is each for each in wrong):
                    messages.one_sided_visits(self.draft, self.preferences, reading, self.turns)
                    return Selection(reading)
                return Selection(reading, True, is_fair=True)
        return Selection(like)
