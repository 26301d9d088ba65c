"""An uploaded recording is read by a worker. The file waits on disk, and so does the result."""

import hashlib
import pickle
import weakref
from collections.abc import Hashable
from functools import partial
from tempfile import SpooledTemporaryFile
from threading import Lock
from typing import Any, cast

from cachetools import LRUCache

from explainer import limits
from explainer.link import recordings
from explainer.link.recorded import RecordedLink, View, link_at, unpack_saved
from explainer.link.recordings import Contents, Recording
from explainer.server.jobs import Progress
from explainer.server.queues import UPLOADS
from explainer.server.worker import report
from games.support.validation import InputError
from mcts.trace.saved.file import naming

SMALL = 4_000_000  # bytes that stay in memory, so that few files are open


class OnDisk:
    """Bytes in a file without a name, so that nothing is left however the server ends."""

    def __init__(self, data: bytes) -> None:
        self.file, self.lock = SpooledTemporaryFile(SMALL), Lock()  # noqa: SIM115
        weakref.finalize(self, self.file.close)
        try:
            if len(data) > SMALL:
                self.file.rollover()  # before it makes a copy in memory
            self.file.write(data)
            self.file.flush()
        except OSError as error:
            raise InputError(f"The server cannot store it: {error.strerror}.") from None

    def read(self) -> bytes:
        with self.lock:
            self.file.seek(0)
            return self.file.read()

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker gets the bytes themselves, when its task begins."""
        return bytes, (self.read(),)


class Upload:
    def __init__(self, name: str, data: bytes) -> None:
        with naming(name):
            self.name, self.key, self.file = name, hashlib.sha256(data).digest(), OnDisk(data)

    def watch(self, watcher: Hashable) -> Progress:
        task = partial(read, cast(bytes, self.file))
        return UPLOADS.watch(watcher, self.key, lambda: [task])

    def link(self, progress: Progress) -> RecordedLink:
        """Once the job is over."""
        with naming(self.name):
            if progress.error:
                raise InputError(progress.error)
            ((id, view, pickled),) = progress.results
            contents = partial(load, OnDisk(pickled))
            return link_at(recordings.keep(Recording(id, len(pickled), contents)), view)


def read(upload: bytes) -> tuple[str, View | None, bytes]:
    """The worker's task: the recording's id, the moment if it was saved at one, its contents."""
    view, data = unpack_saved(upload)
    return recordings.id_of(data), view, pickle.dumps(recordings.read(data, report))


# So that memory does not grow with the number of browsers that show a recording
loaded: LRUCache[OnDisk, Contents] = LRUCache(
    limits.CACHE_BYTES, getsizeof=lambda contents: contents.size
)
lock = Lock()


def load(file: OnDisk) -> Contents:
    """Our own worker wrote this pickle. What a browser sent is only ever read as JSON."""
    with lock:
        if file not in loaded:
            loaded[file] = pickle.loads(file.read())
        return loaded[file]
