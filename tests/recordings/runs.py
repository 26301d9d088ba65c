"""Recordings for the tests of the trace and the player, with the counts that the program held."""

from random import Random

from games import position
from games.support.dice import seeded
from mcts import textbook
from recordings.recorder import Recorder


def counts_of(node, path=()):
    """Q and N by the moves that lead to each node."""
    counts = {path: (node.reward, node.visits)}
    for child in node.children:
        counts |= counts_of(child, (*path, child.move))
    return counts


def record(file, game="tic-tac-toe", moves="", iterations=60, update=None, **recorder):
    """The textbook's search, perhaps with another backpropagation."""
    root, dice = textbook.Node(position(game, moves)), seeded(1)
    held = [counts_of(root)]
    with Recorder(root, file, **{"game": game, "position": moves} | recorder) as recording:
        for _ in range(iterations):
            child = textbook.expand(textbook.select(root))
            (update or textbook.backpropagate)(child, textbook.simulate(child.state, dice))
            recording.step()
            held.append(counts_of(root))
    return file.read_bytes(), held


def erratic(seed):
    """A backpropagation that counts twice, adds any reward, and strays from its path."""
    dice = Random(seed)

    def update(node, result):
        node.visits += 1
        while node := node.parent:
            node.visits += dice.choice([1, 1, 2])
            node.reward += dice.choice([result, -0.25, 0])
            if not node.parent:
                dice.choice(node.children).reward += 0.5

    return update


def counts_in(trace):
    tree, states, counts = trace.nodes, {0: ((), trace.state)}, {}
    for node, born in enumerate(tree.born):
        if node and born <= trace.iterations:
            path, state = states[tree.parent[node]]
            states[node] = (*path, state.name(tree.move[node])), state.play(tree.move[node])
        if node in states:
            counts[states[node][0]] = tree.reward[node], tree.visits[node]
    return counts
