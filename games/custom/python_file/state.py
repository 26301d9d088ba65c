"""One of the file's states, as the search and the player see it."""

import pickle
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar

from games.custom.python_file.file import GameFile
from games.custom.python_file.repeatability import HOW
from games.custom.python_file.rules import Outcomes, Rules
from games.custom.python_file.text_board import LARGEST, cell_named, cells_of, text_board
from games.state import FIRST, LONGEST_ROLLOUT, UNDECIDED, Problem, State
from games.support.board import Board
from games.support.buffers import Ints
from games.support.dice import Dice


@dataclass(frozen=True)
class Own(State):
    """Each file gets a subclass, which holds what its states share.

    States are equal, and hash, as the file's own do.
    """

    value: Any
    turn: int
    outcome: int
    chance: Outcomes | None = field(default=None, compare=False)
    played: int = field(default=0, compare=False)  # moves since the start

    compiles = False
    truth_nodes = 30_000
    file: ClassVar[GameFile]
    rules: ClassVar[Rules]
    size: ClassVar[tuple[int, int]]  # the board's columns and rows: none beside a text

    @classmethod
    def of(cls, value: object, last_player: int | None = None, played: int = 0) -> "Own":
        """The file need not say who moves in a finished game, or while chance moves."""
        rules = cls.rules
        if (winner := rules.winner(value)) != UNDECIDED:
            turn = FIRST if last_player is None or rules.has_one_player else 1 - last_player
            return cls(value, turn, winner)
        if chance := rules.chance(value):
            return cls(value, last_player or FIRST, UNDECIDED, chance, played)
        return cls(value, rules.player(value), UNDECIDED, None, played)

    @property
    def player(self) -> int:
        return self.turn

    def winner(self) -> int:
        return self.outcome

    def options(self) -> dict[str, Any]:
        """The file's own moves or outcomes, by name."""
        if self.chance:
            return self.chance.values
        if "moves_by_name" not in vars(self):  # cached_property would lock, at every step
            vars(self)["moves_by_name"] = self.rules.moves(self.value)
        named: dict[str, Any] = vars(self)["moves_by_name"]
        return named

    def original(self, move: int) -> Any:
        name = self.file.names[move]
        if self.rules.is_plain.get(name) and not self.chance:  # which saves asking for the moves
            return name
        try:
            return self.options()[name]
        except KeyError:
            raise self.file.fault(f"moves() gave different answers for one state. {HOW}") from None

    def legal_moves(self, moves: Ints) -> int:
        names, code = self.options(), self.file.code
        for i, name in enumerate(names):
            moves[i] = code(name)
        return len(names)

    def play(self, move: int) -> "Own":
        return self.of(self.rules.play(self.value, self.original(move)), self.turn, self.played + 1)

    @property
    def has_chance(self) -> bool:
        return self.rules.has_chance

    def is_chance(self) -> bool:
        return self.chance is not None

    def probability(self, outcome: int) -> float:
        return self.chance.probabilities[self.label(outcome)] if self.chance else 1.0

    def step_reward(self, move: int) -> float:
        return self.rules.reward(self.value, self.original(move))

    def rollout_moves(self, moves: Ints) -> int:
        self.check_length()
        return self.legal_moves(moves)

    def random_outcome(self, dice: Dice, moves: Ints) -> int:
        self.check_length()
        return super().random_outcome(dice, moves)

    def check_length(self) -> None:
        """Just before the search would give up, which could not name the function."""
        if self.played >= LONGEST_ROLLOUT and self.has_one_player:
            raise self.file.fault(
                f"done() has not ended an episode after {LONGEST_ROLLOUT:,} moves, the limit: "
                "give it an end, or cut rollouts short with a line such as HORIZON = 50."
            )

    def weight(self, move: int) -> float:
        if not self.file.has("weight") or self.chance:
            return super().weight(move)
        return self.rules.weight(self.value, self.original(move))

    def evaluate(self) -> float:
        if not self.file.has("evaluate") or self.chance:
            return 0.0 if self.has_one_player else super().evaluate()
        return self.rules.evaluate(self.value)

    def identity(self) -> Hashable:
        try:
            hash(self)
        except TypeError:  # such as a list
            return repr(self.value), self.turn, *self.cells(), self.picture_text()
        return self

    def label(self, move: int) -> str:
        return self.file.names[move]

    def board(self) -> Board:
        return text_board(*self.size) if self.rules.has_board else super().board()

    def cells(self) -> list[int]:
        if not self.rules.has_board:
            return []
        return cells_of(self.rules.board(self.value, *self.size), *self.size)

    def picture_text(self) -> str:
        return "" if self.rules.has_board else self.rules.text(self.value)

    def target(self, move: int) -> int:
        return cell_named(self.label(move), *self.size)

    def __reduce__(self) -> tuple[Any, ...]:
        """Its class is made at run time, so a pickle names the file, and the moves so far."""
        path, value = self.file.path, pickle.dumps(self.value)
        return unpickled, (path, list(self.file.names), value, self.turn, self.played)


classes: dict[Path, type[Own]] = {}  # of each file that has been run


def unpickled(path: Path, names: list[str], value: bytes, turn: int, played: int) -> Own:
    kind = classes.get(path)
    if kind is None or any(a != b for a, b in zip(names, kind.file.names, strict=False)):
        kind = class_of(GameFile(path))
    for name in names:
        kind.file.code(name)
    state = kind.of(pickle.loads(value))  # only now, as it may be of the file's classes
    return replace(state, turn=turn, played=played)


def class_of(file: GameFile) -> type[Own]:
    rules, size = Rules(file), (0, 0)
    if rules.has_board:
        rows = rules.board(rules.start(), LARGEST, LARGEST)
        size = max([1, *map(len, rows)]), max(1, len(rows))
    shared = {"file": file, "rules": rules, "size": size, "horizon": rules.horizon}
    shared |= {"players": rules.players, "colours": ("first", "second")}
    if rules.has_one_player:
        who = "the agent" if rules.players == Problem.players else rules.players[0]
        shared |= {"colours": Problem.colours, "question": f"What should {who} do?"}
    classes[file.path] = type("Own", (Own,), shared)
    return classes[file.path]
