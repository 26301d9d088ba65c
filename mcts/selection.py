"""Which child to follow: the one whose score, exploitation plus exploration, is the highest."""

import math

from games.state import UNDECIDED
from mcts.tree import ROOT, Tree
from mcts.variants.flat import FLAT_RULE, flat
from mcts.variants.puct import PUCT_RULE, puct
from mcts.variants.rave import RAVE_RULE, rave
from mcts.variants.rule import Rule
from mcts.workspace import PLUG_IN, NumericSettings, Search

UCB1_RULE = Rule("ucb1", "UCT", settings=("expansion", "logarithm", "final"))
RULES = {rule.id: rule for rule in (UCB1_RULE, RAVE_RULE, PUCT_RULE, FLAT_RULE)}
UCB1, RAVE, PUCT, FLAT = range(len(RULES))  # compiled code knows a rule by its number


def ucb1(reward: float, visits: int, log_parent: float, c: float) -> tuple[float, float]:
    """Q/N and c·√(ln N(parent) / N). An unvisited child comes before all others."""
    if visits == 0:
        return 0.0, math.inf
    return reward / visits, c * math.sqrt(log_parent / visits)


def best_child(search: Search, node: int) -> int:
    """The child with the highest score. A tie is broken at random, or goes to the first.

    The node is no leaf, so all its moves have been tried.
    """
    tree, settings = search.tree, search.settings
    if settings.rule == PLUG_IN:
        return search.plug_ins.child_by_formula(search, node)
    scores, tied = search.scratch.scores, search.scratch.tied
    children, (parent_visits, log_parent) = tree.children(node), shared_terms(tree, settings, node)
    for i, child in enumerate(children):
        exploitation, exploration = terms(tree, settings, child, parent_visits, log_parent)
        is_open = tree.proof[child] == UNDECIDED  # the solver's proven children are skipped
        scores[i] = exploitation + exploration if is_open else -math.inf
    best, count = -math.inf, 0
    for i in range(len(children)):  # apart, so that the loop above can score four at once
        best = scores[i] if scores[i] > best else best
    for i, child in enumerate(children):
        if scores[i] == best:
            tied[count] = child
            count += 1
    return tied[0 if count == 1 or settings.first_tie else search.dice.below(count)]


def shared_terms(tree: Tree, settings: NumericSettings, node: int) -> tuple[int, float]:
    """N(parent) and its logarithm, which are the same for all the node's children.

    A table of logarithms would save at most 5% of the search's time.
    """
    counted = tree.visits[ROOT if settings.root_logarithm else node]
    return tree.visits[node], math.log(max(counted, 1))


def terms(
    tree: Tree, settings: NumericSettings, child: int, parent_visits: int, log_parent: float
) -> tuple[float, float]:
    """The child's exploitation and exploration terms, by the search's selection rule."""
    reward, visits = tree.reward[child], tree.visits[child]
    if settings.rule == UCB1:
        return ucb1(reward, visits, log_parent, settings.c)
    if settings.rule == RAVE:
        mean, bonus = ucb1(reward, visits, log_parent, settings.c)
        return rave(tree, settings, child, parent_visits, mean), bonus
    if settings.rule == PUCT:
        return puct(tree, settings, child, parent_visits)
    if settings.rule == FLAT:
        return flat(visits)
    raise ValueError("The selection rule has no terms: add it to mcts.selection.terms.")
