"""From a link to its trace."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from explainer import limits
from explainer.link.recorded import RecordedLink
from explainer.link.search_spec import SearchSpec
from explainer.networks import network_of
from games.support.validation import InputError, Whole
from mcts.minimax import MinimaxRunner
from mcts.reuse import subtree
from mcts.runner.limits import PYTHON, Limits
from mcts.runner.runner import Runner
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace
from mcts.tree import Tree
from visuals.export.progress import Report, silent

AnyRunner = Runner | MinimaxRunner
Recall = Callable[[SearchSpec], object]  # may know the trace of the search whose tree is reused


def trace_of(spec: SearchSpec, report: Report = silent) -> AnyTrace:
    if isinstance(spec, RecordedLink):
        return spec.trace
    *_, last = runners_of(spec, PYTHON)
    return last.finish(lambda _: report(last.share_done))


def runners_of(
    spec: SearchSpec, within: Limits, recall: Recall = lambda _: None
) -> Iterator[AnyRunner]:
    """The searches whose trees the link reuses, and last its own.

    Asking for the next one finishes the one before.
    """
    if spec.minimax:
        leaves = Whole(0, limits.APP.iterations).read("iterations", spec.settings.iterations)
        yield MinimaxRunner(spec.line.state, spec.minimax, leaves, spec.settings.seed, limits.APP)
        return

    def runner(spec: SearchSpec, start: Tree | None) -> Runner:
        return Runner(
            spec.line.state,
            spec.settings,
            network=network_of(spec),
            start=start,
            limits=within,
        )

    names, start = spec.line.names, None
    stops = (*spec.reuse, len(names))
    if list(stops) != sorted(set(stops)):
        raise InputError(f"reuse must list rising move counts below {len(names)}.")
    if len(spec.reuse_iterations) not in (0, len(spec.reuse)):
        raise InputError("reuse_iterations must list one budget for each search in reuse.")
    if spec.reuse and isinstance(before := recall(spec.before(stops[-2])), Trace):
        start = subtree(before, names[stops[-2] :])
    else:
        for here, there in pairwise(stops):  # each search hands its subtree on to the next
            yield (earlier := runner(spec.before(here), start))
            start = subtree(earlier.finish(), names[here:there])
    yield runner(spec, start)
