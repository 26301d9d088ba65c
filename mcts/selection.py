"""Which child to follow: each rule's score is exploitation plus exploration."""

import math

from games.state import NO_MOVE, UNDECIDED, Floats
from mcts.runner.workspace import FLAT, PUCT, RAVE, UCB1, Rules, Search
from mcts.tree import NEVER, NO_NODE, ROOT, Tree


def ucb1(reward: float, visits: int, log_parent: float, c: float) -> tuple[float, float]:
    """Q/N and c·√(ln N(parent) / N). An unvisited child comes before all others."""
    n = max(visits, 1)
    mean, bonus = reward / n, c * math.sqrt(log_parent / n)
    return mean, bonus if visits else math.inf


def rave_beta(parent_visits: int, k: float) -> float:
    """How far RAVE still trusts the all-moves-as-first mean (Gelly and Silver 2011)."""
    return math.sqrt(k / (3 * parent_visits + k))


def shared_terms(tree: Tree, rules: Rules, node: int) -> tuple[float, float]:
    """What all the node's children share: the parent's part of the bonus, and RAVE's β."""
    # At least 1: ln 0 is undefined, and √0 would erase PUCT's priors.
    if rules.selection == PUCT:
        return math.sqrt(max(tree.visits[node], 1)), 0.0
    beta = rave_beta(tree.visits[node], rules.rave_k) if rules.selection == RAVE else 0.0
    return math.log(max(tree.visits[ROOT if rules.root_logarithm else node], 1)), beta


def terms(tree: Tree, rules: Rules, child: int, parent: float, beta: float) -> tuple[float, float]:
    """The child's exploitation and exploration terms."""
    reward, visits = tree.reward[child], tree.visits[child]
    if rules.selection == PUCT:  # an unvisited child counts as a draw
        mean = reward / visits if visits else rules.reward_for(0, 0.5)
        return mean, rules.c * tree.prior[child] * parent / (1 + visits)
    if rules.selection == FLAT:  # the moves take turns
        return 0.0, -float(visits)
    mean, bonus = ucb1(reward, visits, parent, rules.c)
    if rules.selection == RAVE and tree.amaf_visits[child]:
        mean = (1 - beta) * mean + beta * (tree.amaf_reward[child] / tree.amaf_visits[child])
    return mean, bonus


def forced_child(search: Search, node: int) -> int:
    """The root move that a "what if" insists on, or NO_NODE."""
    if node != ROOT or search.rules.force == NO_MOVE:
        return NO_NODE
    return search.tree.child_by(ROOT, search.rules.force)


def can_descend(search: Search, node: int) -> bool:
    tree, forced = search.tree, forced_child(search, node)
    if forced != NO_NODE:
        return tree.born[forced] != NEVER
    return tree.fully_expanded(node) and tree.proof[node] == UNDECIDED


def best_child(search: Search, node: int) -> int:
    """The child with the highest score. Ties are broken at random, or go to the first."""
    tree, scores, forced = search.tree, search.weights, forced_child(search, node)
    if forced != NO_NODE:
        return forced
    score_children(tree, search.rules, node, scores)
    best, tied, count = -math.inf, search.moves, 0
    for i in range(tree.child_count[node]):  # without branches, which could not be predicted
        count = 0 if scores[i] > best else count
        best = max(best, scores[i])
        tied[count] = tree.first_child[node] + i
        count += scores[i] == best
    return tied[0 if count == 1 or search.rules.first_tie else search.dice.below(count)]


def score_children(tree: Tree, rules: Rules, node: int, scores: Floats) -> None:
    children, (parent, beta) = tree.children(node), shared_terms(tree, rules, node)
    if rules.selection == UCB1:  # the usual case gets a loop of its own, for speed
        for i, child in enumerate(children):
            mean, bonus = ucb1(tree.reward[child], tree.visits[child], parent, rules.c)
            scores[i] = mean + bonus
    else:
        for i, child in enumerate(children):
            mean, bonus = terms(tree, rules, child, parent, beta)
            scores[i] = mean + bonus
    if rules.solver:
        for i, child in enumerate(children):
            if tree.proof[child] != UNDECIDED:
                scores[i] = -math.inf  # nothing is left to learn there
