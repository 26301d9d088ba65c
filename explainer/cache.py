"""Finished searches, shared by all browsers. A trace never changes, so sharing reveals nothing."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from threading import BoundedSemaphore, Lock

from cachetools import LRUCache

from explainer.link import Link
from explainer.searches import trace_of
from games.inputs import InputError
from mcts import compiler, limits
from mcts.runner import Runner
from mcts.storage import columns
from visuals.payload import AnyTrace

QUICK = 1.0  # seconds: a search that takes longer needs one of the few places for long ones
OVERHEAD = 200_000  # bytes of a trace's Python objects, generously


def size_of(trace: AnyTrace) -> int:
    arrays = columns(trace.nodes) | columns(trace.log)
    return min(OVERHEAD + sum(array.nbytes for array in arrays.values()), limits.CACHE_BYTES)


traces: LRUCache[str, AnyTrace] = LRUCache(limits.CACHE_BYTES, getsizeof=size_of)
lock = Lock()
long_searches = BoundedSemaphore(limits.LONG_SEARCHES)


def recall(link: Link) -> AnyTrace | None:
    with lock:
        return traces.get(link.key())


def cached_trace(link: Link, progress: Callable[[int, int], None] | None = None) -> AnyTrace:
    """The link's trace. A long search reports to `progress`, which may raise to stop it."""
    if (trace := recall(link)) is None:
        with ExitStack() as held:
            trace = trace_of(link, in_app=True, watch=Watchman(held, progress), recall=recall)
        if link.settings.seconds is not None:  # no two timed searches are alike
            link = link.changed(seconds=None, iterations=trace.iterations)
        with lock:
            traces[link.key()] = trace
    return trace


class Watchman:
    """Keeps one browser's long search from holding up the others."""

    def __init__(self, held: ExitStack, progress: Callable[[int, int], None] | None) -> None:
        self.held, self.progress, self.has_place = held, progress, False

    def __call__(self, runner: Runner) -> None:
        if runner.elapsed < QUICK / 4 or runner.finished:
            return
        expected = runner.elapsed + runner.seconds_left
        will_speed_up = runner.compiles and runner.key not in compiler.kernels
        if expected > 2 * limits.APP.seconds and not (will_speed_up or runner.settings.solver):
            raise InputError(
                f"{runner.budget:,} iterations would take about {expected:,.0f} seconds here, "
                f"and the limit is {limits.APP.seconds}. Choose a smaller budget."
            )
        if runner.cpu_seconds > QUICK and not (self.has_place or will_speed_up):
            self.held.enter_context(long_search())
            self.has_place = True
        if self.progress:
            self.progress(runner.done, runner.budget)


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
