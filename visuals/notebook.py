"""The player in Jupyter."""

from __future__ import annotations

from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mcts.trace.trace import Trace


@dataclass(frozen=True, repr=False)
class Player:
    """In a frame of its own, so that players on one page share no keys and no styles."""

    _page: str
    _height: int
    _summary: dict[str, Any]

    def _repr_html_(self) -> str:
        """An untrusted notebook removes the frame, and the summary that follows it then shows."""
        return (
            f'<iframe title="MCTS Explainer" srcdoc="{escape(self._page)}" allow="fullscreen" '
            f'style="width: 100%; height: {self._height}px; border: 0"></iframe>'
            f'<div class="mcts-summary">{summary_html(self._summary)}</div>'
            "<style>iframe + .mcts-summary { display: none }</style>"
        )

    def __repr__(self) -> str:
        return "<MCTS Explainer's player: it shows in a trusted notebook>"


def summary_html(summary: dict[str, Any]) -> str:
    best, iterations = summary["best_move"], summary["iterations"]
    visits = ", ".join(f"{move['move']} ({move['visits']:,})" for move in summary["moves"])
    lines = ["MCTS Explainer's player shows once you trust this notebook, or run this cell again."]
    if best is not None:
        lines += [f"The best move after {iterations:,} iterations is {best}.", f"Visits: {visits}."]
    return "".join(f"<p>{escape(line)}</p>" for line in lines)


def show(trace: Trace, *, at: int = 1, height: int = 680) -> Player:
    """The player for a trace, open at iteration `at`. It shows as the value of a notebook cell."""
    # Imported here, so that importing any part of `visuals` stays quick.
    from games.support.validation import InputError, Whole
    from mcts.runner import limits
    from mcts.trace.any_trace import AnyTrace
    from visuals.export.html import lone_page

    if not isinstance(trace, AnyTrace):
        raise InputError("show needs a trace, such as the one that mcts.search returns.")
    Whole(0, limits.APP.iterations).read("The iterations of a trace to show", trace.iterations)
    at = Whole(1, max(trace.iterations, 1)).read("at", at)
    return Player(lone_page(trace, at), Whole(600, 4000).read("height", height), trace.summary())
