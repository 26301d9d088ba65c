"""One browser's side of the conversation with the player.

Every request carries the link that the player shows, so a restarted server needs nothing else.
A change made in Python, by a widget, raises the revision and overrules requests already sent.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from explainer.compute.cache import cached_trace
from explainer.link import Link
from explainer.link.wording import side_titles
from explainer.player.truth_overlay import GroundTruth
from games.support.validation import Choice, InputError, Whole
from mcts.runner import limits
from mcts.settings import CHANGEABLE
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace
from visuals.player.details import details_near
from visuals.player.payload import describe

FORCED_ITERATIONS = 20  # of a "what if"
MOST_NODES = 300  # described on request
# Iterations to describe around the cursor, and the seconds that may take
NEAR, FAR = (2, 0.002), (150, 0.04)
COUNT = Whole(0, 2**53)


@dataclass
class Session:
    link: Link = field(default_factory=Link)
    traces: list[AnyTrace] = field(default_factory=list)  # one for each side of the link
    truth: GroundTruth = field(default_factory=GroundTruth)
    comparison: dict[str, Any] = field(default_factory=dict)
    error: str = ""
    revision: int = 0
    jump: int = 0  # the last revision that moved the cursor to the link's moment
    request: Mapping[str, Any] = field(default_factory=dict)  # the last one taken
    opened: dict[str, AnyTrace] = field(default_factory=dict)  # from a file, by search key
    check_wanted: Callable[[], None] | None = None

    def show(self, link: Link) -> None:
        """Search for a link. If that fails, the last good search stays."""
        if not self.traces or link.key() != self.link.key():
            traces = [self.trace_for(side) for side in link.sides()]
            if link.settings.seconds is not None:
                link = link.changed(seconds=None, iterations=traces[0].iterations)
            self.traces, self.comparison = traces, comparison(link, traces)
        self.link = link

    def trace_for(self, link: Link) -> AnyTrace:
        return self.opened.get(link.search_key()) or cached_trace(link, self.check_wanted)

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
                self.show(
                    with_change(
                        Link.read(mapping_at(request, "link")), mapping_at(request, "change")
                    )
                )
        except InputError as error:
            self.error = str(error)
        self.request = request
        return True

    def message(self) -> dict[str, Any]:
        """What player/js/replay/types.js calls a Message."""
        return {
            "reply": self.request.get("id") if isinstance(self.request.get("id"), str) else None,
            "revision": self.revision,
            "jump": self.jump,
            "error": self.error,
            "link": self.link.params(view=False),
            "view": dict(self.link.view),
            "limit": limits.APP.iterations,
            "sides": [
                self.side(*pair) for pair in zip(self.link.sides(), self.traces, strict=True)
            ],
            **self.comparison,
        }

    def side(self, link: Link, trace: AnyTrace) -> dict[str, Any]:
        key = link.key() + (f"#file{id(trace)}" if link.search_key() in self.opened else "")
        wanted = mapping_at(self.request, "have").get(key)
        known = isinstance(wanted, list)
        nodes = [node for node in wanted if type(node) is int] if isinstance(wanted, list) else []
        looks_ahead = known and self.request.get("lacking") and not self.request.get("dragging")
        reach = FAR if looks_ahead else NEAR
        cursor = int(self.link.view.get("at", 1))
        side: dict[str, Any] = {
            "key": key,
            "details": details_near(trace, cursor, nodes[:MOST_NODES], *reach),
        }
        if link.truth:
            side["truth"] = self.truth.overlay(link, trace)
        return side if known else side | {"trace": describe(trace)}


def comparison(link: Link, traces: list[AnyTrace]) -> dict[str, Any]:
    """What sets two searches apart, and the first iteration where that shows."""
    if len(traces) == 1:
        return {}
    from mcts.experiments.compare import first_difference

    titles = side_titles(link)
    one, other = traces
    alike = isinstance(one, Trace) and isinstance(other, Trace)
    return {"titles": titles, "parting": first_difference(one, other) if alike else 1}  # type: ignore[arg-type]


def mapping_at(request: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    value = request.get(name)
    return value if isinstance(value, Mapping) else {}


def with_change(link: Link, change: Mapping[str, Any]) -> Link:
    """The link after what was done in the player."""
    at = int(link.view.get("at", 1))
    for name, value in change.items():
        Choice(("play", "undo", "iterations", *CHANGEABLE)).read("A change", name)
        if name in ("play", "undo"):
            text = f"{link.position} {value}" if name == "play" else link.line.text(-1)
            link = link.moved_to(text)
        elif name == "iterations":
            link = link.changed(iterations=value)
        elif name == "force":
            end = at + FORCED_ITERATIONS
            settings = link.settings.changed_at(at, force=value).changed_at(end, force="")
            link = replace(
                link, settings=replace(settings, iterations=max(settings.iterations, end))
            )
        else:
            link = link.tuned(name, value)
    return link
