"""Where variants hook into the phases: one function for each phase.

A selection rule is a function in mcts.selection.terms, and gets what its `Rule` declares.
A script stands in for the dice.
"""

from games.state import UNDECIDED, State, result_of
from mcts.expansion import add_all_children, add_one_child, list_moves
from mcts.rollout import rollout
from mcts.tree import NEVER, NO_NODE, ROOT
from mcts.variants.alphago import mix_with_network
from mcts.variants.chance import add_outcomes
from mcts.variants.forced import forced_child
from mcts.variants.puct import add_root_noise, list_moves_with_priors
from mcts.variants.rave import update_amaf
from mcts.variants.solver import back_up_proofs, look_ahead
from mcts.workspace import Search


def root_hook(search: Search, state: State) -> None:
    """Before the first iteration. It lists the root's moves, and is never compiled."""
    if state.is_chance():
        search.tree.is_chance[ROOT] = True
    elif search.settings.has_priors:
        list_moves_with_priors(search, ROOT, state)
        add_root_noise(search)
    list_moves(search, ROOT, state)
    if search.settings.expand_all or state.is_chance():
        add_all_children(search, ROOT, 0)


def selection_hook(search: Search, state: State) -> tuple[int, State]:
    """Where the descent starts: below a forced move, once that is in the tree."""
    child = forced_child(search, ROOT)
    if child == NO_NODE or search.tree.born[child] == NEVER:
        return ROOT, state
    return child, state.play(search.tree.move[child])


def expansion_hook(search: Search, leaf: int, state: State) -> tuple[int, State]:
    """The node to simulate from, which is a new child or the leaf itself, and its position."""
    child = grow(search, leaf, state) if should_grow(search, leaf) else leaf
    return child, state if child == leaf else state.play(search.tree.move[child])


def should_grow(search: Search, leaf: int) -> bool:
    tree, settings = search.tree, search.settings
    if tree.proof[leaf] != UNDECIDED:
        return False
    if settings.root_only:
        return leaf == ROOT
    # All-children expansion waits for the second visit. Priors are wanted at once.
    return not settings.expand_all or tree.visits[leaf] > 0 or settings.has_priors


def grow(search: Search, leaf: int, state: State) -> int:
    settings = search.settings
    if state.is_chance():
        return add_outcomes(search, leaf, state)
    if settings.has_priors:
        list_moves_with_priors(search, leaf, state)
    child = forced_child(search, leaf)
    if child == NO_NODE and settings.solver:
        child = look_ahead(search, leaf, state)
    if child != NO_NODE:
        search.tree.add(child, search.iteration())
        return child
    child = leaf if settings.has_priors else add_one_child(search, leaf, state)
    if settings.expand_all:
        add_all_children(search, leaf, search.iteration())
    return child


def simulation_hook(search: Search, node: int, state: State) -> float:
    """The result, from a proof, a rollout, a network, or the last two together."""
    if search.tree.proof[node] != UNDECIDED:
        return result_of(search.tree.proof[node])
    mix = search.settings.mix if state.winner() == UNDECIDED else 1.0
    result = rollout(search, state) if mix > 0 else 0.0
    return mix_with_network(search, state, result) if mix < 1 else result


def backpropagation_hook(search: Search, child: int, state: State, result: float) -> None:
    """After N and Q have been updated."""
    if search.settings.counts_amaf:
        if state.winner() == UNDECIDED:
            # Its moves earn credit from this rollout on. Their places make RAVE's trees large.
            list_moves(search, child, state)
        update_amaf(search, child, result)
    if search.settings.solver:
        back_up_proofs(search, child, state)
