"""How the tree grows: by one child, or by all at once."""

from games.state import UNDECIDED, State
from mcts.runner.workspace import FLAT, HEURISTIC_PRIORS, NETWORK_PRIORS, NODES, PUCT, RAVE, Search
from mcts.selection import forced_child
from mcts.tree import NEVER, NO_NODE, ROOT
from mcts.variants.solver import prove_if_over, rule_out_blunders, winning_child


def should_grow(search: Search, leaf: int, state: State) -> bool:
    tree, rules = search.tree, search.rules
    if tree.proof[leaf] != UNDECIDED or state.winner() != UNDECIDED:
        return False
    if rules.selection == FLAT:
        return leaf == ROOT
    # All-children expansion waits for the second visit. PUCT wants its priors at once.
    return not rules.expand_all or tree.visits[leaf] > 0 or rules.selection == PUCT


def grow(search: Search, leaf: int, state: State) -> int:
    """Add to the leaf's children, and return the node to simulate from."""
    tree, rules = search.tree, search.rules
    list_moves(search, leaf, state)
    child = forced_child(search, leaf)
    if child == NO_NODE and rules.solver:
        child = winning_child(search, leaf, state)  # its siblings are then needless
    if child == NO_NODE:
        if rules.shortcuts:
            rule_out_blunders(search, leaf, state)
        if rules.selection == PUCT and tree.untried[leaf]:
            add_all(search, leaf, search.iteration())
            return leaf
        child = untried_child(search, leaf)
        if rules.expand_all:
            add_all(search, leaf, search.iteration())
    tree.add(child, search.iteration())
    return child


def settle(search: Search, node: int, state: State) -> None:
    """Note what the solver and RAVE must know of the node that simulation starts from."""
    if search.rules.solver:
        prove_if_over(search, node, state)
    if search.rules.selection == RAVE and state.winner() == UNDECIDED:
        list_moves(search, node, state)  # its moves earn AMAF credit from this rollout on


def untried_child(search: Search, node: int) -> int:
    tree, rules, count = search.tree, search.rules, 0
    for child in tree.children(node):
        search.moves[count] = tree.move[child]
        count += tree.born[child] == NEVER
    if count == 0:  # the solver has just ruled out every move
        return tree.first_child[node]
    if rules.first_tie and not rules.scripted:
        return tree.child_by(node, search.moves[0])
    return tree.child_by(node, search.dice.choose(search.moves, count))


def add_all(search: Search, node: int, iteration: int) -> None:
    for child in search.tree.children(node):
        search.tree.add(child, iteration)


def list_moves(search: Search, node: int, state: State) -> None:
    """Give the node's moves their places in the tree, once."""
    if search.tree.child_count[node] == 0:
        count = state.legal_moves(search.moves)
        search.tree.place(node, search.used[NODES], search.moves, count, state.player)
        search.used[NODES] += count
        if search.rules.selection == PUCT:
            set_priors(search, node, state, count)


def set_priors(search: Search, node: int, state: State, count: int) -> None:
    rules, weights = search.rules, search.weights
    if rules.priors == NETWORK_PRIORS:
        search.network.policy(state, search.moves, count, weights)
    else:
        for i in range(count):
            weights[i] = state.weight(search.moves[i]) if rules.priors == HEURISTIC_PRIORS else 1.0
    total = 0.0
    for i in range(count):
        total += weights[i]
    for i in range(count):
        search.tree.prior[search.tree.first_child[node] + i] = weights[i] / total
