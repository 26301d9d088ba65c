"""Search speed with recording on, beside OpenSpiel's C++ bot: python -m benchmarks.search_speed"""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import median
from time import process_time
from typing import NamedTuple

import pyspiel

from benchmarks import Row
from games import position
from games.state import State
from mcts import Settings, search
from mcts.runner.runner import Runner

ROUNDS = 7


class Match(NamedTuple):
    title: str
    game: str
    options: dict[str, object]
    open_spiel: str
    iterations: int  # the same for both, since a deeper tree is slower
    target: float


MATCHES = (
    Match("Tic-tac-toe", "tic-tac-toe", {}, "tic_tac_toe", 10_000, 2.4),
    Match("Connect Four", "connect-four", {}, "connect_four", 10_000, 15),
    Match("Hex 7×7", "hex", {"size": 7}, "hex(board_size=7)", 10_000, 12.4),
    Match("Othello", "othello", {}, "othello", 2000, 45),
    Match("Go 9×9", "go", {"size": 9}, "go(board_size=9)", 2000, 5),
    Match("Chess", "chess", {}, "chess", 500, 2),
)
PIG = Match("Pig", "pig", {}, "pig", 10_000, 3)
VARIANTS = {
    "Solver": Settings(solver=True),
    "RAVE": Settings(selection="rave"),
    "PUCT": Settings(selection="puct"),
}


def ours(state: State, settings: Settings) -> int:
    return search(state, settings).iterations


def theirs(match: Match) -> int:
    game = pyspiel.load_game(match.open_spiel)
    rollouts = pyspiel.RandomRolloutEvaluator(1, 0)
    c = 2 * math.sqrt(2)  # its rewards are ±1, so this is our √2
    bot = pyspiel.MCTSBot(game, rollouts, c, match.iterations, 10_000, False, 0, False)
    return int(bot.mcts_search(game.new_initial_state()).explore_count)


def speeds(searches: Sequence[Callable[[], int]]) -> list[float]:
    """The median iterations a second of each. They take turns, so load hits them all alike."""
    rounds: list[list[float]] = [[] for _ in searches]
    for _ in range(ROUNDS):
        for found, one_search in zip(rounds, searches, strict=True):
            began = process_time()
            iterations = one_search()
            found.append(iterations / (process_time() - began))
    return [median(found) for found in rounds]


def compare(match: Match) -> list[Row]:
    state = position(match.game, **match.options)  # type: ignore[arg-type]
    budgeted = [replace(s, iterations=match.iterations) for s in (Settings(), *VARIANTS.values())]
    for settings in budgeted:
        Runner(state, settings).kernel.compile()
    peer, plain, *others = speeds(
        [partial(theirs, match), *(partial(ours, state, settings) for settings in budgeted)]
    )
    shares = ", ".join(f"{n} {s / plain:.2f}×" for n, s in zip(VARIANTS, others, strict=True))
    return [
        (
            f"{match.title} against OpenSpiel",
            f"{plain / peer:.1f}× ({plain:,.0f} to {peer:,.0f} iterations a second)",
            f"{match.target:g}×",
            plain / peer >= match.target,
        ),
        (f"{match.title} against plain UCT", shares, "0.33× each", min(others) >= plain / 3),
    ]


def their_game_length(match: Match, games: int = 2000) -> float:
    """Moves and outcomes in a random game. Pig's outcomes are equally likely."""
    game, choices, length = pyspiel.load_game(match.open_spiel), random.Random(0), 0
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choices.choice(state.legal_actions()))
            length += 1
    return length / games


def compare_pig() -> Row:
    """OpenSpiel's players can pass, so its rollouts are longer. The ratio allows for that."""
    state, settings = position(PIG.game), Settings(iterations=PIG.iterations)
    Runner(state, settings).kernel.compile()
    peer, plain = speeds([partial(theirs, PIG), partial(ours, state, settings)])
    flat = search(state, replace(settings, selection="flat"))
    our_length = 1 + len(flat.log.plies) / flat.iterations
    ratio = plain / peer * our_length / their_game_length(PIG)
    return (
        "Pig against OpenSpiel",
        f"{ratio:.1f}× a move ({plain:,.0f} to {peer:,.0f} iterations a second)",
        f"{PIG.target:g}×",
        ratio >= PIG.target,
    )


def measure() -> list[Row]:
    return [*(row for match in MATCHES for row in compare(match)), compare_pig()]


if __name__ == "__main__":
    for what, measured, target, met in measure():
        print(f"{what:<33} {measured:<55} {target:<11} {'met' if met else 'MISSED'}")
