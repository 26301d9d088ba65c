"""One browser's side of the conversation with the player.

Every request carries the link that the player shows, so a restarted server needs nothing else.
A change made in Python, by a widget, raises the revision and overrules requests already sent.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from explainer.comparison import comparison
from explainer.link import VERSUS, Link
from explainer.link.recorded import read_link
from explainer.player.changes import OF_THE_BOARD, with_change
from explainer.player.message import Request, mapping_at, progress_message, side_message
from explainer.player.truth_overlay import final_overlay, overlay
from explainer.server.cache import cached_trace, progress_of
from explainer.server.shared_search import Progress
from games.support.validation import InputError, Whole
from mcts.plugins import files
from mcts.plugins.plugin import PlugInError
from mcts.runner import limits
from mcts.trace.any_trace import AnyTrace

COUNT = Whole(0, 2**53)
# Seconds of searching before an answer
FIRST_PIECE, NEXT_PIECE = 0.1, 0.3
TO_THE_CURSOR = 0.5  # more, so that a picture is not replaced by an earlier one for just a moment


@dataclass
class Session:
    in_pieces: bool = False  # whether a search is shown while it runs, or waited for
    link: Link = field(default_factory=Link)
    sides: list[Link] = field(default_factory=list)  # empty until a link is shown
    whole: list[Progress] = field(default_factory=list)  # the searches that were waited for
    error: str = ""
    revision: int = 0
    jump: int = 0  # the last revision that moved the cursor to the link's moment
    request: Request = field(default_factory=dict)  # the last one taken
    opened: dict[str, AnyTrace] = field(default_factory=dict)  # from a file, by search key
    check_wanted: Callable[[], None] | None = None
    versions: list[str] = field(default_factory=files.versions)  # of the plug-ins, when last seen
    refused: Link | None = None  # because of a plug-in, so the next save may mend it
    last_whole: tuple[Link, list[Link]] | None = None  # with its sides

    @property
    def progress(self) -> list[Progress]:
        """A browser's searches stay in the shared cache alone, which bounds a class's memory."""
        return self.whole or self.search(self.sides, 0)

    @property
    def traces(self) -> list[AnyTrace]:
        return [each.trace for each in self.progress]

    @property
    def comparison(self) -> dict[str, Any]:
        return comparison(self.link, self.traces)

    @property
    def cursor(self) -> int:
        return int(self.link.view.get("at", 1))

    def trace_for(self, link: Link) -> AnyTrace:
        """The whole search, however long it takes."""
        return self.opened.get(link.search_key()) or cached_trace(link, self.check_wanted)

    def search(self, sides: list[Link], seconds: float) -> list[Progress]:
        return [
            progress_of(side, seconds / len(sides))
            if self.in_pieces and side.search_key() not in self.opened
            else Progress(self.trace_for(side))
            for side in sides
        ]

    def show(self, link: Link, seconds: float | None = None) -> None:
        """Search for a link, or search on. If a new one is refused, the last good search stays."""
        link = link.up_to_date()
        try:
            self.search_for(link, FIRST_PIECE if seconds is None else seconds)
        except PlugInError:
            self.refused = link
            self.step_back(link)
            raise

    def search_for(self, link: Link, seconds: float) -> None:
        is_outdated = any(side.is_outdated for side in self.sides)
        is_new = not self.sides or is_outdated or link.key() != self.link.key()
        sides = link.sides() if is_new else self.sides
        progress = (not is_new and self.whole) or self.search(sides, seconds)
        for error in (each.stopped_by for each in progress if each.stopped_by):
            if isinstance(error, PlugInError):
                raise PlugInError(str(error))
            if is_new and not isinstance(error, limits.LimitReached):
                raise InputError(str(error))
            self.error = str(error)
        self.link, self.whole = as_run(link, progress), [] if self.in_pieces else progress
        self.sides = sides if self.link is link else self.link.sides()
        self.refused = None if is_new else self.refused
        if all(each.over for each in progress):
            self.last_whole = self.link, self.sides

    def step_back(self, refused: Link) -> None:
        """A plug-in can fail after its first iterations were shown. Return to a sound search."""
        if not self.sides:
            return
        if any(each.stopped_by for each in self.whole or self.search(self.sides, NEXT_PIECE)):
            self.link, self.sides = self.last_whole or (self.link, self.sides)
        if refused.params(view=False) == self.link.params(view=False):
            self.link = replace(self.link, view=refused.view)  # the old search can still be stepped

    def follow_plug_ins(self) -> None:
        """After a save, show what the new code makes of the same link, at the same moment."""
        seen, self.versions = self.versions, files.versions()
        if seen != self.versions and (self.refused or any(s.is_outdated for s in self.sides)):
            link = self.refused or self.link
            is_elsewhere = (link.game, link.position) != (self.link.game, self.link.position)
            self.push(lambda: link, jump=is_elsewhere)

    def push(self, make: Callable[[], Link], *, jump: bool = False) -> None:
        """Show the link that `make` returns, or else its complaint."""
        self.error = ""
        try:
            self.show(make())
        except InputError as error:
            self.error, jump = str(error), False
        self.revision += 1
        self.jump = self.revision if jump else self.jump

    def take(self, request: object) -> bool:
        """Act on the player's request, if it is new."""
        if not isinstance(request, Mapping) or request == self.request:
            return False
        try:
            revision = COUNT.read("revision", request.get("revision"))
            if revision >= self.revision:
                self.revision, self.error = revision, ""
                self.answer(request)
        except InputError as error:
            self.error = str(error)
        self.request = request
        return True

    def answer(self, request: Request) -> None:
        link, change = read_link(mapping_at(request, "link")), mapping_at(request, "change")
        try:
            link = with_change(link, change)
        except InputError:
            self.show(link, 0)  # the player may be ahead of this session
            raise
        if change.keys() & OF_THE_BOARD:
            self.show(link, 0)  # the next click may be waiting
        elif self.key_of(link.sides()[0]) in mapping_at(request, "have"):
            self.show(link, FIRST_PIECE if request.get("lacking") else NEXT_PIECE)
        else:
            self.show(link)
            if any(not each.over and each.trace.iterations < self.cursor for each in self.progress):
                self.show(self.link, TO_THE_CURSOR)

    def message(self) -> dict[str, Any]:
        """What player/js/replay/types.js calls a Message."""
        progress = self.progress
        is_over = all(each.over for each in progress)
        return {
            "reply": self.request.get("id") if isinstance(self.request.get("id"), str) else None,
            "revision": self.revision,
            "jump": self.jump,
            "error": self.error,
            "link": self.link.params(view=False),
            "view": dict(self.link.view),
            "limit": limits.APP.iterations,
            "sides": [self.side(*pair) for pair in zip(self.sides, progress, strict=True)],
            **({} if is_over else {"progress": progress_message(self.sides, progress)}),
            **comparison(self.link, [each.trace for each in progress]),
        }

    def side(self, link: Link, progress: Progress) -> dict[str, Any]:
        side = side_message(self.key_of(link), progress, self.cursor, self.request)
        if link.truth and not self.in_pieces:
            side["truth"] = final_overlay(link, progress.trace)
        elif link.truth:
            # Solving takes up to a second, which no picture should wait for.
            may_solve = not ("trace" in side or self.request.get("dragging"))
            side["truth"] = overlay(link, progress.trace, may_solve, progress.over)
        return side

    def key_of(self, link: Link) -> str:
        saved = self.opened.get(link.search_key())
        return link.key() + link.code_version() + (f"#file{id(saved)}" if saved else "")


def as_run(link: Link, progress: list[Progress]) -> Link:
    """The link that repeats searches which a clock or a limit has ended."""
    budgets: dict[str, object] = {}
    if link.settings.seconds is not None and all(each.over for each in progress):
        budgets = {"seconds": None, "iterations": progress[0].trace.iterations}
    for name, each in zip(("iterations", f"{VERSUS}iterations"), progress, strict=False):
        if each.stopped_by and link.settings.seconds is None:
            budgets[name] = each.trace.iterations
    if not budgets:
        return link
    last = max(min(each.trace.iterations for each in progress), 1)
    return link.changed(**budgets, at=min(int(link.view.get("at", 1)), last))
