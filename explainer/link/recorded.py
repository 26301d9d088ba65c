"""A link to a recording of someone's own program. It has a moment, and no settings."""

import json
import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self
from urllib.parse import urlencode

from explainer.link import Link, recordings
from explainer.link.recordings import Recording
from explainer.link.tracking import without_tracking
from explainer.link.view import VIEW
from games.game import Line
from games.support.nesting import json_or_none
from games.support.validation import InputError, Switch, quote, require_version, write
from recordings.files import MOST_BYTES
from recordings.trace import RecordedTrace
from visuals.player.recorded import opening_view

PAGE = "your-mcts"
VERSION = 1
LONGEST_VIEW = 10_000  # bytes
FIRST_LINE = re.compile(rb"mcts-explainer recording ([1-9][0-9]{0,8})\r?\n")

View = Mapping[str, object]


@dataclass(frozen=True, kw_only=True)
class RecordedLink(Link):
    recording: Recording = field(repr=False)
    check: bool = True  # whether the findings are shown
    beside: str = ""  # the c of a right search of the same position, to compare it with

    @classmethod
    def read(cls, params: Mapping[str, object]) -> Self:
        view = without_tracking(params)
        recording = recordings.find(str(view.pop("recording", "")))
        check = Switch().read("check", view.pop("check", True))
        beside = write(view.pop("beside", ""))
        if others := view.keys() - VIEW.keys():
            raise InputError(f"{quote(min(others))} cannot change a recording.")
        plain, header = (
            Link.read({"iterations": recording.trace.iterations, **view}),
            recording.trace.run.header,
        )
        return cls(
            header.game or "tree",
            settings=plain.settings,
            view=plain.view,
            recording=recording,
            check=check,
            beside=beside,
        )

    @cached_property
    def line(self) -> Line:
        return Line("", (), (self.trace.state,))

    @property
    def trace(self) -> RecordedTrace:
        return self.recording.trace if self.check else self.recording.trace.without_findings()

    def search_params(self) -> dict[str, str]:
        return {"recording": self.recording.id, **({} if self.check else {"check": "false"})}

    def params(self, *, view: bool = True) -> dict[str, str]:
        return super().params(view=view) | ({"beside": self.beside} if self.beside else {})

    def sides(self) -> list[Any]:
        if not self.beside:
            return super().sides()
        header = self.trace.run.header
        start = {"game": header.game, "position": header.position, **header.options}
        right = Link.read({**start, "c": self.beside, "iterations": self.trace.iterations})
        return [*replace(self, beside="").sides(), right]

    def heeds(self, name: str) -> bool:
        return False

    def url(self) -> str:
        return f"./{PAGE}?{urlencode(self.params())}"


def read_link(params: Mapping[str, object]) -> Link:
    """For the places that can show a recording as well as a search."""
    return (RecordedLink if "recording" in params else Link).read(params)


def is_recording(data: bytes) -> bool:
    """As far as its beginning tells: a saved one, or JSON in any encoding."""
    return bool(FIRST_LINE.match(data) or re.match(rb"[\s\0\xef\xbb\xbf\xfe\xff]*\{", data))


def link_to_file(data: bytes) -> RecordedLink:
    """A saved one opens at the step where it was saved."""
    view, file = unpack_saved(data)
    return link_at(recordings.add(file), view)


def link_at(recording: Recording, view: View | None = None) -> RecordedLink:
    """Unless a moment is given: at the first mistake, or else at the end."""
    view = opening_view(recording.trace) if view is None else view
    return RecordedLink.read({**view, "recording": recording.id})


def write_saved(link: RecordedLink) -> bytes:
    """The version, and then, compressed by zlib: the moment as a line of JSON, and the file."""
    body = json.dumps(dict(link.view)).encode() + b"\n" + link.recording.data
    return f"mcts-explainer recording {VERSION}\n".encode() + zlib.compress(body)


def unpack_saved(data: bytes) -> tuple[View | None, bytes]:
    """The moment and the file in a saved recording. Any other file stays as it is."""
    if not (first := FIRST_LINE.match(data)):
        return None, data
    require_version("This is a saved recording", int(first[1]), VERSION)
    unpacker = zlib.decompressobj()
    try:
        body = unpacker.decompress(data[first.end() :], MOST_BYTES + LONGEST_VIEW)
    except zlib.error:
        body = b""
    line, _, file = body.partition(b"\n")
    view = json_or_none(line[:LONGEST_VIEW])
    if not isinstance(view, dict) or not (unpacker.eof or len(file) > MOST_BYTES):
        raise InputError("The file is damaged: it was cut short or changed after it was saved.")
    return view, file
