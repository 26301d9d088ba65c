"""What sets two compared searches apart, and where that first shows."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from explainer.link import Link
from explainer.link.wording import side_titles
from mcts.runner.storage import Array, columns
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace
from mcts.tree import ROOT


def comparison(link: Link, traces: Sequence[AnyTrace]) -> dict[str, Any]:
    """The `titles`, and the first iteration that differs: the `parting`.

    It is None if the searches agree for as long as both run, and absent for MCTS beside
    minimax, whose steps are not of one kind.
    """
    if len(traces) == 1:
        return {}
    one, other = traces
    alike = type(one) is type(other)
    return {"titles": side_titles(link), **({"parting": parting(one, other)} if alike else {})}


def parting(one: AnyTrace, other: AnyTrace) -> int | None:
    if isinstance(one, Trace) and isinstance(other, Trace):
        return first_difference(one, other)
    differs = paths_differ(one, other, min(one.iterations, other.iterations))
    return int(differs.argmax()) + 1 if differs.any() else None


def first_difference(trace_a: Trace, trace_b: Trace) -> int | None:
    """The first iteration whose path, new nodes, rollout or result differ.

    None if the searches agree for as long as both run. Results are compared before they turn
    into rewards, so ±1 with twice the c is the same search.
    """
    count = min(trace_a.iterations, trace_b.iterations)
    differs = paths_differ(trace_a, trace_b, count)
    for in_a, in_b in zip(outline(trace_a, count), outline(trace_b, count), strict=True):
        differs |= in_a != in_b
    # Rollouts lie end to end, and in step for as long as their lengths agree.
    plies = min(len(trace_a.log.plies), len(trace_b.log.plies))
    unequal = np.asarray(trace_a.log.plies)[:plies] != np.asarray(trace_b.log.plies)[:plies]
    if unequal.any():
        ends = np.asarray(trace_a.log.rollout_end)
        differs[np.searchsorted(ends, unequal.argmax(), side="right") :] = True
    return int(differs.argmax()) + 1 if differs.any() else None


def paths_differ(trace_a: AnyTrace, trace_b: AnyTrace, count: int) -> Array:
    """Climb both trees together, comparing moves: equal nodes may have unequal numbers."""
    a, b = columns(trace_a.nodes), columns(trace_b.nodes)
    in_a, in_b = (np.asarray(trace.log.child)[:count] for trace in (trace_a, trace_b))
    differs = np.zeros(count, bool)
    while in_a.any() or in_b.any():
        differs |= ((in_a == ROOT) != (in_b == ROOT)) | (a["move"][in_a] != b["move"][in_b])
        in_a, in_b = np.maximum(a["parent"][in_a], ROOT), np.maximum(b["parent"][in_b], ROOT)
    return differs


def outline(trace: Trace, count: int) -> list[Array]:
    """For each iteration: nodes added, whether it stayed at the leaf, rollout's end, result."""
    log, born = columns(trace.log), np.asarray(trace.nodes.born)
    added = np.bincount(born[born <= count], minlength=count + 1)[1:]
    each = (added, log["leaf"] == log["child"], log["rollout_end"], log["result"])
    return [column[:count] for column in each]
