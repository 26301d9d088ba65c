"""Two searches side by side: each has its own settings, and a heading that says so."""

import pytest

from explainer.comparison import comparison
from explainer.link import Link
from explainer.link.wording import setting_in_words, side_titles
from explainer.searches import trace_of


def lines_of(trace):
    tree = trace.nodes
    return [[tree.move[node] for node in tree.path_to(child)] for child in trace.log.child]


def test_a_change_from_here_on_leaves_bs_own_c_alone():
    link = Link.from_url("c=0.2&b.c=2&at=30&keep=true").tuned("c", 0.5)
    assert [side.settings.at(30).c for side in link.sides()] == [0.5, 2]
    assert side_titles(link) == ["c = 0.2, then c = 0.5 from iteration 30", "c = 2"]


def test_b_follows_a_change_to_a_setting_that_it_shares():
    link = Link.from_url("b.rollout=decisive&at=30&keep=true").tuned("c", 0.5)
    assert [side.settings.at(30).c for side in link.sides()] == [0.5, 0.5]
    assert side_titles(link) == ["Random rollouts", "Decisive rollouts"]


@pytest.mark.parametrize(
    ("query", "titles"),
    [
        ("b.algorithm=minimax&b.c=2", ["MCTS, c = 1.414", "Minimax"]),
        ("algorithm=alpha-beta&b.c=2", ["Alpha-beta", "Alpha-beta"]),
        ("b.selection=rave&b.rave_k=5", ["UCT", "RAVE, RAVE's k: 5"]),
        (
            "changes=9:c:0&b.changes=&b.c=2",
            ["c = 1.414, then c = 0 from iteration 9", "No change during the search, c = 2"],
        ),
    ],
)
def test_a_heading_names_only_settings_that_its_search_heeds(query, titles):
    assert side_titles(Link.from_url(query)) == titles


@pytest.mark.parametrize(
    ("query", "parting"),
    [
        ("b.c=0.2", 9),
        ("b.iterations=20", None),
        ("algorithm=minimax&b.seed=5", None),
        ("algorithm=minimax&b.algorithm=alpha-beta", 3),
        ("algorithm=minimax&b.order=best", 1),
        ("b.algorithm=minimax", "not comparable"),
    ],
)
def test_searches_part_where_their_steps_first_differ(query, parting):
    link = Link.from_url(f"position=X...O...X&iterations=40&{query}")
    traces = [trace_of(side) for side in link.sides()]
    assert comparison(link, traces).get("parting", "not comparable") == parting
    if isinstance(parting, int):
        one, other = (lines_of(trace)[:parting] for trace in traces)
        assert one[:-1] == other[:-1] and one[-1] != other[-1]


def test_a_network_trained_in_class_is_named_in_words():
    words = setting_in_words("network", "trained-0123456789abcdef")
    assert words == "Neural network: Trained in class (cdef)"
