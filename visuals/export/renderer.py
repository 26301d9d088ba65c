"""Runs the player's own JavaScript in an embedded engine, so that exports match the screen."""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from games.support.validation import InputError
from mcts.trace.any_trace import AnyTrace
from visuals.export.progress import Report, reported, silent
from visuals.player import bundle
from visuals.player.details import Details
from visuals.player.payload import describe
from visuals.player.wire import pack
from visuals.theme import FONT, PALETTES

if TYPE_CHECKING:
    from py_mini_racer import MiniRacer

MOST_STEPS = 300
ADDRESS_SPACE = 300 * 10**9  # bytes that the engine reserves, though it uses few of them


@dataclass(frozen=True)
class Subject:
    """One search, or two that are compared, and how the player shows them."""

    traces: Sequence[AnyTrace]
    view: Mapping[str, str] = field(default_factory=dict)  # as in a link
    theme: str = "light"
    caption: str = ""
    titles: Sequence[str] = ()
    truths: Sequence[Mapping[str, Any] | None] = (None, None)  # the root moves' true values
    look: Mapping[str, Any] = field(default_factory=dict)  # see player/js/hosts/common/look.js


class Renderer:
    """The Python end of player/js/hosts/export.js."""

    def __init__(self, engine: "MiniRacer", subject: Subject) -> None:
        self.engine, self.traces = engine, subject.traces
        sides = zip(subject.traces, subject.truths, strict=False)
        message = {
            "traces": [describe(trace) | {"truth": truth} for trace, truth in sides],
            "view": dict(subject.view),
            "look": dict(subject.look),
            "palette": PALETTES[subject.theme],
            "font": FONT,
            "caption": subject.caption,
            "titles": list(subject.titles),
        }
        engine.eval(bundle.script("export"))
        packed = f'Uint8Array.fromHex("{pack(message).hex()}")'
        engine.eval(f"const renderer = host.rendererOf({packed});")

    def call(self, method: str, *values: object) -> Any:
        code = f"JSON.stringify(renderer.{method}(...{json.dumps(values)}) ?? null)"
        return json.loads(str(self.engine.eval(code)))

    def ask(self, method: str, *values: object) -> Any:
        """Draw, describe the moves that the drawing lacked, and draw again until none is lacked."""
        while True:
            answer = self.call("answer", method, values)
            if not any(iterations or nodes for iterations, nodes in answer["lacks"]):
                return answer["result"]
            pairs = zip(self.traces, answer["lacks"], strict=True)
            self.call("addDetails", [described(trace, *lacks) for trace, lacks in pairs])

    def slides(self, moments: Sequence[object], report: Report = silent) -> list[str]:
        """One at a time, which keeps the engine's memory small."""
        return [self.ask("slide", moment) for moment in reported(moments, report)]


def described(trace: AnyTrace, iterations: list[int], nodes: list[int]) -> dict[str, Any]:
    details = Details(trace)
    for iteration in iterations:
        details.add_iteration(iteration)
    for node in nodes:
        details.add_node(node)
    return details.message()


@contextmanager
def renderer_for(subject: Subject) -> Iterator[Renderer]:
    from py_mini_racer import MiniRacer

    check_address_space()
    with MiniRacer() as engine:
        yield Renderer(engine, subject)


def check_address_space() -> None:
    """Without enough of it, the engine would end the whole process."""
    if sys.platform == "linux":
        import resource

        if 0 <= resource.getrlimit(resource.RLIMIT_AS)[0] < ADDRESS_SPACE:
            raise InputError(
                f"Drawing reserves {ADDRESS_SPACE // 10**9} GB of virtual memory, and this process "
                "may have less. Lift the limit with `ulimit -v unlimited`."
            )


def slides(subject: Subject, count: int = 1, report: Report = silent) -> list[str]:
    """SVG of the cursor's moment and the steps after it, as far as the search goes."""
    with renderer_for(subject) as renderer:
        last = max(trace.iterations for trace in subject.traces)
        return renderer.slides(renderer.ask("moments", last, count), report)


def slides_until(subject: Subject, iteration: int) -> list[str]:
    """SVG of each step from the cursor to the end of an iteration."""
    with renderer_for(subject) as renderer:
        moments = renderer.ask("moments", iteration, MOST_STEPS + 1)
        if len(moments) > MOST_STEPS:
            raise InputError(
                f"The steps up to iteration {iteration:,} are more than the limit of {MOST_STEPS}. "
                "Choose fewer iterations, or step by phase or by iteration."
            )
        return renderer.slides(moments)


def check_steps(pictures: Sequence[str], advice: str) -> None:
    if len(pictures) < 2:
        raise InputError(f"No step follows this moment, so there would be one picture. {advice}")


def check_strip(subject: Subject) -> None:
    if not subject.traces[0].iterations:
        raise InputError("A strip shows an iteration, and this search has none.")


def strip(subject: Subject) -> str:
    """SVG of the four phases of the cursor's iteration, side by side."""
    check_strip(subject)
    with renderer_for(subject) as renderer:
        return str(renderer.ask("strip"))
