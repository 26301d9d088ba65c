"""The player in Jupyter."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

from visuals.own_packages import own_packages

Reader = Callable[[Any], Any]


@dataclass(frozen=True, repr=False)
class Player:
    """In a frame of its own, so that players on one page share no keys and no styles."""

    _page: str
    _height: int
    _summary: dict[str, Any]
    _notes: list[str]  # on someone's own tree: how it was read, and what is wrong with it

    def _repr_html_(self) -> str:
        """An untrusted notebook removes the frame, and the summary that follows it then shows."""
        return (
            f'<iframe title="MCTS Explainer" srcdoc="{escape(self._page)}" allow="fullscreen" '
            f'style="width: 100%; height: {self._height}px; border: 0"></iframe>'
            f'<div class="mcts-summary">{summary_html(self._summary, self._notes)}</div>'
            "<style>iframe + .mcts-summary { display: none }</style>"
        )

    def save(self, file: str | Path) -> None:
        """Write the player as a web page, for use outside a notebook."""
        Path(file).write_text(self._page, encoding="utf-8")

    def __repr__(self) -> str:
        first = "<MCTS Explainer's player: it shows in a trusted notebook>"
        return "\n".join([first, *self._notes])


def summary_html(summary: dict[str, Any], notes: list[str]) -> str:
    best, iterations = summary["best_move"], summary["iterations"]
    visits = ", ".join(f"{move['move']} ({move['visits']:,})" for move in summary["moves"])
    lines = ["MCTS Explainer's player shows once you trust this notebook, or run this cell again."]
    if best is not None:
        after = f" after {iterations:,} iterations" if iterations else ""
        lines += [f"The best move{after} is {best}.", f"Visits: {visits}."]
    return "".join(f"<p>{escape(line)}</p>" for line in lines + notes)


def show(
    trace: object,
    *,
    at: int | None = None,
    height: int = 680,
    game: str = "",
    position: str = "",
    options: Mapping[str, object] | None = None,
    players: int | None = None,
    rule: str = "",
    reward_of: str = "",
    estimates: bool = False,
    illegal_moves: bool = False,
    children: Reader | None = None,
    visits: Reader | None = None,
    reward: Reader | None = None,
    move: Reader | None = None,
) -> Player:
    """The player for a trace, open at iteration `at`. It shows as the value of a notebook cell.

    In place of a trace it takes the root of your own tree, nested JSON, or a recording's path.
    The arguments from `game` on are for such a tree, and mean what they do to the Recorder.
    """
    tree = {"game": game, "position": position, "options": options, "players": players}
    tree |= {"rule": rule, "reward_of": reward_of}
    tree |= {"estimates": estimates, "illegal_moves": illegal_moves}
    functions = {"children": children, "visits": visits, "reward": reward, "move": move}
    with own_packages():
        # Imported here, so that importing any part of `visuals` stays quick.
        from games.support.validation import Whole
        from visuals.export.html import lone_page
        from visuals.shown import notes_on, trace_and_view

        shown, view = trace_and_view(trace, at, tree, functions)
        height = Whole(600, 4000).read("height", height)
        return Player(lone_page(shown, view), height, shown.summary(), notes_on(shown))
