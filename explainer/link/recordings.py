"""The recordings that this server has opened. A link names one by its file's checksum."""

import hashlib
import re
import zlib
from dataclasses import dataclass
from pathlib import Path
from threading import RLock
from weakref import WeakValueDictionary

from cachetools import LRUCache

from explainer import limits
from games.support.validation import InputError, refusal
from recordings.trace import RecordedTrace, open_run

SHIPPED = {file.stem: file for file in (Path(__file__).parents[1] / "lessons").glob("*/*.jsonl")}
BYTES_A_ROW = 100  # of a place or an update in memory, generously


@dataclass(frozen=True, eq=False)
class Recording:
    id: str
    packed: bytes  # the file, compressed
    trace: RecordedTrace

    @property
    def data(self) -> bytes:
        return zlib.decompress(self.packed)

    @property
    def size(self) -> int:
        rows = len(self.trace.nodes.parent) + len(self.trace.run.updates.node)
        return min(len(self.packed) + BYTES_A_ROW * rows, limits.CACHE_BYTES)


# Those that a browser shows stay, and so do the latest others, for their links.
in_use: WeakValueDictionary[str, Recording] = WeakValueDictionary()
latest: LRUCache[str, Recording] = LRUCache(limits.CACHE_BYTES, getsizeof=lambda each: each.size)
lock = RLock()


def add(data: bytes, id: str = "") -> Recording:
    id = id or hashlib.sha256(data).hexdigest()[:20]
    recording = in_use.get(id) or Recording(id, zlib.compress(data, 1), open_run(data))
    with lock:
        latest[id] = recording = in_use.setdefault(id, recording)
    return recording


def find(id: str) -> Recording:
    if recording := in_use.get(id):
        return recording
    if id in SHIPPED:
        return add(SHIPPED[id].read_bytes(), id)
    if re.fullmatch("[0-9a-f]{20}", id):
        raise InputError("This link's recording is not on the server: open its file again.")
    raise refusal("recording", id, "a name from the page Your own MCTS")
