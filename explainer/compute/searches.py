"""From a link to its trace."""

from collections.abc import Callable
from itertools import pairwise

from explainer import limits
from explainer.link import Link
from games.support.validation import InputError, Whole
from mcts.minimax import MinimaxSettings, MinimaxTrace, minimax
from mcts.reuse import subtree
from mcts.runner.limits import PYTHON
from mcts.runner.runner import Runner
from mcts.runner.workspace import PolicyValueNetwork
from mcts.trace.trace import Trace
from mcts.tree import Tree

Watch = Callable[[Runner | int], None]  # is given the search under way, or minimax's leaves so far

own_networks: list[PolicyValueNetwork] = []  # from --network


def network_of(link: Link) -> PolicyValueNetwork | None:
    if link.network == "none":
        return None
    if link.network == "file":
        if not own_networks:
            raise InputError("network cannot be 'file': start the app with --network FILE first.")
        return own_networks[-1]
    from mcts.learning.shipped import shipped_network

    return shipped_network(link.game)


def trace_of(
    link: Link,
    *,
    in_app: bool = False,
    watch: Watch = lambda _: None,
    recall: Callable[[Link], object] = lambda _: None,
) -> Trace | MinimaxTrace:
    """`recall` may know the trace of the search before, whose tree this one reuses."""
    if link.algorithm != "mcts":
        leaves = Whole(0, limits.APP.iterations).read("iterations", link.settings.iterations)
        prune = link.algorithm == "alpha-beta"
        settings = MinimaxSettings(prune, link.depth_limit or None, link.order)
        return minimax(link.line.state, settings, leaves, link.settings.seed, watch=watch)

    def run(link: Link, start: Tree | None) -> Trace:
        bounds = limits.APP if in_app else PYTHON
        state, network = link.line.state, network_of(link)
        return Runner(
            state,
            link.settings,
            network=network,
            start=start,
            limits=bounds,
            wait_for_compiler=not in_app,
        ).finish(watch)

    names, start = link.line.names, None
    stops = (*link.reuse, len(names))
    if list(stops) != sorted(set(stops)):
        raise InputError(f"reuse must list rising move counts below {len(names)}.")
    if link.reuse and isinstance(before := recall(link.before(stops[-2])), Trace):
        return run(link, subtree(before, names[stops[-2] :]))
    for here, there in pairwise(stops):  # each search hands its subtree on to the next
        start = subtree(run(link.before(here), start), names[here:there])
    return run(link, start)
