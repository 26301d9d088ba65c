"""Finished searches, shared by all browsers. A trace never changes, so sharing reveals nothing."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from threading import BoundedSemaphore, Lock
from time import thread_time

from cachetools import LRUCache

from explainer import limits
from explainer.compute.searches import trace_of
from explainer.link.search_spec import SearchSpec
from games.support.validation import InputError
from mcts.runner.runner import Runner
from mcts.runner.storage import columns
from mcts.trace.any_trace import AnyTrace

QUICK = 1.0  # seconds: a search that takes longer needs one of the few places for long ones
OVERHEAD = 200_000  # bytes of a trace's Python objects, generously


def size_of(trace: AnyTrace) -> int:
    arrays = columns(trace.nodes) | columns(trace.log)
    return min(OVERHEAD + sum(array.nbytes for array in arrays.values()), limits.CACHE_BYTES)


traces: LRUCache[str, AnyTrace] = LRUCache(limits.CACHE_BYTES, getsizeof=size_of)
lock = Lock()
long_searches = BoundedSemaphore(limits.LONG_SEARCHES)


def recall(spec: SearchSpec) -> AnyTrace | None:
    with lock:
        return traces.get(spec.search_key())


def cached_trace(spec: SearchSpec, check_wanted: Callable[[], None] | None = None) -> AnyTrace:
    """The search's trace. A long search calls `check_wanted`, which may raise to stop it."""
    if (trace := recall(spec)) is None:
        with ExitStack() as held:
            trace = trace_of(
                spec, in_app=True, watch=LongSearchCheck(held, check_wanted), recall=recall
            )
        if spec.settings.seconds is not None:  # no two timed searches are alike
            spec = spec.changed(seconds=None, iterations=trace.iterations)
        with lock:
            traces[spec.search_key()] = trace
    return trace


class LongSearchCheck:
    """Keeps one browser's long search from holding up the others."""

    def __init__(self, held: ExitStack, check_wanted: Callable[[], None] | None) -> None:
        self.held, self.check_wanted, self.has_place = held, check_wanted, False
        self.began = thread_time()

    def __call__(self, search: Runner | int) -> None:
        spent, limit = thread_time() - self.began, limits.APP.seconds
        if spent < QUICK / 4:
            return
        expected, will_speed_up = spent, False
        if isinstance(search, Runner):
            will_speed_up = search.kernel.may_speed_up
            if search.settings.seconds is None and not (will_speed_up or search.settings.solver):
                expected = search.cpu_seconds * search.budget / max(search.done, 1)
        if spent > limit + QUICK or expected > 2 * limit:
            raise InputError(
                f"This search would pass the limit of {limit} seconds. Choose a smaller budget."
            )
        # A class that opens a game together, before it is compiled, is not to be refused.
        if spent > (10 * QUICK if will_speed_up else QUICK) and not self.has_place:
            self.held.enter_context(long_search())
            self.has_place = True
        if self.check_wanted:
            self.check_wanted()


@contextmanager
def long_search() -> Iterator[None]:
    if not long_searches.acquire(blocking=False):
        raise InputError(
            f"The server is running its limit of {limits.LONG_SEARCHES} long searches. "
            "Try again in a moment, or choose a smaller budget."
        )
    try:
        yield
    finally:
        long_searches.release()
