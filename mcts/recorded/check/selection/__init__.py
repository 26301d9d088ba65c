"""Whether UCB1 explains the choices: with which c, or else with which slip."""

import re
from typing import NamedTuple

import numpy as np

from mcts.recorded.check.credits import Credits, Reading
from mcts.recorded.check.draft import Draft
from mcts.recorded.check.gains import Gains
from mcts.recorded.check.perspective import readings
from mcts.recorded.check.perspective.finished import Finished
from mcts.recorded.check.perspective.readings import Turns
from mcts.recorded.check.report import Formula
from mcts.recorded.check.selection import messages
from mcts.recorded.check.selection.choices import Choices
from mcts.recorded.check.selection.fit import EXACT, Fit, Fitter
from mcts.recorded.check.selection.formulas import RIGHT, SLIPS
from mcts.recorded.check.selection.preferences import preferences_of
from mcts.recorded.run import Header
from mcts.runner.storage import Array
from mcts.tree import ROOT

# Attributes of nodes in programs that choose by more than UCB1
OTHER_RULES = re.compile(
    r"prior|^_?(p|policy)$|prob(s|ability)?$|amaf|rave|outcome|prove[nd]|proof|solved|minimax|heuristic|bias"
    r"|squared|_squares|(^|_)sq(_|$)|varian|(^|_)var$|virtual|exhausted|^_?(alpha|beta)$",
    re.IGNORECASE,
)
LEAST_C = 0.05  # of the best result. With less, a slip may explain any choice, as a tie.
WHAT = "The choices in selection"


class Selection(NamedTuple):
    reading: Reading  # the likeliest
    is_sure: bool = False  # that selection uses the rewards that way
    formula: Formula | None = None


def other_rule(header: Header) -> str:
    """A sign that the program may rightly choose by something else than its N and Q."""
    if header.is_events:
        return "the search used another rule than plain UCT with one c, or chance moved in it."
    if name := next(filter(OTHER_RULES.search, header.attributes), ""):
        return f"UCB1 does not explain them, and a node's “{name[:30]}” points to another rule."
    if re.search(" [−+] ", header.taken.get("reward", "")):
        return "your formula may use another reward. Pass it as reward=lambda node: …."
    return ""


