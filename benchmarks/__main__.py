"""python -m benchmarks [PART ...]"""

import sys
from importlib import import_module

PARTS = (
    "search_speed",
    "first_run",
    "growth",
    "player",
    "growing_tree",
    "launch",
    "classroom",
    "arrival",
    "recordings",
    "uploads",
    "grading",
    "site",
)

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        raise SystemExit(f"There is no benchmark {unknown.pop()!r}. There are {', '.join(PARTS)}.")
    print("| What | Measured | Target | Met |\n|---|---|---|---|")
    for part in sys.argv[1:] or PARTS:
        for what, measured, target, met in import_module(f"benchmarks.{part}").measure():
            print(f"| {what} | {measured} | {target} | {'yes' if met else '**no**'} |", flush=True)
