"""A link together with its searches, as far as they have got."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from explainer.comparison import comparison
from explainer.link import VERSUS, Link
from explainer.player.pieces import Progress
from explainer.searches import trace_of
from games.support.validation import InputError
from mcts.runner.limits import LimitReached
from mcts.trace.any_trace import AnyTrace


@dataclass(eq=False)
class Searches:
    """Where traces come from. These are searched to the end at once; a server shares and queues."""

    held: dict[str, AnyTrace] = field(default_factory=dict)  # by search key

    def whole(self, link: Link) -> AnyTrace:
        if link.search_key() not in self.held:
            self.held[link.search_key()] = trace_of(link)
        return self.held[link.search_key()]

    def progress(self, link: Link, seconds: float) -> Progress:
        """The search after about that much more time."""
        return Progress(self.whole(link))

    def key_of(self, link: Link) -> str:
        """The name under which the player holds the trace."""
        return link.search_key()

    def recall(self, key: str) -> AnyTrace | None:
        return self.held.get(key)


@dataclass(frozen=True)
class Shown:
    link: Link
    sides: list[Link]  # one, or two that are compared
    progress: list[Progress]
    searches: Searches

    @classmethod
    def of(cls, link: Link, searches: Searches | None = None, seconds: float = 0) -> Self:
        searches, sides = searches or Searches(), link.sides()
        progress = [searches.progress(side, seconds / len(sides)) for side in sides]
        if (
            ran := as_run(link, progress)
        ) is not link:  # which may give the other side a new budget
            sides = ran.sides()
            for i, side in enumerate(sides):
                if progress[i].trace.iterations != side.settings.iterations:
                    progress[i] = searches.progress(side, 0)
        return cls(ran, sides, progress, searches)

    @property
    def traces(self) -> list[AnyTrace]:
        return [each.trace for each in self.progress]

    @property
    def keys(self) -> list[str]:
        return [self.searches.key_of(side) for side in self.sides]

    @property
    def cursor(self) -> int:
        return int(self.link.view.get("at", 1))

    @property
    def first_search(self) -> Link:
        """The link of the first trace, with the cursor inside it."""
        at = min(self.cursor, max(self.sides[0].settings.iterations, 1))
        return replace(self.sides[0], view={**self.link.view, "at": str(at)})

    @property
    def is_over(self) -> bool:
        return all(each.over for each in self.progress)

    @property
    def comparison(self) -> dict[str, Any]:
        return comparison(self.link, self.traces)

    @property
    def note(self) -> str:
        """Why a search ended before its budget did."""
        return next((str(each.stopped_by) for each in self.progress if each.stopped_by), "")

    def check(self) -> Self:
        """Refuse a search that failed on the way. One that only reached a limit is sound."""
        for each in self.progress:
            if each.stopped_by and not isinstance(each.stopped_by, LimitReached):
                raise InputError(str(each.stopped_by))
        return self


def as_run(link: Link, progress: list[Progress]) -> Link:
    """The link that repeats searches which a clock or a limit has ended."""
    budgets: dict[str, object] = {}
    if link.settings.seconds is not None and all(each.over for each in progress):
        budgets = {"seconds": None, "iterations": progress[0].trace.iterations}
    for name, each in zip(("iterations", f"{VERSUS}iterations"), progress, strict=False):
        if isinstance(each.stopped_by, LimitReached) and link.settings.seconds is None:
            budgets[name] = each.trace.iterations
    if not budgets:
        return link
    last = max(min(each.trace.iterations for each in progress), 1)
    return link.changed(**budgets, at=min(int(link.view.get("at", 1)), last))
