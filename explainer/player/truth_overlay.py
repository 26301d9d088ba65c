"""The true value of each root move, as the player shows it beside the estimates."""

from typing import Any

from explainer.link import Link
from mcts.runner import compiler
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace
from mcts.truth import NODES, SECONDS, right_from, true_values


class GroundTruth:
    """Remembers the last position, because c changes far more often than the position does."""

    def __init__(self) -> None:
        self.position: object = None
        self.values: dict[str, str] | None = None
        self.pending = False  # a failed attempt ran uncompiled, and is worth repeating
        self.right_from: dict[str, int | None] = {}

    def overlay(
        self, link: Link, trace: AnyTrace, may_solve: bool = True, is_whole: bool = True
    ) -> dict[str, Any]:
        position = (link.game, link.options, link.position)
        if position != self.position or (self.pending and not compiler.is_compiling()):
            if not may_solve:
                return {"values": {}, "from": None, "note": "Solving…", "pending": True}
            self.position, self.right_from = position, {}
            self.values = true_values(trace.state) if trace.state.has_rollouts else None
            self.pending = self.values is None and compiler.is_compiling()
        first, note = self.verdict(link, trace, is_whole)
        return {"values": self.values or {}, "from": first, "note": note, "pending": self.pending}

    def verdict(self, link: Link, trace: AnyTrace, is_whole: bool) -> tuple[int | None, str]:
        if not trace.state.has_rollouts:
            return None, "A typed tree has no true values"
        if self.values is None:
            unsolved = f"Not solved in {SECONDS:g} s or {NODES // 10**6} million nodes"
            return None, "Solving…" if self.pending else unsolved
        if not (is_whole and isinstance(trace, Trace) and self.values):
            return None, ""
        if link.search_key() not in self.right_from:
            last = dict(list(self.right_from.items())[-1:])  # the other side of a comparison
            self.right_from = last | {link.search_key(): right_from(trace, self.values)}
        first = self.right_from[link.search_key()]
        if first is None:
            return None, "Still favours a worse move at the end"
        return first, f"Favours a best move from iteration {first:,} on"
