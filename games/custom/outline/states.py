"""A typed tree as a game. It has no rules and no board. Minimax values are MAX's."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from games.custom.outline.node import CHANCE, MAX, MIN, Node
from games.state import FIRST, NO_CELL, OVER, SECOND, UNDECIDED, Problem, State
from games.support.buffers import Ints
from games.support.dice import Dice
from games.support.validation import write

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


def expectation(outcomes: Iterable[tuple[float, float]]) -> float:
    """Of probabilities and values. It is rounded, so that equal expectations tie."""
    terms = [probability * value for probability, value in outcomes]
    return round(math.fsum(terms), 13 - math.ceil(math.log10(max(map(abs, terms)) or 1))) + 0.0


class MinimaxTree(TypedTree):
    question = "What is the root worth?"

    def winner(self) -> int:
        return UNDECIDED if self.node.children else OVER

    def weight(self, move: int) -> float:
        """By the true values, so that "best first" is the perfect order that exams ask about."""
        sign, value = 1 if self.player == FIRST else -1, self.child(move).value
        return 1.0 + sum(sign * other.value < sign * value for other in self.node.children)

    def picture_text(self) -> str:
        """All the leaves, on a line for each of the root's moves, with this node marked."""

        def written(node: Node) -> str:
            below = ", ".join(map(written, node.children))
            text = f"[{below}]" if below else write(node.value).replace("-", "−")
            text = f"chance {text}" if node.role == CHANCE else text
            return f"«{text}»" if node is self.node else text

        def line(node: Node) -> str:
            is_number = node.is_leaf and node.name.split()[0] == write(node.value)
            return written(node) if is_number else f"{node.name}: {written(node)}"

        return "\n".join(["Leaves", *map(line, self.root.children)])
