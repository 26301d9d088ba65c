"""A node of the tree at one moment, for people who explore a trace from Python."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from games.state import DRAW, UNDECIDED, State
from games.support.dice import seeded
from mcts.plugins.child import Child, Parent
from mcts.plugins.dice import PlugInDice
from mcts.plugins.formula import Formula, NamedTerms
from mcts.plugins.plugin import PlugIn
from mcts.selection import shared_terms, terms
from mcts.tree import NEVER, Tree
from mcts.workspace import NumericSettings


def verdict(winner: int, player: int) -> str | None:
    """A proof in words, as `player` sees it."""
    if winner == UNDECIDED:
        return None
    return "draw" if winner == DRAW else "win" if winner == player else "loss"


class Terms(NamedTuple):
    exploitation: float
    exploration: float

    @property
    def score(self) -> float:
        return self.exploitation + self.exploration


@dataclass(frozen=True, repr=False)
class Node:
    """Rewards and proofs are those of the player who moved into the node."""

    _tree: Tree
    _settings: NumericSettings
    _index: int
    state: State
    parent: Node | None = None
    _formula: PlugIn | None = None  # a user's own, in place of a selection rule

    @property
    def move(self) -> str | None:
        return self.parent.state.name(self._tree.move[self._index]) if self.parent else None

    @property
    def visits(self) -> int:
        return self._tree.visits[self._index]

    @property
    def reward(self) -> float:
        return self._tree.reward[self._index]

    @property
    def proven(self) -> str | None:
        if self.state.has_one_player:
            return None
        return verdict(self._tree.proof[self._index], self._tree.mover[self._index])

    @property
    def terms(self) -> Terms | NamedTerms | None:
        """The two terms of the score by which its parent would now select it.

        Selection skips a proven node, so its exploration term is −∞. An outcome of chance has none.
        A user's formula gives its own named terms, and none for an unvisited or a proven node.
        """
        if not self.parent or self.parent.state.is_chance():
            return None
        if self._formula:
            is_scored = self.visits and not self.proven
            return self._named_terms(Formula(self._formula)) if is_scored else None
        shared = shared_terms(self._tree, self._settings, self.parent._index)
        exploitation, exploration = terms(self._tree, self._settings, self._index, *shared)
        return Terms(exploitation, -math.inf if self.proven else exploration)

    def _named_terms(self, formula: Formula) -> NamedTerms:
        root = self
        while root.parent:
            root = root.parent
        above = self._tree.parent[self._index]
        parent = Parent(self._tree, above, root.state, PlugInDice(seeded(0), 0))
        numbers = formula.terms(Child(parent, self._index), self._settings.c)
        return NamedTerms(zip(formula.names, numbers, strict=True))

    @property
    def children(self) -> dict[str, Node]:
        """By move, in the game's order."""
        tree, state = self._tree, self.state
        return {
            state.name(tree.move[child]): Node(
                tree, self._settings, child, state.play(tree.move[child]), self, self._formula
            )
            for child in tree.children(self._index)
            if tree.born[child] != NEVER
        }

    @property
    def untried(self) -> list[str]:
        tree = self._tree
        tried = {tree.move[c] for c in tree.children(self._index) if tree.born[c] != NEVER}
        return [self.state.name(move) for move in self.state.moves() if move not in tried]

    def __repr__(self) -> str:
        return f"<Node {self.move or 'root'} {self.reward:g}/{self.visits}>"
