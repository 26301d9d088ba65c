"""The searches of one process: a server's, which all its browsers share, or one tab's on the site.

A link fixes its trace, so sharing reveals nothing.
"""

from collections.abc import Callable
from dataclasses import dataclass
from threading import RLock
from uuid import uuid4
from weakref import WeakValueDictionary

from cachetools import LRUCache, TTLCache

from explainer import limits
from explainer.link import Link
from explainer.link.recorded import RecordedLink
from explainer.link.search_spec import SearchSpec
from explainer.player.pieces import Progress, SearchInPieces, with_budget
from explainer.player.shown import Searches
from explainer.player.turns import work_on
from mcts.plugins.plugin import PlugInError
from mcts.runner.storage import columns
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace

OVERHEAD = 200_000  # bytes of a trace's Python objects, generously
CHECK = 0.25  # seconds between checks that a whole search is still wanted


def size_of(progress: Progress, copies: int = 1) -> int:
    """At most half of a cache, so that two searches can always be compared."""
    trace = progress.trace
    arrays = columns(trace.nodes) | columns(trace.log)
    if isinstance(trace, Trace) and trace.scores:
        arrays |= trace.scores.columns()
    size = OVERHEAD + sum(array.nbytes for array in arrays.values())
    return min(copies * size, limits.CACHE_BYTES // 2)


finished: LRUCache[str, Progress] = LRUCache(limits.CACHE_BYTES, getsizeof=size_of)
under_way: TTLCache[str, SearchInPieces] = TTLCache(
    limits.CACHE_BYTES,
    limits.PAUSED_SECONDS,
    getsizeof=lambda search: size_of(search.progress, copies=2),
)
lock = RLock()


def recall(spec: SearchSpec) -> AnyTrace | None:
    with lock:
        progress = finished.get(spec.search_key())
    return progress.trace if progress and not progress.stopped_by else None


def progress_of(spec: SearchSpec, seconds: float = 0) -> Progress:
    """The search after about that much more time. It begins unless somebody has begun it."""
    if isinstance(spec, RecordedLink):
        return Progress(spec.trace)
    key = spec.search_key()
    with lock:
        if progress := finished.get(key):
            return progress
        search = under_way[key] = under_way.get(key) or SearchInPieces(spec, recall)
    try:
        progress = work_on(search, seconds)
    except Exception:  # it may have been left in the middle of an iteration
        with lock:
            under_way.pop(key, None)
        raise
    with lock:
        if progress.over:
            keep(spec, progress)
        if key in finished:
            under_way.pop(key, None)
        else:  # for a short while, even one that ended in a way that its link does not fix
            under_way[key] = search
    return progress


def keep(spec: SearchSpec, progress: Progress) -> None:
    """Under the link that repeats it. Another budget could also change the trees that it reuses."""
    is_as_asked = spec.settings.seconds is None and not progress.stopped_by
    if is_as_asked or isinstance(progress.stopped_by, PlugInError):  # that code would fail again
        finished[spec.search_key()] = progress
    elif spec.reuse_iterations or not spec.reuse:
        shorter = with_budget(spec, progress.trace.iterations)
        finished[shorter.search_key()] = Progress(progress.trace)


def cached_trace(spec: SearchSpec, check_wanted: Callable[[], object] = bool) -> AnyTrace:
    """The whole search. While it runs, `check_wanted` is called, and may raise to stop it."""
    spec = spec.up_to_date()
    while not (progress := progress_of(spec, CHECK)).over:
        check_wanted()
    if progress.stopped_by and spec.settings.seconds is None:
        raise progress.stopped_by.with_traceback(None)
    return progress.trace


@dataclass(eq=False)
class SharedSearches(Searches):
    """The shared searches, but for a saved one that a browser has opened, which is `held`."""

    file: str = ""  # the name by which that browser's requests find it
    check_wanted: Callable[[], object] = bool

    def whole(self, link: Link) -> AnyTrace:
        return self.held.get(link.search_key()) or cached_trace(link, self.check_wanted)

    def progress(self, link: Link, seconds: float) -> Progress:
        saved = self.held.get(link.search_key())
        return Progress(saved) if saved else progress_of(link, seconds)

    def key_of(self, link: Link) -> str:
        key = link.search_key()
        return f"{key}#file{self.file}" if key in self.held else key

    def recall(self, key: str) -> AnyTrace | None:
        if saved := self.held.get(key.removesuffix(f"#file{self.file}")):
            return saved
        with lock:
            return finished[key].trace if key in finished else None


# Each lasts for as long as the page that opened it.
opened: WeakValueDictionary[str, SharedSearches] = WeakValueDictionary()


def with_saved(link: Link, trace: AnyTrace) -> SharedSearches:
    searches = SharedSearches({link.search_key(): trace}, uuid4().hex)
    opened[searches.file] = searches
    return searches
