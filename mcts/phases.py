"""Monte Carlo Tree Search: one loop over four phases."""

from games.state import UNDECIDED, State, result_of
from mcts.expansion import grow, settle, should_grow
from mcts.rollout import estimate
from mcts.runner.recording import can_go_on, record
from mcts.runner.workspace import RAVE, Search
from mcts.selection import best_child, can_descend
from mcts.tree import NO_NODE, ROOT
from mcts.variants.rave import update_amaf
from mcts.variants.solver import back_up_proofs


def run(search: Search, root: State, budget: int) -> None:
    while can_go_on(search, budget):
        leaf, state = select(search, root)
        child, state = expand(search, leaf, state)
        length, result = simulate(search, child, state)
        backpropagate(search, child, length, result)
        record(search, leaf, child, length, result)


def select(search: Search, state: State) -> tuple[int, State]:
    """Follow the best scores down to a node that has an untried move or ends the game."""
    node = ROOT
    while can_descend(search, node):
        node = best_child(search, node)
        state = state.play(search.tree.move[node])
    return node, state


def expand(search: Search, leaf: int, state: State) -> tuple[int, State]:
    """Grow the tree at the leaf, and return the node to simulate from."""
    child = grow(search, leaf, state) if should_grow(search, leaf, state) else leaf
    if child != leaf:
        state = state.play(search.tree.move[child])
    settle(search, child, state)
    return child, state


def simulate(search: Search, node: int, state: State) -> tuple[int, float]:
    """Play on to the end. Return the number of moves and the first player's score."""
    proof = search.tree.proof[node]
    return estimate(search, state) if proof == UNDECIDED else (0, result_of(proof))


def backpropagate(search: Search, child: int, length: int, result: float) -> None:
    """Count the visit in each node up to the root, with the reward of whoever moved into it."""
    tree, node = search.tree, child
    while node != NO_NODE:
        tree.visits[node] += 1
        tree.reward[node] += search.rules.reward_for(tree.mover[node], result)
        node = tree.parent[node]
    if search.rules.selection == RAVE:
        update_amaf(search, child, length, result)
    if search.rules.solver:
        back_up_proofs(search, child)
