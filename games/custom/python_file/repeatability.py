"""Finding undeclared chance, or a question that changes its state. Either would falsify proofs."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, repeat
from random import Random
from typing import Any

from games.custom.python_file.rules import Rules
from games.custom.python_file.text_board import LARGEST
from games.state import UNDECIDED
from games.support.clock import thread_time
from games.support.validation import quote

MOST_STATES, SECONDS = 5000, 0.3  # the trial ends at whichever comes first
LONGEST_GAME, REPEATS = 200, 50
HOW = (
    "To declare chance, let chance(state) return the outcomes with their probabilities, "
    "and let play() take an outcome as its move. No function but play() may change a state."
)
Moves = tuple[str, ...]


def varying_function(rules: Rules) -> str:
    """Play random games twice each. Say which function changed its answer, if one did."""
    seen: dict[Moves, dict[str, object]] = {}
    deadline = thread_time() + SECONDS
    seeds = chain.from_iterable(repeat(seed, 2) for seed in range(MOST_STATES))
    visits = chain.from_iterable(random_game(rules, Random(seed)) for seed in seeds)
    with suppress(Exception):  # other faults get their message when the search meets them
        for moves, state in islice(visits, MOST_STATES):
            shown, again = answers(rules, state), answers(rules, state)
            if not seen.setdefault(moves, shown) == shown == again:
                return culprit(rules, state, moves, shown)
            if thread_time() > deadline:
                break
    return ""


def random_game(rules: Rules, dice: Random) -> Iterator[tuple[Moves, Any]]:
    state, moves = rules.start(), Moves()
    yield moves, state
    while rules.winner(state) == UNDECIDED and len(moves) < LONGEST_GAME:
        options = chance.values if (chance := rules.chance(state)) else rules.moves(state)
        moves += (dice.choice([*options]),)
        state = rules.play(state, options[moves[-1]])
        yield moves, state


def answers(rules: Rules, state: object) -> dict[str, object]:
    """States need not be comparable, so they are told apart by what the file says of them."""
    winner = rules.winner(state)
    said: dict[str, object] = {"done" if rules.has_one_player else "winner": winner}
    if rules.has_board:
        said["board"] = rules.board(state, LARGEST, LARGEST)
    else:
        said["text"] = rules.text(state)
    if winner != UNDECIDED:
        return said
    chance = rules.chance(state)
    said["chance"] = chance and [*chance.probabilities.items()]
    options = chance.values if chance else rules.moves(state)
    if not chance:
        said |= {"player": rules.player(state), "moves": [*options]}
    if rules.has_one_player:
        said["reward"] = [rules.reward(state, move) for move in options.values()]
    return said


def culprit(rules: Rules, state: object, moves: Moves, first: dict[str, object]) -> str:
    for other in (answers(rules, state) for _ in range(REPEATS)):
        if name := next((name for name in first if other.get(name) != first[name]), None):
            who = "play() or reward" if name == "reward" and rules.reward_takes_next else name
            return f"{who}() gave different answers for one state"
    if not moves:
        return "start() gave different states"
    return f"play() gave different answers for the same moves, ending in {quote(moves[-1])}"
