import pytest

from explainer.link import Link
from explainer.link.wording import DECLARED, setting_in_words, side_titles


@pytest.mark.parametrize(
    ("query", "titles"),
    [
        ("b.c=0.2", ["c = 1.414", "c = 0.2"]),
        ("selection=flat&b.selection=ucb1", ["Flat Monte Carlo", "UCT"]),
        ("b.algorithm=alpha-beta", ["MCTS", "Alpha-beta"]),
        ("b.rollout=decisive", ["Random rollouts", "Decisive rollouts"]),
        ("b.solver=on&b.seed=2", ["Solver: off, Random seed: 0", "Solver: on, Random seed: 2"]),
        ("b.cutoff=4", ["Rollouts to the end", "Rollouts stop at move 4"]),
        ("b.network=shipped", ["Neural network: None", "Neural network: Ready-trained"]),
        ("b.changes=9:c:0", ["No change during the search", "c = 0 from iteration 9"]),
    ],
)
def test_compared_searches_are_titled_in_words(query, titles):
    assert side_titles(Link.from_url(query)) == titles


@pytest.mark.parametrize("name", DECLARED)
def test_every_setting_has_words(name):
    words = setting_in_words(name, Link().text(name))
    assert words[0].isalnum() and "_" not in words
