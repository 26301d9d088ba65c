"""PUCT, AlphaZero's selection rule: a prior P says which moves deserve exploring."""

import math

import numpy as np

from games.state import State
from mcts.expansion import list_moves
from mcts.tree import ROOT, Tree
from mcts.variants.rule import Rule
from mcts.workspace import NumericSettings, Search

PUCT_RULE = Rule(
    "puct", "PUCT", settings=("final", "priors", "noise"), columns=("prior",), expands_all=True
)
PRIORS = {"uniform": "Uniform", "heuristic": "Heuristic", "network": None}
UNIFORM, HEURISTIC, NETWORK = range(len(PRIORS))


def puct(
    tree: Tree, settings: NumericSettings, child: int, parent_visits: int
) -> tuple[float, float]:
    """Q/N and c·P·√N(parent) / (1 + N). An unvisited child counts as a draw, or a return of 0."""
    visits = tree.visits[child]
    unvisited = 0.0 if settings.one_player else settings.reward_for(0, 0.5)
    mean = tree.reward[child] / visits if visits else unvisited
    sqrt_parent = math.sqrt(max(parent_visits, 1))  # √0 would erase the priors
    return mean, settings.c * tree.prior[child] * sqrt_parent / (1 + visits)


def list_moves_with_priors(search: Search, node: int, state: State) -> None:
    """A node's priors are set once, and add up to 1."""
    tree, priors = search.tree, search.settings.priors
    moves, weights = search.scratch.moves, search.scratch.weights
    if tree.child_count[node]:
        return
    list_moves(search, node, state)
    count = tree.child_count[node]
    if priors == NETWORK:
        search.network.policy(state, moves, count, weights)
    else:
        for i in range(count):
            weights[i] = state.weight(moves[i]) if priors == HEURISTIC else 1.0
    total = 0.0
    for i in range(count):
        total += weights[i]
    for i, child in enumerate(tree.children(node)):
        tree.prior[child] = weights[i] / total


def add_root_noise(search: Search) -> None:
    """Dirichlet noise, with AlphaZero's alpha of about ten over the number of moves."""
    tree, weight, children = search.tree, search.settings.noise, search.tree.children(ROOT)
    if weight:
        noise = search.dice.generator.dirichlet(np.full(len(children), 10 / len(children)))
        for child, share in zip(children, noise, strict=True):
            tree.prior[child] = (1 - weight) * tree.prior[child] + weight * share
