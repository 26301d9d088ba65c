"""Your own game: a short Python file of plain functions, as docs/own-game.md describes.

The file is run, so its path must come from the command line and never from a browser.
"""

import pickle
import re
import sys
import traceback
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from numbers import Integral, Real
from pathlib import Path
from threading import Lock
from types import ModuleType
from typing import Any, ClassVar, NamedTuple

from games.catalogue import BUILT_IN, own_games
from games.custom.chance import varying_function
from games.custom.text_board import LARGEST, cell_named, cells_of, fits, text_board
from games.game import Game, Preset
from games.state import DRAW, MOST_MOVES, MOVE_CODES, UNDECIDED, State
from games.support.board import Board
from games.support.buffers import Ints
from games.support.text import decode
from games.support.validation import InputError, listing, quote

REQUIRED = ("start", "player", "moves", "play", "winner", "board")
MOVE_NAME = re.compile(r"[^\s,;:]{1,20}")


class GameFile:
    """Calls the file's functions, and blames the right one when something is wrong."""

    def __init__(self, path: Path) -> None:
        # To pickle, a dot in a module's name would mean a package.
        self.path, self.module = path, ModuleType(f"own game {path.absolute()}".replace(".", "_"))
        self.names: list[str] = []  # by move: moves are numbered as they turn up
        self.codes: dict[str, int] = {}
        self.lock = Lock()  # several browsers may search at once
        try:
            self.source = decode(path.read_bytes())
        except OSError as error:
            raise InputError(f"Cannot read {quote(path.name)}: {error.strerror}.") from None
        self.module.__file__ = str(path)
        sys.modules[self.module.__name__] = self.module  # dataclasses look their module up
        if str(path.parent) not in sys.path:  # last, so that a games.py there does not hide ours
            sys.path.append(str(path.parent))
        self.guarded("loading", lambda: exec(compile(self.source, path, "exec"), vars(self.module)))
        if missing := [f"{name}()" for name in REQUIRED if not self.has(name)]:
            raise self.fault(f"the file must define {listing(missing)}.")

    def has(self, name: str) -> bool:
        return hasattr(self.module, name)

    def fault(self, problem: str) -> InputError:
        return InputError(" ".join(f"{self.path.name}: {problem}".split()))

    def guarded(self, what: str, action: Callable[..., Any], *arguments: object) -> Any:
        try:
            return action(*arguments)
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
            where = f" in line {lines[-1]}" if lines else ""
            cause = f"{type(error).__name__}: {error}"[:200]
            raise self.fault(f"{what} failed{where}: {cause}") from error

    def call(self, name: str, *arguments: object) -> Any:
        return self.guarded(f"{name}()", getattr(self.module, name), *arguments)

    def ask(self, name: str, valid: Callable[[Any], bool], wanted: str, *arguments: object) -> Any:
        answer = self.call(name, *arguments)
        if not valid(answer):
            raise self.fault(f"{name}() returned {quote(answer)}: it must return {wanted}.")
        return answer

    def code(self, name: str) -> int:
        with self.lock:
            if name not in self.codes:
                if not (MOVE_NAME.fullmatch(name) and name.isprintable()):
                    rule = "1 to 20 characters, with no space, comma, colon or semicolon"
                    raise self.fault(f"moves() named a move {quote(name)}: a name has {rule}.")
                if len(self.names) == MOVE_CODES:
                    raise self.fault(f"moves() can name at most {MOVE_CODES:,} different moves.")
                self.codes[name] = len(self.names)
                self.names.append(name)
            return self.codes[name]


def is_player(answer: object) -> bool:
    return isinstance(answer, Integral) and not isinstance(answer, bool) and int(answer) in (0, 1)


def is_winner(answer: object) -> bool:
    return answer is None or is_player(answer) or (isinstance(answer, str) and answer == "draw")


def are_strings(answer: object) -> bool:
    return isinstance(answer, list | tuple) and all(isinstance(item, str) for item in answer)


def are_moves(answer: Any) -> bool:
    return are_strings(answer) and 0 < len(set(answer)) == len(answer) <= MOST_MOVES


def is_state(answer: object) -> bool:
    return answer is not None


def within(low: float, high: float) -> Callable[[Any], bool]:
    return lambda answer: isinstance(answer, Real) and low <= float(answer) <= high


class Size(NamedTuple):
    columns: int
    rows: int


