"""A typed tree as a game. There are no rules behind it, and no board."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from games.custom.outline.node import CHANCE, MAX, MIN, Node
from games.state import FIRST, NO_CELL, SECOND, UNDECIDED, Problem, State
from games.support.buffers import Ints
from games.support.dice import Dice

GENERATED = ("x", "y")  # the moves 0 and 1, which every node beyond the typed ones has
BEYOND = (Node(player=FIRST), Node(player=SECOND))


@dataclass(frozen=True)
class TypedTree(State):
    root: Node
    node: Node
    labels: tuple[str, ...]  # by move
    has_chance: bool = False

    players: ClassVar[tuple[str, ...]] = (MAX, MIN)
    colours: ClassVar[tuple[str, ...]] = ("first", "second")
    compiles = False
    has_rollouts = False

    @property
    def player(self) -> int:
        return self.node.player

    def legal_moves(self, moves: Ints) -> int:
        listed = [child.move for child in self.node.children] or range(len(GENERATED))
        for i, move in enumerate(listed):
            moves[i] = move
        return len(listed)

    def child(self, move: int) -> Node:
        beyond = BEYOND[(self.player + 1) % len(self.players)]
        return next((child for child in self.node.children if child.move == move), beyond)

    def play(self, move: int) -> Self:
        return replace(self, node=self.child(move))

    def is_chance(self) -> bool:
        return self.node.role == CHANCE

    def probability(self, outcome: int) -> float:
        return self.child(outcome).odds or 1.0

    def step_reward(self, move: int) -> float:
        return self.child(move).step_reward

    def label(self, move: int) -> str:
        return self.labels[move]

    def node_name(self) -> str:
        return self.node.name

    def target(self, move: int) -> int:
        return NO_CELL


@dataclass(frozen=True)
class Outline(TypedTree):
    """A tree of counts, in which a Monte Carlo search carries on. A rollout is a toss of dice."""

    results: tuple[float, ...] = ()  # of the next rollouts: Blue's score, or one player's return
    later_results: tuple[float, ...] = (0.0, 1.0)  # once `results` have run out, one is drawn

    players: ClassVar[tuple[str, ...]] = ("Blue", "Red")

    def winner(self) -> int:
        return UNDECIDED

    def playout(self, dice: Dice, moves: Ints, plies: Ints) -> tuple[int, float]:
        return 0, dice.toss(self.later_results)

    def name(self, move: int) -> str:
        return self.child(move).name or self.label(move)


class MaxMinOutline(Outline):
    players = TypedTree.players


class OnePlayerOutline(Outline, Problem):
    players = Problem.players
    colours = Problem.colours
