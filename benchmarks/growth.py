"""How time and memory grow with the budget."""

import timeit
import tracemalloc

from benchmarks import Row
from benchmarks.servers import warm_cache
from games import position
from mcts import Settings, search


def run(iterations: int) -> None:
    search(position("connect-four"), Settings(iterations=iterations))


def measure() -> list[Row]:
    warm_cache("connect-four")
    short = min(timeit.repeat(lambda: run(100_000), number=1, repeat=5))
    long = min(timeit.repeat(lambda: run(1_000_000), number=1, repeat=5))
    tracemalloc.start()
    run(1_000_000)
    each = tracemalloc.get_traced_memory()[1] / 1_000_000
    tracemalloc.stop()
    ratio = long / short
    return [
        ("Time, 1,000,000 against 100,000 iterations", f"{ratio:.1f}×", "≤ 15×", ratio <= 15),
        ("Peak memory at 1,000,000 iterations", f"{each:.0f} bytes each", "≤ 200", each <= 200),
    ]