@dataclass(frozen=True)
class Own(State):
    """One of the file's states. Each file gets a subclass, which holds what its states share."""

    value: Any
    turn: int
    outcome: int

    compiles = False
    file: ClassVar[GameFile]
    size: ClassVar[Size]

    @classmethod
    def of(cls, value: object, last_player: int = 1) -> "Own":
        winner = cls.file.ask("winner", is_winner, '0, 1, "draw" or None', value)
        if winner is not None:  # the file need not say who moves in a finished game
            return cls(value, 1 - last_player, DRAW if winner == "draw" else int(winner))
        return cls(value, int(cls.file.ask("player", is_player, "0 or 1", value)), UNDECIDED)

    @property
    def player(self) -> int:
        return self.turn

    def winner(self) -> int:
        return self.outcome

    def legal_moves(self, moves: Ints) -> int:
        wanted = f"a list of 1 to {MOST_MOVES:,} different strings while winner() returns None"
        names = self.file.ask("moves", are_moves, wanted, self.value)
        for i, name in enumerate(names):
            moves[i] = self.file.code(name)
        return len(names)

    def play(self, move: int) -> "Own":
        copy = self.file.guarded("copying the state for play()", deepcopy, self.value)
        value = self.file.ask("play", is_state, "the next state", copy, self.label(move))
        return self.of(value, self.player)

    def weight(self, move: int) -> float:
        if not self.file.has("weight"):
            return super().weight(move)
        valid, wanted = within(1e-300, 1e300), "a number above 0"
        return float(self.file.ask("weight", valid, wanted, self.value, self.label(move)))

    def evaluate(self) -> float:
        if not self.file.has("evaluate"):
            return super().evaluate()
        return float(self.file.ask("evaluate", within(0, 1), "a number from 0 to 1", self.value))

    def label(self, move: int) -> str:
        return self.file.names[move]

    def board(self) -> Board:
        return text_board(*self.size)

    def cells(self) -> list[int]:
        return cells_of(read_rows(self.file, self.value, self.size), *self.size)

    def target(self, move: int) -> int:
        return cell_named(self.label(move), *self.size)

    def __reduce__(self) -> tuple[Any, ...]:
        """Its class is made at run time, so a pickle names the file, and the moves so far."""
        path, value = self.file.path, pickle.dumps(self.value)
        return unpickled, (path, list(self.file.names), value, self.turn, self.outcome)


classes: dict[Path, type[Own]] = {}  # of each file that has been run


def unpickled(path: Path, names: list[str], value: bytes, turn: int, outcome: int) -> Own:
    kind = classes.get(path)
    if kind is None or any(a != b for a, b in zip(names, kind.file.names, strict=False)):
        kind = class_of(GameFile(path))
    for name in names:
        kind.file.code(name)
    return kind(pickle.loads(value), turn, outcome)  # only now, as it may be of the file's classes


def read_rows(file: GameFile, value: object, size: Size) -> list[str]:
    wanted = f"a list of at most {size.rows} strings of at most {size.columns} ASCII characters"
    return list(
        file.ask("board", lambda rows: are_strings(rows) and fits(rows, *size), wanted, value)
    )


def class_of(file: GameFile) -> type[Own]:
    players = getattr(file.module, "PLAYERS", ("Blue", "Red"))
    if not (are_strings(players) and all(players) and len(players) == len(set(players)) == 2):
        raise file.fault(f"PLAYERS cannot be {quote(players)}: it must be two different names.")

    value = file.ask("start", is_state, "the first state")
    rows = read_rows(file, value, Size(LARGEST, LARGEST))
    size = Size(max([1, *map(len, rows)]), max(1, len(rows)))
    shared = {"file": file, "size": size, "players": tuple(players), "colours": ("first", "second")}
    classes[file.path] = type("Own", (Own,), shared)
    return classes[file.path]


def load_game(path: str | Path) -> Game:
    """Run the file, try its functions, and add the game to the catalogue."""
    file = GameFile(Path(path).absolute())
    name = re.sub(r"[\W_]+", "-", file.path.stem.lower()).strip("-") or "game"
    title = getattr(file.module, "TITLE", name.replace("-", " ").capitalize())
    if not isinstance(title, str) or not title.strip():
        raise file.fault(f"TITLE cannot be {quote(title)}: it must be a string.")

    start = class_of(file).of(file.call("start"))
    moves = start.moves()
    for move in moves[:1]:
        start.weight(move)
        start.evaluate()
        start.play(move).cells()
    if fault := varying_function(file.call):
        raise file.fault(f"{fault}. The search needs a game without chance.")

    game = Game(
        f"own-{name}" if name in BUILT_IN else name,
        title,
        lambda: start,
        f"Moves by name, parted by spaces. The first can be {listing(map(start.name, moves), 4)}",
        presets=(Preset("Start", "The search knows nothing of this game but its rules."),),
    )
    own_games[game.id] = game
    return game
