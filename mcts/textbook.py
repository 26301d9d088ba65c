"""Monte Carlo Tree Search as a lecture writes it: plain UCT, with one object for each node.

phases.py is the same algorithm, made fast and recorded. docs/how-mcts-works.md walks
through one iteration of both.
"""

import math

from games.state import State, result_of
from games.support.dice import Dice, seeded
from games.support.validation import InputError

C = math.sqrt(2)  # the exploration constant
ONLY_GAMES = "Plain UCT cannot search one player, chance or a typed tree: use mcts.search."


class Node:
    def __init__(self, state: State, parent: "Node | None" = None, move: str = "") -> None:
        self.state = state  # the position
        self.parent = parent
        self.move = move  # the move that led here
        self.mover = parent.state.player if parent else 1 - state.player  # who made it: 0 or 1
        self.children: list[Node] = []
        self.untried = state.moves()  # the legal moves that have no child yet
        self.visits = 0  # N
        self.reward = 0.0  # Q: the mover's total reward


def search(state: State, iterations: int, seed: int = 0) -> Node:
    """Grow a tree from a position, and return its root."""
    if state.is_planning or not state.has_rollouts:
        raise InputError(ONLY_GAMES)
    root, dice = Node(state), seeded(seed)
    for _ in range(iterations):
        leaf = select(root)
        child = expand(leaf)
        result = simulate(child.state, dice)
        backpropagate(child, result)
    return root


def select(node: Node) -> Node:
    """Follow the best scores down to a node that has an untried move or ends the game."""
    while node.children and not node.untried:
        node = max(node.children, key=ucb1)
    return node


def ucb1(node: Node) -> float:
    """A child scores high if it has done well so far, or if it has seldom been tried."""
    assert node.parent
    exploitation = node.reward / node.visits
    exploration = C * math.sqrt(math.log(node.parent.visits) / node.visits)
    return exploitation + exploration


def expand(leaf: Node) -> Node:
    """Add a child for one untried move. A leaf that ends the game stays as it is."""
    if not leaf.untried:
        return leaf
    move = leaf.untried.pop(0)
    child = Node(leaf.state.play(move), leaf, leaf.state.name(move))
    leaf.children.append(child)
    return child


def simulate(state: State, dice: Dice) -> float:
    """Play at random to the end. The result is the first player's score: 1, ½ or 0."""
    while moves := state.moves():
        state = state.play(moves[dice.below(len(moves))])
    return result_of(state.winner())


def backpropagate(node: Node | None, result: float) -> None:
    """Count the visit in each node up to the root, with the reward of whoever moved into it."""
    while node:
        node.visits += 1
        node.reward += result if node.mover == 0 else 1 - result
        node = node.parent


def best_move(root: Node) -> str:
    """The move to play is the most visited one."""
    return max(root.children, key=lambda child: child.visits).move
