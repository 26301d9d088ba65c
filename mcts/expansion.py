"""How the tree grows: by one child, or by all of a node's children at once."""

from games.state import State
from mcts.tree import NEVER, Tree
from mcts.workspace import NODES, Search


def add_one_child(search: Search, node: int, state: State) -> int:
    """Turn one of the node's untried moves into a child: a random one, or the first."""
    tree, untried, count = search.tree, search.scratch.untried, 0
    list_moves(search, node, state)
    for child in tree.children(node):
        untried[count] = tree.move[child]
        count += tree.born[child] == NEVER  # a branch here would often be guessed wrong
    move = untried[0] if search.settings.first_untried else search.dice.choose(untried, count)
    child = tree.child_by(node, move)
    tree.add(child, search.iteration())
    return child


def add_all_children(search: Search, node: int, iteration: int) -> None:
    for child in search.tree.children(node):
        search.tree.add(child, iteration)


def list_moves(search: Search, node: int, state: State) -> None:
    """Give the node's legal moves their places in the tree, unless they have them already."""
    if search.tree.child_count[node] == 0:
        moves = search.scratch.moves
        count = state.legal_moves(moves)
        search.tree.reserve_places(node, search.used[NODES], moves, count, state.player)
        search.used[NODES] += count
        if search.settings.is_planning:
            for child in search.tree.children(node):
                note_step(search.tree, child, state, search.tree.move[child])


def note_step(tree: Tree, child: int, before: State, move: int) -> None:
    """The move's reward, its probability if it is an outcome, and whether chance moves next."""
    tree.step_reward[child] = before.step_reward(move)
    tree.probability[child] = before.probability(move) if before.is_chance() else 0.0
    tree.is_chance[child] = before.play(move).is_chance()
