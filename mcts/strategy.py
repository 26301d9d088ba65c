"""The proving strategy: the part of a solver's tree that its proof needs."""

from games.state import DRAW, UNDECIDED
from mcts.final_move import final_child
from mcts.trace.trace import Trace
from mcts.tree import ROOT


def proving_nodes(trace: Trace) -> list[int]:
    """One move for the prover and every reply, parents first. Empty if the root is unproven.

    The prover is the winner, or in a draw the side to move. A line ends with the game, or
    where a shortcut saw that the prover wins at once.
    """
    tree, winner = trace.nodes, trace.nodes.proof[ROOT]
    if winner == UNDECIDED:
        return []
    prover = trace.state.player if winner == DRAW else winner
    nodes = [ROOT]
    for node in nodes:  # the list grows as it is read
        proven = [child for child in tree.children(node) if tree.proof[child] != UNDECIDED]
        if not proven or tree.mover[proven[0]] != prover:
            nodes += proven
        elif node == ROOT:
            nodes.append(final_child(tree, trace.settings))
        else:
            nodes.append(next(child for child in proven if tree.proof[child] == tree.proof[node]))
    return nodes
