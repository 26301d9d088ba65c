"""Proofs. They come from finished games in the tree, never from a rollout."""

from games.state import DRAW, NO_MOVE, UNDECIDED, State
from mcts.rollout import loses_at_once
from mcts.runner.workspace import Search
from mcts.tree import NEVER, NO_NODE, ROOT, Tree


def prove(search: Search, node: int, winner: int) -> None:
    if winner != UNDECIDED and search.tree.proof[node] == UNDECIDED:
        search.tree.proof[node] = winner
        search.tree.proven_at[node] = search.iteration()


def prove_if_over(search: Search, node: int, state: State) -> None:
    prove(search, node, state.winner())


def proof_from_children(tree: Tree, node: int) -> int:
    """One winning move settles a node. Otherwise every move must be proven."""
    chooser = tree.mover[tree.first_child[node]]
    best, complete = 1 - chooser, True
    for child in tree.children(node):
        if tree.proof[child] == chooser:
            return chooser
        if tree.proof[child] == DRAW:
            best = DRAW
        complete = complete and tree.proof[child] != UNDECIDED
    return best if complete else UNDECIDED


def back_up_proofs(search: Search, node: int) -> None:
    tree = search.tree
    while node != ROOT and tree.proof[node] != UNDECIDED:
        node = tree.parent[node]
        prove(search, node, proof_from_children(tree, node))


def winning_child(search: Search, node: int, state: State) -> int:
    """A child that wins at once, or NO_NODE. Plain one-child expansion does not look."""
    if not (search.rules.expand_all or search.rules.shortcuts):
        return NO_NODE
    move = state.winning_move(search.replies)
    return NO_NODE if move == NO_MOVE else search.tree.child_by(node, move)


def rule_out_blunders(search: Search, node: int, state: State) -> None:
    """Prove each untried move lost that lets the opponent win at once: only blocks remain."""
    tree = search.tree
    for child in tree.children(node):
        if tree.born[child] == NEVER and loses_at_once(state, tree.move[child], search.replies):
            tree.add(child, search.iteration())
            prove(search, child, 1 - state.player)
