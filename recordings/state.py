"""A position in someone's tree, which takes any move that their program made, legal or not."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from games.custom.outline.states import Outline
from games.state import FIRST, MOVE_CODES, NO_CELL, NO_MOVE, UNDECIDED, Problem, State
from games.support.board import Board
from recordings.notation import Notation, notations
from recordings.run import Move


@dataclass(frozen=True)
class RecordedState(State):
    """Moves below MOVE_CODES are the game's own, and the others are those of `written`.

    After a move that the rules do not allow, the board stays as it was.
    """

    game: State | None
    turn: int = FIRST
    is_legal: bool = True

    written: ClassVar[list[tuple[Move, str]]]  # as the program gave each, and its name
    notation: ClassVar[Notation | None]
    compiles = False

    def __reduce__(self) -> tuple[Any, ...]:
        """Its class and its notation were made for one run, and cannot be pickled."""
        words = self.notation.words if self.notation else ""
        return unpickled, (self.game, words, len(self.players), self.written), vars(self)

    @property
    def player(self) -> int:
        return self.turn

    @property
    def by_rules(self) -> State | None:
        return self.game if self.is_legal else None

    def own(self, move: int) -> int:
        """The game's number for a move, or NO_MOVE if it is not legal here."""
        if not (self.notation and (game := self.by_rules)):
            return NO_MOVE
        if move < MOVE_CODES:
            return move
        table = self.notation.table(game, legal) if (legal := game.moves()) else None
        given, _ = self.written[move - MOVE_CODES]
        return self.notation.find(game, table, given) if table else NO_MOVE

    def play(self, move: int) -> Self:
        if self.game is None or (own := self.own(move)) == NO_MOVE:
            return replace(self, turn=(self.turn + 1) % len(self.players), is_legal=False)
        after = self.game.play(own)
        return replace(self, game=after, turn=after.player)

    def winner(self) -> int:
        return self.by_rules.winner() if self.by_rules else UNDECIDED

    def moves(self) -> list[int]:
        return self.by_rules.moves() if self.by_rules else []

    @property
    def has_chance(self) -> bool:
        return self.game is not None and self.game.has_chance

    def is_chance(self) -> bool:
        return self.by_rules is not None and self.by_rules.is_chance()

    def probability(self, outcome: int) -> float:
        own = self.own(outcome)
        return self.game.probability(own) if self.game and own != NO_MOVE else 0

    def identity(self) -> Hashable:
        return self.by_rules.identity() if self.by_rules else None

    def label(self, move: int) -> str:
        if self.game and move < MOVE_CODES:
            return self.game.label(move)
        return self.written[move - MOVE_CODES][1]

    def name(self, move: int) -> str:
        own = self.own(move)
        return self.game.name(own) if self.game and own != NO_MOVE else self.label(move)

    def board(self) -> Board:
        return self.game.board() if self.game else super().board()

    def cells(self) -> list[int]:
        return self.game.cells() if self.game else []

    def agent_cell(self) -> int:
        return self.game.agent_cell() if self.game else NO_CELL

    def direction(self, move: int) -> tuple[int, int]:
        own = self.own(move)
        return self.game.direction(own) if self.game and own != NO_MOVE else (0, 0)

    def target(self, move: int) -> int:
        own = self.own(move)
        return self.game.target(own) if self.game and own != NO_MOVE else NO_CELL

    def source(self, move: int) -> int:
        own = self.own(move)
        return self.game.source(own) if self.game and own != NO_MOVE else NO_CELL


def unpickled(
    game: State | None, words: str, players: int, written: list[tuple[Move, str]]
) -> RecordedState:
    notation = next(each for each in notations(game) if each.words == words) if game else None
    return root_state(game, notation, players, written)


def root_state(
    game: State | None, notation: Notation | None, players: int, written: list[tuple[Move, str]]
) -> RecordedState:
    """Without a game, Blue moves first and the players alternate, as in a typed tree."""
    like = game or (Problem if players == 1 else Outline)
    shared = {name: getattr(like, name) for name in ("players", "colours", "question")}
    kind = type(
        "RecordedState", (RecordedState,), shared | {"written": written, "notation": notation}
    )
    state: RecordedState = kind(game, game.player if game else FIRST)
    return state
