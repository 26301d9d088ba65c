"""What the player is sent of a user's own formula: see `Formula` in player/js/replay/types.js."""

from typing import Any

from mcts.runner import limits
from mcts.trace.trace import Trace


def describe_formula(trace: Trace) -> dict[str, Any] | None:
    formula, scores = trace.settings.formula, trace.scores
    if not (formula and scores):
        return None
    return {
        "title": formula.title,
        "names": scores.names,
        "takesC": scores.takes_c,
        "limit": limits.TERMS,
        "fullAt": scores.full_at,
        "iteration": scores.iteration,
        "parent": scores.parent,
        "visits": scores.visits,
        "end": scores.end,
        "child": scores.child,
        "terms": scores.terms,
    }
