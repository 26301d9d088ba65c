"""The search tree as columns: a node is an index, and `tree.visits[node]` is its N.

A node's moves get their places side by side, all at once. A place is an untried move
until expansion adds it to the tree.
"""

from typing import NamedTuple

from games.state import FIRST, UNDECIDED, State
from games.support.buffers import Floats, Ints

ROOT = 0
NO_NODE = -1
NEVER = 2**31 - 1


def root_mover(state: State) -> int:
    """Whose reward the root holds: that of the side not to move, or of the only player."""
    return FIRST if state.has_one_player else 1 - state.player


class Tree(NamedTuple):
    parent: Ints
    move: Ints
    mover: Ints  # who moved into the node
    first_child: Ints
    child_count: Ints  # 0 until the node's moves are listed
    untried_count: Ints  # how many of them are still untried
    born: Ints  # the iteration that added the node: 0 if it was there at the start, or NEVER
    visits: Ints  # N
    reward: Floats  # Q: the mover's total reward
    proof: Ints  # who wins with best play, if the solver has proven it; else UNDECIDED
    # These stay empty unless the search needs them.
    proven_at: Ints
    prior: Floats
    amaf_visits: Ints
    amaf_reward: Floats
    squares: Floats  # the sum of the squared rewards, for a user's formula
    step_reward: Floats  # r, of the move into the node
    is_chance: Ints  # whether chance moves at the node
    probability: Floats  # of an outcome

    def children(self, node: int) -> range:
        """The places of the node's moves: its children, and its untried moves."""
        return range(self.first_child[node], self.first_child[node] + self.child_count[node])

    def is_leaf(self, node: int) -> bool:
        """Whether selection stops here: at an untried move, at a proof, or at no listed moves.

        A new node has no moves listed yet, and a finished game never has any.
        """
        not_expanded = self.child_count[node] == 0 or self.untried_count[node] > 0
        return not_expanded or self.proof[node] != UNDECIDED

    def reserve_places(self, node: int, first: int, moves: Ints, count: int, player: int) -> None:
        """List the node's moves, as untried, in the places from `first` on."""
        self.first_child[node] = first
        self.child_count[node] = self.untried_count[node] = count
        for i, child in enumerate(self.children(node)):
            self.parent[child] = node
            self.move[child] = moves[i]
            self.mover[child] = player
            self.born[child] = NEVER
            self.proof[child] = UNDECIDED

    def add(self, child: int, iteration: int) -> None:
        """Turn an untried move into a node."""
        if self.born[child] == NEVER:
            self.born[child] = iteration
            self.untried_count[self.parent[child]] -= 1

    def child_by(self, node: int, move: int) -> int:
        """The place of one of the node's moves, or NO_NODE."""
        for child in self.children(node):
            if self.move[child] == move:
                return child
        return NO_NODE

    def path_to(self, node: int) -> list[int]:
        """The nodes from the root down to `node`."""
        path = [node]
        while path[-1] != ROOT:
            path.append(int(self.parent[path[-1]]))
        return path[::-1]


class Log(NamedTuple):
    """One row an iteration. With the tree's shape, it is enough to replay the search."""

    leaf: Ints  # where selection stopped
    child: Ints  # where simulation started: a new child, or the leaf itself
    result: Floats  # the first player's score, from 0 to 1; or one player's return after `child`
    estimate: Floats  # a network's part in that result; empty without a network
    rollout_end: Ints  # in `plies`
    plies: Ints  # all rollouts, end to end
