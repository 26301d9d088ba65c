"""A newcomer's first two searches, beside the same uncompiled: python -m benchmarks.first_run"""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks import Row

SEARCH = ("-m", "explainer", "search", "--game", "connect-four", "--iterations", "200000")
TARGETS = {"First": 0.6, "Second": 0.2}


def seconds_of_search(**variables: str) -> float:
    """By the clock, since the compiler works beside it."""
    began = perf_counter()
    command = [sys.executable, *SEARCH]
    subprocess.run(command, env=os.environ | variables, check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - began


def measure() -> list[Row]:
    uncompiled, rows = seconds_of_search(NUMBA_DISABLE_JIT="1"), []
    with TemporaryDirectory() as cache:
        for run, target in TARGETS.items():
            seconds = seconds_of_search(MCTS_EXPLAINER_CACHE=cache)
            share = seconds / uncompiled
            measured = f"{share:.2f} of uncompiled ({seconds:.1f} to {uncompiled:.1f} s)"
            what = f"{run} search of 200,000 Connect Four iterations, from an empty cache"
            rows.append((what, measured, f"≤ {target}", share <= target))
    return rows


if __name__ == "__main__":
    for row in measure():
        print(*row, sep=" | ")
