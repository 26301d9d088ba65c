"""A tree with numbers at its leaves, as a game for minimax. Every value is MAX's."""

import math
from collections.abc import Iterable

from games.custom.outline.node import CHANCE, Node
from games.custom.outline.states import TypedTree
from games.state import FIRST, OVER, UNDECIDED
from games.support.validation import write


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
            text = (
                f"{'chance ' * (node.role == CHANCE)}[{below}]"
                if below
                else write(node.value).replace("-", "−")
            )
            return f"«{text}»" if node is self.node else text

        def line(node: Node) -> str:
            is_number = node.is_leaf and node.name.split()[0] == write(node.value)
            return written(node) if is_number else f"{node.name}: {written(node)}"

        return "\n".join(["Leaves", *map(line, self.root.children)])
