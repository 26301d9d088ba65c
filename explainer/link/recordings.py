"""The recordings that this server has opened. A link names one by its file's checksum."""

import hashlib
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from threading import RLock
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from explainer import limits
from games.support.validation import InputError, refusal
from recordings.files import read_run
from recordings.trace import RecordedTrace, trace_of_run
from visuals.export.progress import Report, silent

SHIPPED = {file.stem: file for file in (Path(__file__).parents[1] / "lessons").glob("*/*.jsonl")}
BYTES_A_ROW = 60  # of a place or an update in memory
READING = 0.6  # of the time to open a file; the check takes the rest


class Contents(NamedTuple):
    packed: bytes  # the file, compressed
    trace: RecordedTrace

    @property
    def size(self) -> int:
        rows = len(self.trace.nodes.parent) + len(self.trace.run.updates.node)
        return min(len(self.packed) + BYTES_A_ROW * rows, limits.CACHE_BYTES)


@dataclass(frozen=True, eq=False)
class Recording:
    id: str
    size: int  # bytes
    contents: Callable[[], Contents]  # those of an upload may have to be fetched from disk

    @property
    def data(self) -> bytes:
        return zlib.decompress(self.contents().packed)

    @property
    def trace(self) -> RecordedTrace:
        return self.contents().trace


# Those that a browser shows stay, and so do the latest others, for their links.
in_use: WeakValueDictionary[str, Recording] = WeakValueDictionary()
latest: LRUCache[str, Recording] = LRUCache(
    limits.CACHE_BYTES, getsizeof=lambda each: min(each.size, limits.CACHE_BYTES)
)
lock = RLock()


def id_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def read(data: bytes, report: Report = silent) -> Contents:
    run = read_run(data)
    report(READING)
    return Contents(zlib.compress(data, 1), trace_of_run(run))


def add(data: bytes, id: str = "") -> Recording:
    id = id or id_of(data)
    if not (recording := in_use.get(id)):
        contents = read(data)
        recording = Recording(id, contents.size, lambda: contents)
    return keep(recording)


def keep(recording: Recording) -> Recording:
    with lock:
        latest[recording.id] = kept = in_use.setdefault(recording.id, recording)
    return kept


def find(id: str) -> Recording:
    if recording := in_use.get(id):
        return recording
    if id in SHIPPED:
        return add(SHIPPED[id].read_bytes(), id)
    if re.fullmatch("[0-9a-f]{20}", id):
        raise InputError("This link's recording is not on the server: open its file again.")
    raise refusal("recording", id, "a name from the page Homework")