class Judge:
    """Tries the right explanations first, and accuses only when none of them is left."""

    def __init__(
        self, draft: Draft, gains: Gains, credits: Credits, turns: Turns, finished: Finished
    ) -> None:
        self.draft, self.gains, self.credits, self.turns = draft, gains, credits, turns
        self.finished, self.choices = finished, Choices(gains, turns.is_chance)
        self.fitter = Fitter(self.choices, np.arange(len(self.choices)), credits)
        self.preferences = preferences_of(gains.run, gains.start_visits, turns.is_chance)

    def ranked(self, right: list[Reading]) -> list[list[Reading]]:
        """First those that the finished games agree with best, then the others."""
        against = [len(self.finished.against(reading, self.credits)) for reading in right]
        best = [each for each, count in zip(right, against, strict=True) if count == min(against)]
        return [best, [each for each in right if not any(each is other for other in best)]]

    def judge(self, right: list[Reading], players: int) -> Selection:
        ranked = self.ranked(right) if players == 2 else [right]
        like = max(ranked[0], key=lambda reading: self.preferences.agree(reading).sum())
        wrong = readings.wrong_readings(self.credits, self.turns, like)
        wrong = wrong if players == 2 and self.credits.flips is not None else []
        if not len(self.fitter.sample.choice):
            self.without_choices()
            return self.by_visits(like, right, wrong)
        for group in ranked:
            if fit := self.fitter.explain(group, RIGHT):
                return self.explained(fit, players)
        if other := other_rule(self.gains.run.header) or self.other_backpropagation():
            self.draft.cannot_check(WHAT, other)
            self.c_where_explained(right)
            return self.by_visits(like, right, wrong)
        return self.accuse(right, wrong, like, players)

    def other_backpropagation(self) -> str:
        """Then Q may be something else than we take it for, such as a mean for a total."""
        if self.credits.is_exact or self.credits.flips is not None:
            return ""
        return "a node's gains do not follow from its child's, so its score may hold more than Q/N."

    def explained(self, fit: Fit, players: int) -> Selection:
        messages.state_c(self.draft, fit, len(self.choices))
        if players == 2 and self.credits.flips is not None:
            wrong = readings.wrong_readings(self.credits, self.turns, fit.reading)
            if self.fitter.explain(wrong, [fit.score]):
                why = "too few choices were made below the root. Record more iterations."
                self.draft.cannot_check("Whether each player chooses for itself", why)
        gains, offset = self.gains, fit.score.offset
        is_whole = gains.is_single.all() and gains.iteration[-1] == gains.run.iterations
        is_plain = gains.counts_root and not gains.start_visits and fit.tolerance == EXACT
        if offset is None or not is_whole or not is_plain or self.fitter.skips_unvisited:
            return Selection(fit.reading, True)
        return Selection(fit.reading, True, Formula(fit.c, offset, fit.reading.prefers_low))

    def accuse(
        self, right: list[Reading], wrong: list[Reading], like: Reading, players: int
    ) -> Selection:
        draft, fitter = self.draft, self.fitter
        misfits, c = min(
            (fitter.misfits(Fit(each, RIGHT[0])) for each in right), key=lambda found: len(found[0])
        )
        least = LEAST_C * self.credits.high
        is_proven = self.turns.by_rules or self.fails_alone(right, misfits if c > least else None)
        are_many = len(misfits) >= 8 and len(np.unique(self.choices.parent[misfits])) > 1
        if is_proven or are_many:
            if fit := fitter.explain(wrong, RIGHT):
                messages.state_c(draft, fit, len(self.choices))
                messages.one_sided(draft, fitter, fit, right, self.turns)
                return Selection(fit.reading._replace(owner=like.owner))
            if fit := fitter.explain(right + wrong, [slip.score for slip in SLIPS], least):
                is_true = not len(self.finished.against(fit.reading, self.credits))
                is_known = is_true and len(self.finished.node) > 0
                messages.slip(draft, fitter, fit, fitter.latest_conflict(right, RIGHT), is_known)
                return Selection(like)
        if is_proven and players == 2:
            messages.unexplained(draft, fitter.latest_conflict(right, RIGHT))
            return Selection(like)
        why = "UCB1 does not explain them, but one player's scores may hold a step's reward too."
        if players == 2:
            why = (
                "UCB1 does not explain them all. That may be right where chance moves, or "
                "a player moves twice. If the game is a built-in one, pass game=."
            )
        draft.cannot_check(WHAT, why)
        return Selection(self.c_where_explained(right) or like)

    def fails_alone(self, right: list[Reading], misfits: Array | None) -> bool:
        """Without the rules: whether UCB1 fails at a node where chance surely does not choose.

        Those are the root, and any node at which it explains nearly all of many choices.
        """
        run, credits, parent = self.gains.run, self.credits, self.choices.parent
        suspects = [ROOT]
        if misfits is not None:
            tried = np.bincount(parent[self.fitter.sampled], minlength=len(run.parent))
            failed = np.bincount(parent[misfits], minlength=len(run.parent))
            suspects += np.flatnonzero((failed > 0) & (tried >= 10 + 10 * failed))[:3].tolist()
        for node in suspects:
            chosen = np.flatnonzero(parent == node)
            # After a double move, the side to move's mean is not negated as its siblings' are.
            edges = credits.edge[self.choices.node[chosen]]
            are_alike = credits.flips is False or (
                credits.is_exact and abs(edges.sum()) > 0.9 * len(edges)
            )
            if are_alike and not Fitter(self.choices, chosen, credits).explain(right, RIGHT):
                return True
        return False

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
        is_visited = run.counts_after(run.iterations)[0] > start
        is_stuck = np.bincount(run.parent[1:], is_visited[1:]).max(initial=0) == 1
        at_root = self.choices.iteration[self.choices.parent == ROOT]
        if is_stuck and len(at_root) >= 20 and not other_rule(run.header):
            messages.never_tried(self.draft, at_root[0], is_visited)
        else:
            why = "it never had two visited children to choose from. Record more iterations."
            self.draft.cannot_check(WHAT, why)

    def by_visits(self, like: Reading, right: list[Reading], wrong: list[Reading]) -> Selection:
        """Without a formula, the visits still show which way each player pulls."""
        is_first = self.turns.mover == self.turns.player[ROOT]
        for reading in right + wrong * (not self.gains.run.header.is_events):
            is_clear = all(
                self.preferences.prove(reading, side, 4) for side in (is_first, ~is_first)
            )
            if is_clear and self.preferences.prove(reading, least=16):
                if any(reading is each for each in wrong):
                    messages.one_sided_visits(self.draft, self.preferences, reading, self.turns)
                    return Selection(reading)
                return Selection(reading, True)
        return Selection(like)
