"""What the file's functions answer, checked."""

import math
from collections.abc import Iterable, Mapping
from copy import deepcopy
from itertools import islice
from typing import Any, NamedTuple

from games.custom.python_file.answers import (
    are_pairs,
    are_strings,
    is_amount,
    is_player,
    is_state,
    is_truth,
    is_winner,
    within,
)
from games.custom.python_file.file import GameFile
from games.custom.python_file.names import name_of, problem_with
from games.custom.python_file.text_board import fits
from games.state import DRAW, LARGEST_REWARD, MOST_MOVES, OVER, UNDECIDED, Problem
from games.support.validation import listing, quote

LONGEST_TEXT, LONGEST_HORIZON = 2000, 10_000
ROUNDING = 1e-6  # of a sum of probabilities
AMOUNT = f"a finite number from {-LARGEST_REWARD:,} to {LARGEST_REWARD:,}"


class Outcomes(NamedTuple):
    """Of chance, by name."""

    values: dict[str, Any]
    probabilities: dict[str, float]


class Rules:
    """Its methods take the file's own states and moves."""

    def __init__(self, file: GameFile) -> None:
        self.file, self.players = file, read_players(file)
        self.has_one_player = len(self.players) == 1
        self.check_functions()
        self.has_board = file.has("board")
        self.has_chance = file.has("chance")
        self.reward_takes_next = self.has_one_player and not file.takes("reward", 2)
        self.horizon = read_horizon(file) if self.has_one_player or self.has_chance else None
        self.is_plain: dict[str, bool] = {}  # by name: whether its move is always that very string

    def check_functions(self) -> None:
        file = self.file
        needed = ("done", "reward") if self.has_one_player else ("player", "winner")
        missing = [
            f"{name}()" for name in ("start", "moves", "play", *needed) if not file.has(name)
        ]
        if not file.has("board") and not file.has("text"):
            missing.append("board() or text()")
        if missing:
            raise file.fault(f"the file must define {listing(missing)}.")
        if self.has_one_player and not (file.takes("reward", 2) or file.takes("reward", 3)):
            raise file.fault("reward() must take (state, move) or (state, move, next_state).")
        if not self.has_one_player and file.has("reward"):
            raise file.fault(
                "reward() needs PLAYERS = 1: two players get a result, and no step rewards. "
                "If it is something else, rename it."
            )
        if file.has("chance") and not file.takes("chance", 1):
            raise file.fault("chance() must take (state). If it is something else, rename it.")

    def start(self) -> Any:
        return self.file.ask("start", is_state, "the first state")

    def winner(self, state: object) -> int:
        if self.has_one_player:
            is_done = self.file.ask("done", is_truth, "True or False", state)
            return OVER if is_done else UNDECIDED
        winner = self.file.ask("winner", is_winner, '0, 1, "draw" or None', state)
        return UNDECIDED if winner is None else DRAW if winner == "draw" else int(winner)

    def player(self, state: object) -> int:
        return (
            0 if self.has_one_player else int(self.file.ask("player", is_player, "0 or 1", state))
        )

    def moves(self, state: object) -> dict[str, Any]:
        """By name."""
        moves = answer = self.file.call("moves", state)
        if not isinstance(answer, (list, tuple, str)) and isinstance(answer, Iterable):
            moves = self.file.guarded("moves()", listed, answer)
        if not isinstance(moves, (list, tuple)) or not 0 < len(moves) <= MOST_MOVES:
            ends = "done() returns False" if self.has_one_player else "winner() returns None"
            wanted = f"a list of 1 to {MOST_MOVES:,} moves while {ends}"
            raise self.file.wrong_answer("moves", answer, wanted)
        names = self.names_of("moves", moves)
        named = {name: moves[i] for i, name in enumerate(names)}
        if len(named) < len(moves):
            raise self.twins("moves", next(name for name in names if names.count(name) > 1))
        return named

    def chance(self, state: object) -> Outcomes | None:
        answer = self.file.call("chance", state) if self.has_chance else None
        if answer is None:
            return None
        pairs = list(answer.items()) if isinstance(answer, Mapping) else answer
        if not are_pairs(pairs):
            wanted = f"None, or a dict of up to {MOST_MOVES:,} outcomes and their probabilities"
            raise self.file.wrong_answer("chance", answer, wanted)
        total, outcomes = self.total_of(pairs), Outcomes({}, {})
        names = self.names_of("chance", [value for value, _ in pairs])
        for name, (value, share) in zip(names, pairs, strict=True):
            if share:  # a list may give one outcome twice
                if repr(outcomes.values.setdefault(name, value)) != repr(value):
                    raise self.twins("chance", name)
                earlier = outcomes.probabilities.get(name, 0.0)
                outcomes.probabilities[name] = earlier + float(share) / total
        return outcomes

    def total_of(self, pairs: list[tuple[Any, Any]]) -> float:
        for outcome, share in pairs:
            if not 0 <= share < math.inf:
                raise self.file.fault(
                    f"chance() gave {quote(outcome)} the probability {quote(share)}: "
                    "it must be a number from 0 to 1, and never negative."
                )
        total = self.file.guarded("chance()", math.fsum, (share for _, share in pairs))
        if abs(total - 1) > ROUNDING:
            raise self.file.fault(f"chance() gave probabilities that add up to {total:.7g}, not 1.")
        return float(total)

    def names_of(self, function: str, moves: Iterable[object]) -> list[str]:
        plain = self.is_plain.get
        return [m if type(m) is str and plain(m) else self.name(function, m) for m in moves]

    def name(self, function: str, move: object) -> str:
        name: str = self.file.guarded(f"naming what {function}() returned", name_of, move)
        if name not in self.is_plain and (problem := problem_with(name)):
            raise self.file.fault(f"{function}() named a move {quote(name)}: {problem}.")
        self.is_plain[name] = self.is_plain.get(name, True) and type(move) is str and move == name
        return name

    def twins(self, function: str, name: str) -> Exception:
        return self.file.fault(
            f"{function}() gave two moves the name {quote(name)}: "
            "they must print as different strings."
        )

    def play(self, state: object, move: object) -> Any:
        copy = self.file.guarded("copying the state for play()", deepcopy, state)
        return self.file.ask("play", is_state, "the next state", copy, move)

    def reward(self, state: object, move: object) -> float:
        if not self.has_one_player:
            return 0.0
        after = [self.play(state, move)] if self.reward_takes_next else []
        return float(self.file.ask("reward", is_amount, AMOUNT, state, move, *after))

    def weight(self, state: object, move: object) -> float:
        return float(
            self.file.ask("weight", within(1e-300, 1e300), "a number above 0", state, move)
        )

    def evaluate(self, state: object) -> float:
        if self.has_one_player:
            return float(self.file.ask("evaluate", is_amount, AMOUNT, state))
        return float(self.file.ask("evaluate", within(0, 1), "a number from 0 to 1", state))

    def board(self, state: object, columns: int, rows: int) -> list[str]:
        answer = self.file.call("board", state)
        if not (are_strings(answer) and fits(answer, columns, rows)):
            wanted = f"a list of at most {rows} strings of at most {columns} ASCII characters"
            hint = "; for free text, name it text()" if isinstance(answer, str) else ""
            raise self.file.wrong_answer("board", answer, wanted + hint)
        return list(answer)

    def text(self, state: object) -> str:
        answer = self.file.call("text", state)
        text = "\n".join(answer) if are_strings(answer) else answer
        if not isinstance(text, str) or len(text) > LONGEST_TEXT:
            wanted = f"a string of at most {LONGEST_TEXT:,} characters"
            raise self.file.wrong_answer("text", answer, wanted)
        return "\n".join(text.expandtabs(4).splitlines())


