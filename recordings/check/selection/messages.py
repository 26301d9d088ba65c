"""What the report says about the choices."""

import math

import numpy as np

from games.support.plurals import counted
from mcts.tree import ROOT
from recordings.check.credits import Reading
from recordings.check.draft import Draft, number
from recordings.check.perspective.readings import COSTS, FLIPS_TWICE, NEVER_FLIPS, Turns
from recordings.check.selection.choices import Choices, Comparisons
from recordings.check.selection.excuses import UCB1, other_rule
from recordings.check.selection.fit import NAMED, Conflict, Fit, Fitter
from recordings.check.selection.formulas import MINIMUM, ROOT_COUNT, SIGN

PHASE = "selection"
FOR_THE_OTHER = "This move was preferred although it is worse for the player who makes it."
MISFIT = "UCB1 would have chosen another move than this one."
ONE_SIDED = {
    NEVER_FLIPS: (
        "perspective-never-flips",
        "All nodes hold one player's reward, and both sides choose for that player. Flip the "
        "result at each level in backpropagation.",
    ),
    FLIPS_TWICE: (
        "perspective-flips-twice",
        "Backpropagation flips the result at each level, and selection flips it again, so both "
        "sides choose for the same player. Keep only one of the two.",
    ),
}


def c_text(c: float) -> str:
    return NAMED.get(c) or f"{c:.10g}"


def state_c(draft: Draft, fit: Fit, choices: int) -> None:
    most = fit.most if fit.most < math.inf else None
    sentence = f"{fit.score.text} with c = {c_text(fit.c)} explains {'all ' * (choices > 1)}"
    sentence += f"{counted(choices, 'choice')}."
    if fit.most > 1.01 * fit.least + 0.01:
        sentence += f" So does any c from {number(fit.least)} "
        sentence += "up." if most is None else f"to {number(most)}."
    draft.state(sentence, formula=fit.score.text, c=fit.c, c_interval=[fit.least, most])


def choice_text(draft: Draft, comparisons: Comparisons, row: int, who: str = "selection") -> str:
    nodes, q, n = comparisons.nodes[:, row], comparisons.q[:, row], comparisons.n[:, row]
    symbol, held = ("mean", q / n) if draft.run.holds_means else ("Q", q)
    children = np.flatnonzero(draft.run.parent == comparisons.parent[row])
    moves = [draft.move(children[draft.run.original[children] == node][0]) for node in nodes]
    chosen, other = (
        f"{moves[i]} ({symbol} = {number(held[i])}, N = {number(n[i])})" for i in (0, 1)
    )
    return f"At {draft.name(comparisons.parent[row])}, {who} takes {chosen} over {other}."


def accuse(draft: Draft, kind: str, comparisons: Comparisons, row: int, message: str) -> None:
    draft.find(kind, comparisons.iteration[row], comparisons.nodes[0, row], PHASE, message, MISFIT)


def one_sided(draft: Draft, fitter: Fitter, fit: Fit, right: list[Reading], turns: Turns) -> None:
    """The choices that the same formula and c would not make, if each side played for itself."""
    at_root = draft.run.parent == ROOT
    meant = max(right, key=lambda r: np.sum((r.prefers_low == fit.reading.prefers_low)[at_root]))
    kind, advice = ONE_SIDED[fit.reading.name]
    if fit.reading.name == NEVER_FLIPS and not (draft.run.header.game or draft.run.header.players):
        advice += " If there is no opponent, pass players=1."
    for piece, rows in fitter.against(fit._replace(reading=meant)):
        draft.mark(piece.nodes[0, rows], piece.iteration[rows], FOR_THE_OTHER)
        if len(rows) and kind not in draft.findings:
            who = draft.player(turns.mover[piece.nodes[0, rows[0]]])
            accuse(
                draft, kind, piece, rows[0], f"{choice_text(draft, piece, rows[0], who)} {advice}"
            )


def slip(draft: Draft, fit: Fit, conflict: Conflict, is_true: bool) -> None:
    """`is_true` says that finished games confirm the fit's reading of the rewards."""
    (kind, advice), explanation = fit.score.slip, f"all choices fit {fit.score.text}"
    is_low = fit.reading.prefers_low[draft.run.parent == ROOT].all()
    if (kind, advice) == SIGN and is_low and (not is_true or fit.reading.name == COSTS):
        (kind, advice), explanation = MINIMUM, "each choice has the lowest score"
    comparisons, row, _ = conflict
    message = f"{choice_text(draft, comparisons, row)} No c explains the choices so far, but "
    accuse(draft, kind, comparisons, row, f"{message}{explanation}. {advice}")
    if (kind, advice) == ROOT_COUNT:
        draft.mark([ROOT], [1], "The root's visits are never counted.")


def unexplained(draft: Draft, conflict: Conflict) -> None:
    comparisons, row, earlier = conflict
    why = "No c explains that and the earlier choices"
    why += f", which fit c = {c_text(earlier.c)}." if earlier.most < math.inf else "."
    message = (
        f"{choice_text(draft, comparisons, row)} {why} Compare your score with "
        "Q/N + c·√(ln N(parent) / N), worked out afresh each time. Or name another rule: rule=."
    )
    accuse(draft, "selection-unexplained", comparisons, row, message)


def never_explores(draft: Draft, choices: Choices) -> None:
    """c = 0 may be meant, unless the program says that its rule is UCB1."""
    message = (
        "The search never explores: each choice goes to the best mean, however seldom the others "
        "were tried. Look whether your score adds c·√(ln N(parent) / N), with c above 0."
    )
    if draft.run.header.rule in UCB1:
        draft.find("selection-no-exploration", choices.iteration, choices.node, PHASE, message)
    elif not other_rule(draft.run.header) and not draft.run.is_reused:
        draft.warnings.append(message)


def never_tried(draft: Draft, choices: Choices) -> None:
    is_child, iteration = draft.run.parent == ROOT, choices.iteration[choices.parent == ROOT][0]
    is_visited = choices.gains.tried_at <= draft.run.iterations
    taken, waiting = np.flatnonzero(is_child & is_visited), np.flatnonzero(is_child & ~is_visited)
    message = (
        f"At the root, selection takes {draft.move(taken[0])} every time, and never tries "
        f"{draft.move(waiting[0])}. An unvisited child must come first: give it an infinite score, "
        "and take the highest score, not the lowest."
    )
    draft.mark(waiting, iteration, "This move is never tried.")
    draft.find("selection-unvisited", iteration, taken[0], PHASE, message)
