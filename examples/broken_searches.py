"""The programs of the lesson "Spot the bug": mcts/textbook.py, each with one line changed.

`python examples/broken_searches.py FOLDER` records them. Do the lesson before you read on.
"""

import math
import sys
from pathlib import Path

from explainer.recorder import Recorder
from games import position
from games.support.dice import seeded
from mcts import textbook
from mcts.textbook import C, Node

POSITION, ITERATIONS = "XX..O....", 200  # O must block at c1, and then holds a draw


def never_flips(node, result):
    while node:
        node.visits += 1
        node.reward += result
        node = node.parent


def stops_early(node, result):
    for each in (node, node.parent):
        each.visits += 1
        each.reward += result if each.mover == 0 else 1 - result


def wins_only(node, result):
    while node:
        node.visits += 1
        node.reward += 1 if result == 1 - node.mover else 0
        node = node.parent


def integer_division(node):
    return node.reward // node.visits + C * math.sqrt(math.log(node.parent.visits) / node.visits)


def for_the_side_to_move(node, result):
    """With `negated`, this is another convention, and no mistake."""
    while node:
        node.visits += 1
        node.reward += 2 * result - 1 if node.state.player == 0 else 1 - 2 * result
        node = node.parent


def negated(node):
    return -node.reward / node.visits + C * math.sqrt(math.log(node.parent.visits) / node.visits)


PROGRAMS = {
    "program-a": (textbook.ucb1, never_flips),
    "program-b": (textbook.ucb1, stops_early),
    "program-c": (integer_division, textbook.backpropagate),
    "program-d": (textbook.ucb1, wins_only),
    "program-e": (negated, for_the_side_to_move),
}


def record(score, backpropagate, file):
    root, dice = Node(position("tic-tac-toe", POSITION)), seeded(0)
    with Recorder(root, file, game="tic-tac-toe", position=POSITION) as recorder:
        for _ in range(ITERATIONS):
            leaf = root
            while leaf.children and not leaf.untried:
                leaf = max(leaf.children, key=score)
            child = textbook.expand(leaf)
            state, moves = child.state, []
            while legal := state.moves():
                move = legal[dice.below(len(legal))]
                moves.append(state.name(move))
                state = state.play(move)
            backpropagate(child, textbook.result_of(state.winner()))
            recorder.step(rollout=moves)


if __name__ == "__main__":
    for name, program in PROGRAMS.items():
        record(*program, Path(sys.argv[1]) / f"{name}.jsonl")
