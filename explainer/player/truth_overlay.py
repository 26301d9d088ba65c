"""The true value of each root move, as the player shows it beside the estimates."""

from typing import Any

from explainer.link import Link
from games.state import State
from mcts.runner import compiler
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace
from mcts.truth import NODES, SECONDS, Values, right_from, true_values
from mcts.value_iteration import UnsolvedError, action_values

Solution = Values | str  # or why there are none


class GroundTruth:
    """Remembers the last position, because c changes far more often than the position does."""

    def __init__(self) -> None:
        self.solutions: dict[object, Solution] = {}
        self.pending = False  # a failed attempt ran uncompiled, and is worth repeating
        self.right_from: dict[str, int | None] = {}

    def overlay(
        self, link: Link, trace: AnyTrace, may_solve: bool = True, is_whole: bool = True
    ) -> dict[str, Any]:
        key = key_of(link, trace.state)
        if self.pending and (key not in self.solutions or not compiler.is_compiling()):
            self.solutions, self.pending = {}, False
        if key not in self.solutions:
            if not may_solve:
                return {"values": {}, "from": None, "note": "Solving…", "pending": True}
            self.solutions = last_of(self.solutions) | {key: self.solve(link, trace.state)}
        values = self.solutions[key]
        if isinstance(values, str):
            return {"values": {}, "from": None, "note": values, "pending": self.pending}
        first, note = self.verdict(link, trace, values) if is_whole else (None, "")
        return {"values": values, "from": first, "note": note, "pending": False}

    def solve(self, link: Link, state: State) -> Solution:
        if not state.has_rollouts:
            return "A typed tree has no true values"
        if state.is_planning:
            try:
                return action_values(state, link.settings)
            except UnsolvedError as error:
                return str(error)
        if (values := true_values(state)) is not None:
            return values
        self.pending = compiler.is_compiling()
        unsolved = f"Not solved in {SECONDS:g} s or {NODES // 10**6} million nodes"
        return "Solving…" if self.pending else unsolved

    def verdict(self, link: Link, trace: AnyTrace, values: Values) -> tuple[int | None, str]:
        if not (isinstance(trace, Trace) and values) or trace.state.is_chance():
            return None, ""
        if link.search_key() not in self.right_from:
            latest = {link.search_key(): right_from(trace, values)}
            self.right_from = last_of(self.right_from) | latest
        first = self.right_from[link.search_key()]
        if first is None:
            return None, "Still favours a worse move at the end"
        return first, f"Favours a best move from iteration {first:,} on"


def key_of(link: Link, state: State) -> object:
    """All that the true values depend on."""
    scale = (link.settings.discount, link.settings.rewards) if state.is_planning else ()
    return link.game, *link.options.items(), link.position, *scale


def last_of(known: dict[Any, Any]) -> dict[Any, Any]:
    """The latest entry, which may be the other side of a comparison."""
    return dict(list(known.items())[-1:])
