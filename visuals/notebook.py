"""The player in Jupyter."""

from __future__ import annotations

from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mcts.trace.trace import Trace


@dataclass(frozen=True, repr=False)
class Player:
    """In a frame of its own, so that players on one page share no keys and no styles."""

    _page: str
    _height: int

    def _repr_html_(self) -> str:
        return (
            f'<iframe title="MCTS Explainer" srcdoc="{escape(self._page)}" allow="fullscreen" '
            f'style="width: 100%; height: {self._height}px; border: 0"></iframe>'
        )

    def __repr__(self) -> str:
        return "<MCTS Explainer's player: it shows in a trusted notebook>"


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
    return Player(lone_page(trace, at), Whole(600, 4000).read("height", height))
