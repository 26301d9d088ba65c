"""What sets two compared searches apart, and where that first shows."""

from collections.abc import Sequence
from typing import Any

from explainer.link import Link
from explainer.link.wording import side_titles
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace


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
    from explainer.labs.compare.experiment import first_difference, paths_differ

    if isinstance(one, Trace) and isinstance(other, Trace):
        return first_difference(one, other)
    differs = paths_differ(one, other, min(one.iterations, other.iterations))
    return int(differs.argmax()) + 1 if differs.any() else None
