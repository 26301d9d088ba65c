"""Processor seconds to compile plain UCT, here and in a checkout of another version.

python -m benchmarks.compile_time OTHER_CHECKOUT [GAME ...]
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from games.catalogue import BUILT_IN

CHECKOUT = Path(__file__).parents[1]
GAMES = [game for game in BUILT_IN if game not in ("tree", "sentence")]  # which never compile
PROGRAM = """
import sys
from games import position
from mcts import Settings
from mcts.runner import Runner

kernel = Runner(position(sys.argv[1]), Settings()).kernel
kernel.compile()
assert kernel.is_compiled
"""


def seconds_to_compile(checkout: Path, game: str) -> float:
    """Of a whole program and its compiler, with their imports."""
    began = sum(os.times()[2:4])
    with TemporaryDirectory() as cache:
        variables = os.environ | {"MCTS_EXPLAINER_CACHE": cache, "PYTHONPATH": str(checkout)}
        subprocess.run([sys.executable, "-P", "-c", PROGRAM, game], env=variables, check=True)
    return sum(os.times()[2:4]) - began


if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1], "mcts").is_dir():
        raise SystemExit(__doc__)
    for game in sys.argv[2:] or GAMES:
        here, there = (seconds_to_compile(each, game) for each in (CHECKOUT, Path(sys.argv[1])))
        print(f"{game:<13} {here / there:.2f} of the other's ({here:.1f} to {there:.1f} s)")
