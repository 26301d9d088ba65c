"""The positions that a student's function is given. They object to what a game would let pass."""

from dataclasses import dataclass
from typing import Any, Self

from explainer.homework.pictures import value_text
from explainer.homework.verdict import Mistake
from games.state import State
from games.support.buffers import Ints

AN_INDEX = "play() takes an item of state.moves(), and not its index or its name."


@dataclass(unsafe_hash=True)
class Position(State):
    game: State

    def __setattr__(self, name: str, value: object) -> None:
        if name in self.__dataclass_fields__ and name not in vars(self):
            return super().__setattr__(name, value)
        raise Mistake(
            "It changes a position, which belongs to a node of the tree.",
            "the position as it was",
            f"a new state.{name}",
            "state.play(move) returns the next position. Which variable should hold that?",
        )

    def __repr__(self) -> str:
        return repr(self.game)

    @property
    def players(self) -> Any:  # type: ignore[override]
        return self.game.players

    @property
    def player(self) -> int:
        return self.game.player

    def winner(self) -> int:
        return self.game.winner()

    def legal_moves(self, moves: Ints) -> int:
        return self.game.legal_moves(moves)

    def weight(self, move: int) -> float:
        return self.game.weight(move)

    def label(self, move: int) -> str:
        return self.game.label(move)

    def play(self, move: int) -> Self:
        moves = self.game.moves()
        if move not in moves:
            raise IllegalMove(self.game, move)
        return self.after(moves.index(move), moves)

    def after(self, index: int, moves: list[int]) -> Self:
        return type(self)(self.game.play(moves[index]))


class IllegalMove(Mistake):
    def __init__(self, position: State, move: object) -> None:
        self.position, call = position, f"play({value_text(move)})"
        if moves := position.moves():
            message = "It plays something that is no legal move in this position."
            hint = f"Are these the moves of this very position? {AN_INDEX}"
            super().__init__(message, f"one of {moves}", call, hint)
        else:
            hint = "When is a game over? A player can win while the board still has room."
            super().__init__("It plays on in this finished game.", "no move", call, hint)
