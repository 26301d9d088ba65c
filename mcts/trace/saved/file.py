"""The file. It holds numbers and JSON, so reading one runs no code:

mcts-explainer search 2         the format's version
then, compressed by zlib, which adds a checksum:
{"link": {...}, ...}            one line of JSON: the link, the moves' labels, the columns' lengths,
                                and what is kept of any plug-ins
...                             the columns, in the order and types of COLUMNS
"""

import json
import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np

from games.state import MOVE_CODES
from games.support.browser import IN_BROWSER
from games.support.nesting import json_or_none
from games.support.validation import InputError, Whole, require_version
from mcts.runner import limits
from mcts.runner.storage import Array
from mcts.trace.any_trace import AnyTrace
from mcts.trace.saved.checks import require
from mcts.trace.saved.columns import COLUMNS, SCORES, SQUARES, Recording, recording_of

VERSION = 2
FIRST_LINE = re.compile(rb"mcts-explainer search ([1-9][0-9]{0,8})\r?\n")
UNPACKED_BYTES = 20_000_000 if IN_BROWSER else 100_000_000
HEADER_BYTES = 2_000_000


def check_size(trace: AnyTrace) -> None:
    """What is saved must open again. This is the part of that which is quick to tell."""
    for count, limit, what in (
        (trace.iterations, limits.APP.iterations, "iterations"),
        (len(trace.nodes.parent), limits.APP.nodes, "nodes and untried moves"),
        (len(trace.log.plies), min(limits.APP.plies, UNPACKED_BYTES // 10), "rollout moves"),
    ):
        if count > limit:
            raise InputError(
                f"A saved search holds at most {limit:,} {what}, not {count:,}. "
                "Choose a smaller budget."
            )


def write_file(link: Mapping[str, str], trace: AnyTrace) -> bytes:
    check_size(trace)
    labels, arrays, plug_ins = recording_of(trace)
    lengths = {name: len(arrays[name]) for name in COLUMNS}
    header = {"link": link, "labels": labels, "lengths": lengths, "plug_ins": plug_ins}
    numbers = (arrays[name].astype(kind).tobytes() for name, kind in COLUMNS.items())
    body = b"".join([json.dumps(header).encode(), b"\n", *numbers])
    data = f"mcts-explainer search {VERSION}\n".encode() + zlib.compress(body)
    if len(body) > UNPACKED_BYTES or len(data) > limits.FILE_BYTES:
        raise InputError(f"The search is too large to save: {size_limits()}")
    return data


def size_limits() -> str:
    return f"the limit is {limits.FILE_BYTES:,} bytes, or {UNPACKED_BYTES:,} once unpacked."


def read_file(data: bytes, subject: str) -> tuple[dict[str, str], Recording]:
    """The link's parameters, and the recording, still unchecked. `subject` begins each message."""
    if not (first := FIRST_LINE.match(data)):
        raise InputError(f"{subject} is not a saved search, which is a .mcts file.")
    version = require_version(f"{subject} is a saved search", int(first[1]), VERSION)
    unpacker = zlib.decompressobj()
    try:
        body = unpacker.decompress(data[first.end() :], UNPACKED_BYTES + 1)
    except zlib.error:
        body = b""
    if len(data) > limits.FILE_BYTES or len(body) > UNPACKED_BYTES:
        raise InputError(f"{subject} is too large: {size_limits()}")
    if not body or not unpacker.eof or unpacker.unused_data:
        raise InputError(f"{subject} is damaged: it was cut short or changed after it was saved.")
    with naming(subject):
        line, _, numbers = body.partition(b"\n")
        header = read_header(line, version)
        arrays = read_columns(header["lengths"], numbers)
        return header["link"], Recording(header["labels"], arrays, header["plug_ins"])


@contextmanager
def naming(subject: str) -> Iterator[None]:
    """Puts the file's name in front of what a check finds."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{subject} cannot be opened: {error}") from None


def read_header(line: bytes, version: int) -> dict[str, Any]:
    header = json_or_none(line[:HEADER_BYTES])
    if version == 1 and isinstance(header, dict) and isinstance(header.get("lengths"), dict):
        header["plug_ins"] = {}  # it had none, and so their columns are empty
        header["lengths"] |= dict.fromkeys(SQUARES | SCORES, 0)
    kinds = {"link": dict, "labels": list, "lengths": dict, "plug_ins": dict}
    require(
        isinstance(header, dict) and {name: type(item) for name, item in header.items()} == kinds,
        "it must begin with a line of JSON that has a link, labels, lengths and plug-ins.",
    )
    texts = (*header["link"].values(), *header["labels"])
    require(all(isinstance(text, str) for text in texts), "its link and labels must be text.")
    Whole(0, MOVE_CODES).read("the number of labels", len(header["labels"]))
    return dict(header)


def read_columns(lengths: dict[str, object], numbers: bytes) -> dict[str, Array]:
    require(lengths.keys() == COLUMNS.keys(), "it has other columns than its version should.")
    arrays, offset = {}, 0
    for name, kind in COLUMNS.items():
        most = (len(numbers) - offset) // np.dtype(kind).itemsize
        length = Whole(0, most).read(f"the length of {name}", lengths[name])
        arrays[name] = np.frombuffer(numbers, kind, length, offset)
        offset += arrays[name].nbytes
    require(offset == len(numbers), "it has more numbers than its columns hold.")
    return arrays
