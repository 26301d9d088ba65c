"""Long work as a generator: it yields where it can pause, and returns its result."""

import math
from collections.abc import Generator
from time import perf_counter
from typing import TypeVar, cast

T = TypeVar("T")
Slices = Generator[None, None, T]


def finish(slices: Slices[T], seconds: float = math.inf) -> T:
    """Raises TimeoutError at the first pause after `seconds`. The next call goes on from there."""
    deadline = perf_counter() + seconds
    try:
        while True:
            next(slices)
            if perf_counter() >= deadline:
                raise TimeoutError
    except StopIteration as end:
        return cast(T, end.value)
