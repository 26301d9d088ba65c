"""An uploaded recording is read by a worker. The file waits on disk, and so does the result."""

import hashlib
import pickle
import weakref
from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import NamedTemporaryFile
from threading import Lock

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


class OnDisk:
    """Bytes in a temporary file, which lasts as long as this object. A copy only borrows it."""

    def __init__(self, data: bytes) -> None:
        try:
            with NamedTemporaryFile(prefix="mcts-explainer-", delete=False) as file:
                self.path = Path(file.name)
                weakref.finalize(self, remove, self.path)
                file.write(data)
        except OSError as error:
            raise InputError(f"The server cannot store it: {error.strerror}.") from None


def remove(path: Path) -> None:
    with suppress(OSError):  # on Windows, a worker may have it open
        path.unlink()


class Upload:
    def __init__(self, name: str, data: bytes) -> None:
        with naming(name):
            self.name, self.key, self.file = name, hashlib.sha256(data).digest(), OnDisk(data)

    def watch(self, watcher: Hashable) -> Progress:
        return UPLOADS.watch(watcher, self.key, lambda: [partial(read, self.file)])

    def link(self, progress: Progress) -> RecordedLink:
        """Once the job is over."""
        with naming(self.name):
            if progress.error:
                raise InputError(progress.error)
            ((id, view, pickled),) = progress.results
            contents = partial(load, OnDisk(pickled))
            return link_at(recordings.keep(Recording(id, len(pickled), contents)), view)


def read(upload: OnDisk) -> tuple[str, View | None, bytes]:
    """The worker's task: the recording's id, the moment if it was saved at one, its contents."""
    view, data = unpack_saved(upload.path.read_bytes())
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
            loaded[file] = pickle.loads(file.path.read_bytes())
        return loaded[file]
