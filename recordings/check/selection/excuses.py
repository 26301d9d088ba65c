"""Reasons why a right program may make choices that UCB1 does not explain."""

import re

import numpy as np

from mcts.tree import ROOT
from recordings.check.credits import Credits, Reading
from recordings.check.selection.fit import Conflict, Fitter
from recordings.check.selection.formulas import RIGHT
from recordings.positions import Positions, must_pass
from recordings.run import Header, Run

UCB1 = ("ucb1", "ucb", "uct")
# Attributes of the nodes in PUCT, RAVE, solvers, UCB1-Tuned, Thompson sampling and the like
OTHER_RULES = re.compile(
    r"prior|^_?(p|policy)$|prob(s|ability)?$|amaf|rave|outcome|prove[nd]|proof|solved|minimax"
    r"|heuristic|bias|squared|_squares|(^|_)(sq|var)(_|$)|varian|virtual|exhausted|^_?alpha$",
    re.IGNORECASE,
)
OTHER_COUNTS = re.compile(
    r"(?<![a-z])(num|n)?_?(draws|ties|losses|loses)$|(draw|tie|loss)_?count", re.IGNORECASE
)
ROUNDED = "UCB1 explains them only to two decimals, as it would if your scores were rounded."
SKIPS = "UCB1 does not explain them, and untried moves wait, as in PUCT. Name your rule: rule=."
TOO_FEW = "UCB1 does not explain them, but they are too few to be sure. Record more iterations."
SOLVER = "UCB1 first fails next to a pass or a finished game, as it does with a solver."
STEP_REWARDS = "UCB1 does not explain them, but one player's scores may hold a step's reward too."
CHANCE = "UCB1 does not explain them all, as is right where chance moves or a player moves twice."
NAME_IT = " If the game is a built-in one, pass game=."


def other_rule(header: Header) -> str:
    """A sign that the program chooses by something else than the N and Q that were read."""
    if header.is_events:
        return "the search used another rule than plain UCT with one c, or chance moved in it."
    if header.rule and header.rule not in UCB1:
        return f"they follow your own rule, {header.rule!r}."
    if not header.rule and (name := next(filter(OTHER_RULES.search, header.attributes), "")):
        return f"a node's {name[:30]!r} points to another rule. If it is UCB1, pass rule='ucb1'."
    if name := other_count(header):
        return f"your score may use a node's {name[:30]!r} too. Say how: reward=lambda node: …."
    return ""


def other_count(header: Header) -> str:
    """A count of draws or losses, beside the wins that were taken for the reward."""
    is_wins = "win" in header.taken.get("reward", "").lower()
    return next(filter(OTHER_COUNTS.search, header.attributes), "") if is_wins else ""


def other_backpropagation(credits: Credits, choices: int) -> str:
    """Q may be something else than we take it for, such as a mean for a total."""
    if not credits.is_exact:
        return "a node's gains do not follow from its child's, so its score may hold more than Q/N."
    if not credits.results and choices < 100:
        return TOO_FEW
    return ""


def is_near_the_end(run: Run, positions: Positions | None, conflict: Conflict) -> bool:
    """Whether one of the two children had been seen to end the game, or one of its own had.

    A forced pass counts too: until a child shows it, we cannot tell whether it is left out.
    """
    comparisons, row, _ = conflict
    if not positions:
        return False
    states = (positions.states[node] for node in comparisons.nodes[:, row])
    if any(state is not None and must_pass(state, state.moves()) for state in states):
        return True
    ends = np.flatnonzero((positions.winner >= 0) & (run.born < comparisons.iteration[row]))
    return bool(np.isin(comparisons.nodes[:, row], [ends, run.parent[ends]]).any())


def fails_at_the_root(fitter: Fitter, right: list[Reading]) -> bool:
    """Without the rules, only there is it certain that a player chooses, and not chance."""
    choices, credits = fitter.choices, fitter.credits
    # After a double move, the side to move's mean is not negated as its siblings' are.
    edges = credits.edge[choices.run.parent == ROOT]
    are_alike = credits.flips is False or (credits.is_exact and abs(edges.sum()) == len(edges))
    if not are_alike or choices.run.repeats:  # a shared node may hide a double move
        return False
    chosen = np.flatnonzero(choices.parent == ROOT)
    return not Fitter(choices, chosen, credits).explain(right, RIGHT)
