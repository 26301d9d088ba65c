import math

import pytest

from games import position
from mcts import Settings, search
from mcts.selection import RULES


@pytest.mark.parametrize("solver", [False, True])
@pytest.mark.parametrize("rule", RULES)
def test_selection_takes_the_child_whose_terms_score_highest(rule, solver):
    settings = Settings(iterations=60, selection=rule, solver=solver)
    trace, choices = search(position("tic-tac-toe", "XX..O...."), settings), 0
    for iteration in range(1, trace.iterations + 1):
        selection = trace.event(iteration, "selection")
        node = trace.tree(selection)
        for move in selection.path:
            scores = {name: child.terms.score for name, child in node.children.items()}
            assert scores[move] == max(scores.values())
            node, choices = node.children[move], choices + 1
    assert choices


def test_a_proven_child_keeps_its_mean_and_scores_lowest():
    root = search(position("tic-tac-toe", "XX..O...."), Settings(iterations=40, solver=True)).tree()
    proven = [child for child in root.children.values() if child.proven]
    assert proven
    for child in proven:
        assert child.terms == (child.reward / child.visits, -math.inf)


def test_flat_monte_carlo_selects_by_visits_alone():
    root = search(position("tic-tac-toe"), Settings(iterations=27, selection="flat")).tree()
    assert {child.terms for child in root.children.values()} == {(0, -3)}
