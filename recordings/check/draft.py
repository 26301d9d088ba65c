"""A report while it is being written, and the words for nodes and numbers in it."""

import numpy as np
from numpy.typing import ArrayLike

from mcts.tree import ROOT
from recordings.check.report import Finding
from recordings.positions import Positions, name_of
from recordings.run import Run

LONGEST_NAME = 36


class Draft:
    def __init__(self, run: Run, positions: Positions | None) -> None:
        self.run, self.positions = run, positions
        self.findings: dict[str, Finding] = {}
        self.marks: dict[int, tuple[int, str]] = {}
        self.unchecked: list[str] = []
        self.warnings: list[str] = []
        self.doubt = ""
        self.facts: dict[str, object] = {}
        self.sentences: list[str] = []
        self.shares_counts = bool(run.repeats)  # between nodes, so that sums tell nothing

    def find(
        self, kind: str, when: ArrayLike, nodes: ArrayLike, phase: str, message: str, mark: str = ""
    ) -> bool:
        """The message is about the first of the nodes, and the mark goes on them all."""
        iteration, node = int(np.ravel(when)[0]), int(np.ravel(nodes)[0])
        if kind not in self.findings or iteration < self.findings[kind].iteration:
            message = message[0].upper() + message[1:] if message.startswith("the ") else message
            self.findings[kind] = Finding(kind, iteration, message, node, phase)
        if mark:
            self.mark(np.ravel(nodes), when, mark)
        return True

    def mark(self, nodes: ArrayLike, iterations: ArrayLike, why: str) -> None:
        """The iterations are in order, or one for all. A node keeps its earliest mark."""
        marked, first = np.unique(nodes, return_index=True)
        since = np.broadcast_to(iterations, np.shape(nodes))[first]
        for node, iteration in zip(marked.tolist(), since.tolist(), strict=True):
            if node not in self.marks or iteration < self.marks[node][0]:
                self.marks[node] = iteration, why

    def cannot_check(self, what: str, why: str) -> None:
        self.unchecked.append(f"{what} could not be checked: {why}")

    def ask(self, what: str, why: str) -> None:
        """Without the answer there is no all-clear."""
        self.unchecked.insert(0, f"{what} could not be checked: {why}")
        self.doubt = self.unchecked[0]

    def state(self, sentence: str, **facts: object) -> None:
        self.sentences.append(sentence)
        self.facts |= facts

    def move(self, node: int) -> str:
        return name_of(self.run, self.positions, int(node))

    def name(self, node: int) -> str:
        """The moves that lead to a node, or the last few of them."""
        if node == ROOT:
            return "the root"
        path = self.run.path_to(node)[1:]
        moves = [self.move(each) for each in path[-8:]]
        while len(moves) > 1 and len(" › ".join(moves)) > LONGEST_NAME:
            del moves[0]
        return " › ".join(["…", *moves] if len(moves) < len(path) else moves)

    def player(self, player: int) -> str:
        if self.positions:
            return self.positions.start.players[player]
        return "the opponent" if player else "the root's player"


def number(value: float) -> str:
    text = f"{value:,.0f}" if 1000 <= abs(value) < 1e12 else f"{round(value, 9) + 0.0:.4g}"
    return text.replace("-", "−")
