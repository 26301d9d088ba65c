"""Homework: write Monte Carlo Tree Search.

Five functions are yours to write: select, ucb1,
expand, simulate and backpropagate. Each is tested
alone, so write them in any order.

All that you need of a game:
  state.moves()     the legal moves, as a list,
                    which is empty at the end
  state.play(move)  returns the next position
  state.name(move)  the move as text, such as "b2"
  state.player      who moves next: 0 or 1, in turns
  dice.below(n)     a random number from 0 to n − 1
  result_of(state.winner())
      player 0's score at the end: 1, ½ or 0
"""

import math
import sys

try:
    from explainer.recorder import Recorder
    from games import InputError, position
    from games.state import State, result_of  # noqa: F401
    from games.support.dice import Dice, seeded
except ImportError as error:
    sys.exit(
        f"This Python lacks MCTS Explainer ({error}). "
        "Open this file on your course's Homework page, "
        "or run pip install . in MCTS Explainer's folder."
    )

C = math.sqrt(2)  # the exploration constant
ONLY_GAMES = "Plain UCT cannot search one player, chance or a typed tree: use mcts.search."

# O must take an edge, as either corner loses.
# The board is written row by row.
GAME, POSITION, ITERATIONS = "tic-tac-toe", "X...O...X", 1000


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
    """Go down from `node`, each time to the child
    with the highest ucb1. Return the first node on
    the way, `node` included, that has an untried
    move or that ends the game.
    """
    raise NotImplementedError("Write select: follow the best ucb1 down to a node to expand.")


def ucb1(node: Node) -> float:
    """Return the score by which the node's parent
    chooses: Q/N + C·√(ln N(parent) / N).
    """
    raise NotImplementedError("Write ucb1: the node's mean reward plus its exploration term.")


def expand(leaf: Node) -> Node:
    """Take one move out of `leaf.untried`, add a
    child for it to `leaf.children`, and return that
    child. A Node needs its position, its parent and
    its move's name. A leaf that ends the game has
    no untried move, so return the leaf itself.
    """
    raise NotImplementedError("Write expand: add a child for one untried move, and return it.")


def simulate(state: State, dice: Dice) -> float:
    """Play random moves, each as likely as the
    others, until the game is over. Return player
    0's score: 1, ½ or 0.
    """
    raise NotImplementedError("Write simulate: play at random to the end, and return the result.")


def backpropagate(node: Node | None, result: float) -> None:
    """Count one visit in `node` and in each node
    above it, the root included. `result` is player
    0's score. Add to each node's reward the score
    of that node's mover.
    """
    raise NotImplementedError("Write backpropagate: update visits and reward up to the root.")


def best_move(root: Node) -> str:
    """The move to play is the most visited one."""
    return max(root.children, key=lambda child: child.visits).move


def recorded_search(file: str, seed: int = 0) -> Node:
    """The loop of `search`, with a recorder around it."""
    root, dice = Node(position(GAME, POSITION)), seeded(seed)
    with Recorder(root, file, game=GAME, position=POSITION, rule="ucb1") as recorder:
        for _ in range(ITERATIONS):
            leaf = select(root)
            child = expand(leaf)
            result = simulate(child.state, dice)
            backpropagate(child, result)
            recorder.step()
        recorder.played(best_move(root))
    return root


if __name__ == "__main__":
    print(f"Your search plays {best_move(recorded_search('run.jsonl'))}.")
    if sys.platform != "emscripten":  # outside a browser
        print(f"To mark it:    mcts-explainer grade {sys.argv[0]}")
        print("To check it:   mcts-explainer check run.jsonl")
        print("To look at it: mcts-explainer view run.jsonl")
