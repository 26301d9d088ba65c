"""Finding chance in a game that may have none. A search would take one lucky answer for a proof."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from itertools import chain, islice, repeat
from random import Random
from time import thread_time
from typing import Any

from games.support.validation import quote

MOST_STATES, SECONDS = 5000, 0.3  # the trial ends at whichever comes first
LONGEST_GAME, REPEATS = 200, 50
Call = Callable[..., Any]  # calls one of the file's functions by name
Moves = tuple[str, ...]


def varying_function(call: Call) -> str:
    """Play random games twice each. Say which function changed its answer, if one did."""
    seen: dict[Moves, list[str]] = {}
    deadline = thread_time() + SECONDS
    seeds = chain.from_iterable(repeat(seed, 2) for seed in range(MOST_STATES))
    visits = chain.from_iterable(random_game(call, Random(seed)) for seed in seeds)
    with suppress(Exception):  # other faults get their message when the search meets them
        for moves, state in islice(visits, MOST_STATES):
            shown = [*answers(call, state).values()]
            if seen.setdefault(moves, shown) != shown:
                return culprit(call, state, moves)
            if thread_time() > deadline:
                break
    return ""


def random_game(call: Call, dice: Random) -> Iterator[tuple[Moves, Any]]:
    state, moves = call("start"), Moves()
    yield moves, state
    while call("winner", state) is None and len(moves) < LONGEST_GAME:
        moves += (dice.choice(call("moves", state)),)
        state = call("play", deepcopy(state), moves[-1])
        yield moves, state


def answers(call: Call, state: object) -> dict[str, str]:
    """States need not be comparable, so they are told apart by what the file says of them."""
    winner = call("winner", state)
    asked = ("board", "player", "moves") if winner is None else ("board",)
    return {"winner": str(winner)} | {name: str(call(name, state)) for name in asked}


def culprit(call: Call, state: object, moves: Moves) -> str:
    first, *others = (answers(call, state) for _ in range(REPEATS))
    for name, answer in first.items():
        if any(other.get(name) != answer for other in others):
            return f"{name}() gave different answers for one state"
    if not moves:
        return "start() gave different states"
    return f"play() gave different answers for the same moves, ending in {quote(moves[-1])}"
