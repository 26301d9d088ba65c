"""The true value of each root move, as the player shows it beside the estimates."""

from threading import Lock
from typing import Any
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from explainer import limits
from explainer.link import Link
from games.state import State
from games.support.validation import InputError
from mcts.settings import Settings
from mcts.slices import SharedWork, Slices
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace
from mcts.truth import Values, right_from, solve_game
from mcts.value_iteration import UnsolvedError, solve_problem

SECONDS = 0.7  # that one request works, and at most waits. No result depends on it.
SOLVING = "Solving…"
SOLVED, UNDER_WAY = 256, limits.TABLES  # positions that are kept

solutions: LRUCache[object, Values | str] = LRUCache(SOLVED)
solvers: LRUCache[object, SharedWork[Values | str]] = LRUCache(UNDER_WAY)
right_since: WeakKeyDictionary[Trace, int | None] = WeakKeyDictionary()
lock = Lock()


def overlay(
    link: Link, trace: AnyTrace, may_solve: bool = True, is_whole: bool = True
) -> dict[str, Any]:
    """While it is `pending`, the player asks again."""
    values = solution_of(link, trace.state, may_solve)
    if isinstance(values, str):
        return {"values": {}, "from": None, "note": values, "pending": values.startswith(SOLVING)}
    first, note = verdict(trace, values) if is_whole else (None, "")
    return {"values": values, "from": first, "note": note, "pending": False}


def final_overlay(link: Link, trace: AnyTrace) -> dict[str, Any]:
    """For a file, which cannot ask again."""
    while (message := overlay(link, trace))["pending"]:
        pass
    return message


def solution_of(link: Link, state: State, may_solve: bool) -> Values | str:
    """The values, or why there are none, or how far the work on them has got."""
    scale = (link.settings.discount, link.settings.rewards) if state.is_planning else ()
    key = type(state), link.game, *link.options.items(), link.position, *scale
    with lock:
        if key in solutions or not (may_solve or key in solvers):
            return solutions.get(key, SOLVING)
        solver = solvers.setdefault(key, SharedWork(lambda: solve(state, link.settings)))
    if not may_solve or (solution := solver.work(SECONDS)) is None:
        return f"{SOLVING} {solver.share:.0%}" if solver.share else SOLVING
    with lock:
        solutions[key] = solution
        solvers.pop(key, None)
    return solution


def solve(state: State, settings: Settings) -> Slices[Values | str]:
    """The values, or why there are none."""
    nodes = int(min(state.truth_nodes, limits.TRUTH_NODES))
    try:
        if state.is_planning or not state.has_rollouts:
            return (yield from solve_problem(state, settings, limits.TRUTH_STATES))
        values = yield from solve_game(state, nodes)
    except (UnsolvedError, InputError) as error:  # the second is from a user's own rules
        return str(error)
    whose = ", a browser's limit" if nodes < state.truth_nodes else ""
    return f"Not solved in {nodes:,} nodes{whose}" if values is None else values


def verdict(trace: AnyTrace, values: Values) -> tuple[int | None, str]:
    if not (isinstance(trace, Trace) and values) or trace.state.is_chance():
        return None, ""
    if trace not in right_since:
        right_since[trace] = right_from(trace, values)
    if (first := right_since[trace]) is None:
        return None, "Still favours a worse move at the end"
    return first, f"Favours a best move from iteration {first:,} on"
