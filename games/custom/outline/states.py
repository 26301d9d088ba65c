"""A tree with typed counts, as a game that a Monte Carlo search can carry on in.

There is no game behind it. Every node beyond the typed ones has the moves x and y,
and a rollout is a toss of the dice.
"""

from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from games.state import FIRST, NO_CELL, UNDECIDED, Problem, State
from games.support.buffers import Ints
from games.support.dice import Dice

GENERATED = ("x", "y")  # the moves 0 and 1


class Given(NamedTuple):
    """A typed node. Two players' Q is counted in rewards of 1, ½ and 0, however it was typed."""

    move: int
    reward: float
    visits: int
    untried: bool = False
    children: tuple["Given", ...] = ()
    prior: float | None = None
    step_reward: float = 0.0


BEYOND = Given(0, 0.0, 0)


class TypedTree(State):
    """What all typed trees share: they have no board, and no moves to play below their leaves."""

    colours: ClassVar[tuple[str, ...]] = ("first", "second")
    compiles = False
    has_rollouts = False

    def target(self, move: int) -> int:
        return NO_CELL


@dataclass(frozen=True)
class Outline(TypedTree):
    """Blue moves at the root, and the players alternate."""

    node: Given
    names: tuple[str, ...]  # by move
    results: tuple[float, ...]  # of the next rollouts: Blue's score, or one player's return
    turn: int = FIRST
    later_results: tuple[float, ...] = (0.0, 1.0)  # once `results` have run out, one is drawn

    players: ClassVar[tuple[str, ...]] = ("Blue", "Red")

    @property
    def player(self) -> int:
        return self.turn

    def winner(self) -> int:
        return UNDECIDED

    def legal_moves(self, moves: Ints) -> int:
        listed = [child.move for child in self.node.children] or range(len(GENERATED))
        for i, move in enumerate(listed):
            moves[i] = move
        return len(listed)

    def child(self, move: int) -> Given:
        return next((child for child in self.node.children if child.move == move), BEYOND)

    def play(self, move: int) -> Self:
        return replace(self, node=self.child(move), turn=(self.turn + 1) % len(self.players))

    def playout(self, dice: Dice, moves: Ints, plies: Ints) -> tuple[int, float]:
        return 0, dice.toss(self.later_results)

    def label(self, move: int) -> str:
        return self.names[move]


@dataclass(frozen=True)
class OnePlayerOutline(Outline, Problem):
    players = Problem.players
    colours = Problem.colours

    def step_reward(self, move: int) -> float:
        return self.child(move).step_reward
