"""What a selection formula is given: a child and its parent, with the names of textbook.py."""

from functools import cached_property

from games.state import State
from mcts.plugins.dice import PlugInDice
from mcts.tree import Tree


class Parent:
    """It leads no further up, so a score can change only when the parent is visited."""

    def __init__(self, tree: Tree, node: int, root: State, dice: PlugInDice) -> None:
        self._tree, self._node, self._root, self._dice = tree, node, root, dice
        self.visits = tree.visits[node]

    @cached_property
    def children(self) -> list["Child"]:
        """Those that have been visited."""
        tree = self._tree
        return [Child(self, node) for node in tree.children(self._node) if tree.visits[node]]

    @cached_property
    def depth(self) -> int:
        return len(self._tree.path_to(self._node)) - 1

    @cached_property
    def state(self) -> State:
        state = self._root
        for node in self._tree.path_to(self._node)[1:]:
            state = state.play(self._tree.move[node])
        return state


class Child:
    """Its rewards are those of the player who is choosing."""

    __slots__ = ("_node", "parent", "reward", "squares", "visits")

    def __init__(self, parent: Parent, node: int) -> None:
        tree, self.parent, self._node = parent._tree, parent, node
        self.visits = tree.visits[node]  # N, which is at least 1
        self.reward = tree.reward[node]  # Q
        self.squares = tree.squares[node]  # the sum of the squared rewards

    @property
    def mean(self) -> float:
        return self.reward / self.visits

    @property
    def variance(self) -> float:
        return max(self.squares / self.visits - self.mean**2, 0.0)  # rounding may dip below 0

    @property
    def move(self) -> str:
        return self.parent.state.name(self.parent._tree.move[self._node])

    @property
    def mover(self) -> int:
        return self.parent._tree.mover[self._node]

    @property
    def depth(self) -> int:
        return self.parent.depth + 1

    @property
    def state(self) -> State:
        return self.parent.state.play(self.parent._tree.move[self._node])

    @property
    def dice(self) -> PlugInDice:
        return self.parent._dice
