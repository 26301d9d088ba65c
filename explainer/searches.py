"""From a link to its trace."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from explainer.link import Link
from games.inputs import InputError, Whole
from games.state import State
from mcts import limits
from mcts.context import Guide
from mcts.minimax import MinimaxSettings, MinimaxTrace, minimax
from mcts.reuse import subtree
from mcts.runner import Runner
from mcts.trace import Trace
from mcts.tree import Tree

Watch = Callable[[Runner], None]

own_networks: list[Guide] = []  # from --network


def network_of(link: Link) -> Guide | None:
    if link.network == "none":
        return None
    if link.network == "file":
        if not own_networks:
            raise InputError("network cannot be 'file': start the app with --network FILE first.")
        return own_networks[-1]
    from mcts.learning.shipped import shipped_network

    return shipped_network(link.game)


def trace_of(
    link: Link, *, in_app: bool = False, watch: Watch | None = None
) -> Trace | MinimaxTrace:
    if link.algorithm == "mcts":
        return search_with_reuse(link, in_app, watch)
    leaves = Whole(0, limits.APP.iterations).read("iterations", link.settings.iterations)
    settings = MinimaxSettings(link.algorithm == "alpha-beta", link.depth_limit or None, link.order)
    return minimax(link.line.state, settings, leaves, link.settings.seed)


def search_with_reuse(link: Link, in_app: bool, watch: Watch | None) -> Trace:
    """Repeat the earlier searches of the game, each handing its subtree on to the next."""
    line, start = link.line, None
    stops = (*link.reuse, len(line.names))
    if list(stops) != sorted(set(stops)):
        raise InputError(f"reuse must list rising move counts below {len(line.names)}.")
    earlier = replace(link, settings=replace(link.settings, changes=(), force=""))
    for here, there in pairwise(stops):
        trace = run(earlier, line.states[here], start, in_app, watch)
        start = subtree(trace, [line.states[i].parse(line.names[i]) for i in range(here, there)])
    return run(link, line.state, start, in_app, watch)


def run(link: Link, state: State, start: Tree | None, in_app: bool, watch: Watch | None) -> Trace:
    return Runner(
        state,
        link.settings,
        network=network_of(link),
        start=start,
        limits=limits.APP if in_app else limits.PYTHON,
        patient=not in_app,
    ).finish(watch)
