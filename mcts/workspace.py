"""What the four phases work with. All of it is tuples of numbers, so that it compiles."""

from typing import NamedTuple, Protocol

from games.state import LONGEST_ROLLOUT, MOST_MOVES, UNDECIDED, State
from games.support.buffers import Floats, Ints
from games.support.dice import Dice
from mcts.tree import ROOT, Log, Tree

# What `Search.used` counts: places in the tree, rows and plies in the log, and the plies of
# the rollout that is still to be recorded. A ply is one move with the player who made it.
NODES, ITERATIONS, PLIES, ROLLOUT = range(4)
NODES_NEEDED = 2 * MOST_MOVES  # an iteration lists the moves of two nodes at most
NO_CUTOFF = -1
PLUG_IN = -1  # in place of the number of a selection rule or a rollout policy


class NumericSettings(NamedTuple):
    """`Settings` as the phases read them. numeric_settings.py works them out."""

    c: float
    rule: int  # of selection
    policy: int  # of rollouts
    has_variants: bool  # whether the phases call their hooks
    first_tie: bool  # equal scores go to the first child, and not to a random one
    root_logarithm: bool  # UCB1 takes ln N of the search's root, and not of the parent
    first_untried: bool  # expansion takes the first untried move, and not a random one
    plain_rollout: bool  # at random to the end, which each game does in its own fast way
    cutoff: int  # the most moves of a rollout, or NO_CUTOFF
    signed: bool  # rewards are +1, 0, -1
    one_player: bool  # a result is a return, which changes on its way up
    is_planning: bool  # the tree holds step rewards and probabilities
    # Only variants read these.
    has_priors: bool  # a node gets all its children with their priors, and is simulated itself
    counts_amaf: bool  # moves earn credit wherever they are played later
    root_only: bool  # the tree grows no deeper than the root's children
    discount: float
    expand_all: bool
    solver: bool
    shortcuts: bool
    rave_k: int
    priors: int
    noise: float
    mix: float  # the rollout's weight beside a network's value
    force: int  # a root move, or NO_MOVE

    def reward_for(self, player: int, result: float) -> float:
        """What a result, which is the first player's score, is worth to `player`."""
        score = result if player == 0 else 1.0 - result
        return 2.0 * score - 1.0 if self.signed else score


class Scratch(NamedTuple):
    """Buffers that are written again and again, so that an iteration allocates nothing."""

    scores: Floats  # of a node's children
    tied: Ints  # the children that share the best score
    untried: Ints  # a node's untried moves
    moves: Ints  # a position's legal moves
    weights: Floats  # how likely each of those is
    replies: Ints  # the legal moves one ply ahead
    rollout: Ints  # the plies of the latest rollout
    first_played: Ints  # for RAVE: who played each move first


class PolicyValueNetwork(Protocol):
    """A network, as the search sees it."""

    def check(self, state: State) -> None:
        """Raise an InputError unless the network is for this game. Never compiled."""

    def policy(self, state: State, moves: Ints, count: int, weights: Floats) -> None:
        """Write a weight above 0 for each of the first `count` moves."""

    def value(self, state: State) -> float:
        """The first player's expected score, from 0 to 1."""


class NoNetwork(NamedTuple):
    """Stands in for a network, so that one compiled search serves every setting."""

    even: float = 0.5

    def check(self, state: State) -> None:
        pass

    def policy(self, state: State, moves: Ints, count: int, weights: Floats) -> None:
        for i in range(count):
            weights[i] = 1.0

    def value(self, state: State) -> float:
        return self.even


class PlugIns(Protocol):
    """A user's own functions, as the search sees them. A search that has any is not compiled."""

    def child_by_formula(self, search: "Search", node: int) -> int: ...

    def move_by_policy(self, search: "Search", state: State) -> int: ...


class NoPlugIns(NamedTuple):
    """Stands in for them in compiled code, which never calls it."""

    nothing: int = 0

    def child_by_formula(self, search: "Search", node: int) -> int:
        return self.nothing

    def move_by_policy(self, search: "Search", state: State) -> int:
        return self.nothing


class Search(NamedTuple):
    """All that the phases read and write."""

    tree: Tree
    log: Log
    settings: NumericSettings
    dice: Dice  # makes every random choice
    network: PolicyValueNetwork
    used: Ints  # how much of each array is filled: see NODES above
    scratch: Scratch
    plug_ins: PlugIns = NoPlugIns()

    def iteration(self) -> int:
        """The number of the iteration under way, from 1."""
        return self.used[ITERATIONS] + 1

    def can_go_on(self, budget: int) -> bool:
        """False at the budget, at a proven root, or when the Runner must make more room."""
        return (
            self.used[ITERATIONS] < budget
            and self.tree.proof[ROOT] == UNDECIDED
            and self.used[NODES] + NODES_NEEDED <= len(self.tree.parent)
            and self.used[PLIES] + LONGEST_ROLLOUT <= len(self.log.plies)
        )

    def record(self, leaf: int, child: int, result: float) -> None:
        """Write the iteration, with its rollout, into the log."""
        log, used = self.log, self.used
        row, start, length = used[ITERATIONS], used[PLIES], used[ROLLOUT]
        for i in range(length):
            log.plies[start + i] = self.scratch.rollout[i]
        log.leaf[row], log.child[row], log.result[row] = leaf, child, result
        log.rollout_end[row] = start + length
        used[ITERATIONS], used[PLIES], used[ROLLOUT] = row + 1, start + length, 0
