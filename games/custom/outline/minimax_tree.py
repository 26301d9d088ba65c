"""A tree with numbers at its leaves, as a game for minimax. MAX moves at the root."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from games.custom.outline.states import TypedTree
from games.state import FIRST, OVER, UNDECIDED
from games.support.buffers import Ints
from games.support.validation import write

PLAYERS = ("MAX", "MIN")


class Branch(NamedTuple):
    move: int  # into it. Every node has a move of its own.
    value: float  # as typed at a leaf; above, what best play reaches
    children: tuple["Branch", ...] = ()


@dataclass(frozen=True)
class MinimaxTree(TypedTree):
    root: Branch
    names: tuple[str, ...]  # by move
    node: Branch
    turn: int = FIRST

    players = PLAYERS
    question = "What is the root worth?"

    @property
    def player(self) -> int:
        return self.turn

    def winner(self) -> int:
        return UNDECIDED if self.node.children else OVER

    def legal_moves(self, moves: Ints) -> int:
        for i, child in enumerate(self.node.children):
            moves[i] = child.move
        return len(self.node.children)

    def child(self, move: int) -> Branch:
        return next(child for child in self.node.children if child.move == move)

    def play(self, move: int) -> Self:
        return replace(self, node=self.child(move), turn=1 - self.turn)

    def weight(self, move: int) -> float:
        """By the true values, so that "best first" is the perfect order that exams ask about."""
        sign, value = 1 if self.turn == FIRST else -1, self.child(move).value
        return 1.0 + sum(sign * other.value < sign * value for other in self.node.children)

    def label(self, move: int) -> str:
        return self.names[move]

    def picture_text(self) -> str:
        """All the leaves, on a line for each of the root's moves, with this node marked."""

        def written(node: Branch) -> str:
            below = ", ".join(map(written, node.children))
            text = f"[{below}]" if below else write(node.value).replace("-", "−")
            return f"«{text}»" if node is self.node else text

        def line(node: Branch) -> str:
            name = self.names[node.move]
            is_number = not node.children and name.split()[0] == write(node.value)
            return written(node) if is_number else f"{name}: {written(node)}"

        return "\n".join(["Leaves", *map(line, self.root.children)])
