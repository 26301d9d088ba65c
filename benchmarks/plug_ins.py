"""What a plug-in costs, as a multiple of the same search by the uncompiled built-in code."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from time import process_time
from typing import Any

from games import position
from games.state import State
from mcts import Settings
from mcts.plugins.child import Child
from mcts.plugins.dice import PlugInDice
from mcts.plugins.files import load_plugin
from mcts.runner.runner import Runner

EXAMPLES = Path(__file__).parents[1] / "examples"
ITERATIONS, REPEATS = 1000, 3


def ucb1(child: Child, c: float) -> dict[str, float]:
    bonus = c * math.sqrt(math.log(child.parent.visits) / child.visits)
    return {"mean": child.mean, "bonus": bonus}


def at_random(state: State, moves: Sequence[int], dice: PlugInDice) -> int:
    return dice.choice(moves)


def seconds(game: str, **values: Any) -> float:
    runner = Runner(position(game), Settings(iterations=ITERATIONS, **values))
    runner.kernel.compiles = False
    began = process_time()
    runner.finish()
    return process_time() - began


def main() -> None:
    plug_ins: dict[str, dict[str, str | Callable[..., object]]] = {
        "UCB1 as a formula": {"selection": ucb1},
        "UCB1-Tuned": {"selection": load_plugin(EXAMPLES / "ucb1_tuned.py").id},
        "Random moves as a policy": {"rollout": at_random},
        "ε-greedy": {"rollout": load_plugin(EXAMPLES / "greedy_rollout.py").id},
    }
    for game in ("tic-tac-toe", "connect-four"):
        built_in = min(seconds(game) for _ in range(REPEATS))
        print(f"{game}: the built-in search does {ITERATIONS / built_in:,.0f} iterations a second")
        for name, values in plug_ins.items():
            own = min(seconds(game, **values) for _ in range(REPEATS))
            print(f"  {name}: {own / built_in:.1f} times as long")


if __name__ == "__main__":
    main()
