"""From a link to its trace."""

from collections.abc import Callable
from itertools import pairwise

from explainer import limits
from explainer.compute.networks import network_of
from explainer.link.search_spec import SearchSpec
from games.support.validation import InputError, Whole
from mcts.minimax import minimax
from mcts.reuse import subtree
from mcts.runner.limits import PYTHON
from mcts.runner.runner import Runner
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace
from mcts.tree import Tree

Watch = Callable[[Runner | int], None]  # is given the search under way, or minimax's leaves so far


def trace_of(
    spec: SearchSpec,
    *,
    in_app: bool = False,
    watch: Watch = lambda _: None,
    recall: Callable[[SearchSpec], object] = lambda _: None,
) -> AnyTrace:
    """`recall` may know the trace of the search before, whose tree this one reuses."""
    if spec.minimax:
        leaves = Whole(0, limits.APP.iterations).read("iterations", spec.settings.iterations)
        return minimax(spec.line.state, spec.minimax, leaves, spec.settings.seed, watch=watch)

    def run(spec: SearchSpec, start: Tree | None) -> Trace:
        bounds = limits.APP if in_app else PYTHON
        state, network = spec.line.state, network_of(spec)
        return Runner(
            state,
            spec.settings,
            network=network,
            start=start,
            limits=bounds,
            wait_for_compiler=not in_app,
        ).finish(watch)

    names, start = spec.line.names, None
    stops = (*spec.reuse, len(names))
    if list(stops) != sorted(set(stops)):
        raise InputError(f"reuse must list rising move counts below {len(names)}.")
    if spec.reuse and isinstance(before := recall(spec.before(stops[-2])), Trace):
        return run(spec, subtree(before, names[stops[-2] :]))
    for here, there in pairwise(stops):  # each search hands its subtree on to the next
        start = subtree(run(spec.before(here), start), names[here:there])
    return run(spec, start)
