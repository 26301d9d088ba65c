"""What the menus and results around a player know of its search. The player itself asks by HTTP."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from explainer.component import Orders
from explainer.link import Link
from explainer.link.recorded import read_link
from explainer.player import answer
from explainer.player.cache import SharedSearches, cached_trace
from explainer.player.message import mapping_at
from explainer.player.shown import Shown
from games.support.validation import InputError
from mcts.plugins import files
from mcts.trace.any_trace import AnyTrace


@dataclass
class Session(Orders):
    link: Link = field(default_factory=Link)
    sides: list[Link] = field(default_factory=list)  # empty until a link is shown
    keys: list[str] = field(default_factory=list)  # of the player's searches, once they are over
    searches: SharedSearches = field(default_factory=SharedSearches)
    error: str = ""
    jump: int = 0  # the last order that moves the cursor to the link's moment
    refused: Link | None = None  # which the next save of a plug-in may mend
    versions: list[str] = field(default_factory=files.versions)  # of the plug-ins, when last seen

    @property
    def is_over(self) -> bool:
        return bool(self.keys)

    @property
    def traces(self) -> list[AnyTrace]:
        """They stay in the shared cache alone, which bounds a class's memory."""
        if not self.is_over:
            return [self.searches.progress(side, 0).trace for side in self.sides]
        held = zip(map(self.searches.recall, self.keys), self.sides, strict=False)
        return [trace or whole_search(side) for trace, side in held]

    def push(self, make: Callable[[], Link], *, jump: bool = False) -> None:
        """Order the link that `make` returns, or else keep the last one and give the complaint."""
        self.hear()
        link = None
        try:
            link = make().up_to_date()
            # A first picture comes before the charts, which follow the player's report.
            shown = Shown.of(link, self.searches, answer.FIRST_PIECE if self.report else 0).check()
        except InputError as error:
            self.error, self.refused, jump = str(error), link, False
        else:
            self.link, self.sides, self.error = shown.link, shown.sides, shown.note
            self.keys, self.refused = shown.keys if self.report and shown.is_over else [], None
        self.give_order()
        self.jump = self.order if jump else self.jump

    def follow(self, report: Mapping[str, Any]) -> None:
        link, keys = read_link(mapping_at(report, "link")), report.get("keys")
        if link.key() != self.link.key():
            self.error, self.refused = "", None
        self.link, self.sides = link, link.sides()
        self.keys = list(map(str, keys)) if isinstance(keys, list) else []
        if refused := mapping_at(report, "refused"):
            self.refused = read_link(refused)

    def follow_plug_ins(self) -> None:
        """After a save, show what the new code makes of the same link, at the same moment."""
        link, versions = self.refused or self.link, files.versions()
        if versions != self.versions and any(side.settings.plug_ins for side in link.sides()):
            is_elsewhere = (link.game, link.position) != (self.link.game, self.link.position)
            self.push(lambda: link, jump=is_elsewhere)
        self.versions = versions


def whole_search(link: Link) -> AnyTrace:
    """Streamlit ends an outdated or abandoned run when that next touches the session's state."""
    return cached_trace(link, lambda: "visit" in st.session_state)
