import pytest

from games import position
from mcts import Settings, search
from mcts.selection import RULES, terms


def test_a_rule_without_terms_is_an_error_and_not_ucb1():
    trace = search(position("tic-tac-toe"), Settings(iterations=20))
    unknown = trace.numeric_settings(1)._replace(rule=len(RULES))
    with pytest.raises(ValueError, match="rule has no terms"):
        terms(trace.nodes, unknown, 1, 20, 3.0)


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_a_rule_gets_the_columns_that_it_declares_and_no_others(rule):
    tree = search(position("tic-tac-toe"), Settings(iterations=20, selection=rule.id)).nodes
    optional = ("prior", "amaf_visits", "amaf_reward")
    assert {name for name in optional if len(getattr(tree, name))} == set(rule.columns)


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_can_score_an_unvisited_child(rule):
    settings = Settings(iterations=20, selection=rule, expansion="all")
    assert search(position("tic-tac-toe"), settings).tree().visits == 20