def read_players(file: GameFile) -> tuple[str, ...]:
    has_episodes = file.has("done") and not file.has("winner")
    players = getattr(file.module, "PLAYERS", 1 if has_episodes else 2)
    if isinstance(players, int) and players in (1, 2):
        return Problem.players if players == 1 else ("Blue", "Red")
    names: Any = [players] if has_episodes and isinstance(players, str) else players
    if not (are_strings(names) and all(names) and len(names) == len(set(names)) in (1, 2)):
        allowed = "1 or 2, or a list of one name or of two different names"
        raise file.fault(f"PLAYERS cannot be {quote(players)}: it must be {allowed}.")
    return tuple(names)


def read_horizon(file: GameFile) -> int | None:
    horizon = getattr(file.module, "HORIZON", None)
    if horizon is not None and not (type(horizon) is int and 0 <= horizon <= LONGEST_HORIZON):
        allowed = f"a whole number from 0 to {LONGEST_HORIZON:,}"
        raise file.fault(f"HORIZON cannot be {quote(horizon)}: it must be {allowed}.")
    return horizon


def listed(moves: Iterable[object]) -> list[object]:
    """One too many is enough to refuse an endless generator. A set's order changes between runs."""
    first = list(islice(moves, MOST_MOVES + 1))
    return sorted(first, key=name_of) if isinstance(moves, set | frozenset) else first
