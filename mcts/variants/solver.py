"""The solver proves wins, draws and losses: from finished games in the tree, never a rollout."""

from games.state import DRAW, NO_MOVE, UNDECIDED, State
from mcts.expansion import list_moves
from mcts.rollout import loses_at_once
from mcts.tree import NEVER, NO_NODE, ROOT, Tree
from mcts.workspace import Search


def back_up_proofs(search: Search, node: int, state: State) -> None:
    """A finished game proves its node, and each proof may prove the node above."""
    tree = search.tree
    prove(search, node, state.winner())
    while node != ROOT and tree.proof[node] != UNDECIDED:
        node = tree.parent[node]
        prove(search, node, proof_from_children(tree, node))


def prove(search: Search, node: int, winner: int) -> None:
    if winner != UNDECIDED and search.tree.proof[node] == UNDECIDED:
        search.tree.proof[node] = winner
        search.tree.proven_at[node] = search.iteration()


def proof_from_children(tree: Tree, node: int) -> int:
    """One winning move proves a node. Otherwise every move must be proven."""
    chooser = tree.mover[tree.first_child[node]]
    best, complete = 1 - chooser, True
    for child in tree.children(node):
        if tree.proof[child] == chooser:
            return chooser
        if tree.proof[child] == DRAW:
            best = DRAW
        complete = complete and tree.proof[child] != UNDECIDED
    return best if complete else UNDECIDED


def look_ahead(search: Search, node: int, state: State) -> int:
    """A child that makes its siblings needless, or NO_NODE.

    One-child expansion looks ahead only with `shortcuts`.
    """
    tree, settings = search.tree, search.settings
    if not (settings.expand_all or settings.shortcuts):
        return NO_NODE
    list_moves(search, node, state)
    win = state.winning_move(search.scratch.replies)
    if win != NO_MOVE:
        return tree.child_by(node, win)
    if settings.shortcuts:
        rule_out_blunders(search, node, state)
    all_lose = tree.untried_count[node] == 0
    return tree.first_child[node] if all_lose else NO_NODE


def rule_out_blunders(search: Search, node: int, state: State) -> None:
    """Prove each untried move lost that lets the opponent win at once: only blocks remain."""
    tree, replies = search.tree, search.scratch.replies
    for child in tree.children(node):
        if tree.born[child] == NEVER and loses_at_once(state, tree.move[child], replies):
            tree.add(child, search.iteration())
            prove(search, child, 1 - state.player)
