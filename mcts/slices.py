"""Long work as a generator: it yields where it can pause, and returns its result.

It may yield the share of the work that is done.
"""

import math
from collections.abc import Callable, Generator
from threading import Lock
from time import perf_counter
from typing import Generic, TypeVar, cast

T = TypeVar("T")
Slices = Generator[float | None, None, T]


def finish(slices: Slices[T], seconds: float = math.inf) -> T:
    """Raises TimeoutError at the first pause after `seconds`. The next call goes on from there."""
    deadline = perf_counter() + seconds
    try:
        while True:
            share = next(slices)
            if perf_counter() >= deadline:
                raise TimeoutError(share)
    except StopIteration as end:
        return cast(T, end.value)


class SharedWork(Generic[T]):
    """Whoever asks for its result carries it on."""

    def __init__(self, begin: Callable[[], Slices[T]]) -> None:
        self.begin, self.slices, self.lock = begin, begin(), Lock()
        self.result: T | None = None
        self.share: float | None = None

    def work(self, seconds: float) -> T | None:
        """The result, or None if it is still to come. It waits no longer than it would work."""
        if not self.lock.acquire(timeout=seconds):
            return self.result
        try:
            if self.result is None:
                self.result = finish(self.slices, seconds)
                del self.begin  # and with it all that it refers to
        except TimeoutError as pause:
            self.share = pause.args[0]
        except BaseException:  # that ended the generator, so the next caller starts afresh
            self.slices = self.begin()
            raise
        finally:
            self.lock.release()
        return self.result
