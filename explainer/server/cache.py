"""The searches that all browsers share. A link fixes its trace, so sharing reveals nothing."""

from collections.abc import Callable
from threading import RLock

from cachetools import LRUCache, TTLCache

from explainer import limits
from explainer.link.recorded import RecordedLink
from explainer.link.search_spec import SearchSpec
from explainer.server.shared_search import Progress, SharedSearch, with_budget
from explainer.server.turns import work_on
from mcts.runner.storage import columns
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace

OVERHEAD = 200_000  # bytes of a trace's Python objects, generously
CHECK = 0.25  # seconds between checks that a whole search is still wanted


def size_of(trace: AnyTrace, copies: int = 1) -> int:
    """At most half of a cache, so that two searches can always be compared."""
    arrays = columns(trace.nodes) | columns(trace.log)
    if isinstance(trace, Trace) and trace.scores:
        arrays |= trace.scores.columns()
    size = OVERHEAD + sum(array.nbytes for array in arrays.values())
    return min(copies * size, limits.CACHE_BYTES // 2)


traces: LRUCache[str, AnyTrace] = LRUCache(limits.CACHE_BYTES, getsizeof=size_of)
under_way: TTLCache[str, SharedSearch] = TTLCache(
    limits.CACHE_BYTES,
    limits.PAUSED_SECONDS,
    getsizeof=lambda search: size_of(search.progress.trace, copies=2),
)
lock = RLock()


def recall(spec: SearchSpec) -> AnyTrace | None:
    with lock:
        return traces.get(spec.search_key())


def progress_of(spec: SearchSpec, seconds: float = 0) -> Progress:
    """The search after about that much more time. It begins unless somebody has begun it."""
    if isinstance(spec, RecordedLink):
        return Progress(spec.trace)
    key = spec.search_key()
    with lock:
        if (trace := traces.get(key)) is not None:
            return Progress(trace)
        search = under_way[key] = under_way.get(key) or SharedSearch(spec, recall)
    try:
        progress = work_on(search, seconds)
    except Exception:  # it may have been left in the middle of an iteration
        with lock:
            under_way.pop(key, None)
        raise
    with lock:
        if progress.over:
            keep(spec, progress)
        if key in traces:
            under_way.pop(key, None)
        else:  # for a short while, even one that ended in a way that its link does not fix
            under_way[key] = search
    return progress


def keep(spec: SearchSpec, progress: Progress) -> None:
    """Under the link that repeats it. Another budget would also change the trees that it reuses."""
    if spec.settings.seconds is None and not progress.stopped_by:
        traces[spec.search_key()] = progress.trace
    elif not spec.reuse:
        traces[with_budget(spec, progress.trace.iterations).search_key()] = progress.trace


def cached_trace(spec: SearchSpec, check_wanted: Callable[[], None] | None = None) -> AnyTrace:
    """The whole search. While it runs, `check_wanted` is called, and may raise to stop it."""
    spec = spec.up_to_date()
    while not (progress := progress_of(spec, CHECK)).over:
        if check_wanted:
            check_wanted()
    if progress.stopped_by and spec.settings.seconds is None:
        raise progress.stopped_by
    return progress.trace
