import pytest

from explainer.link import Link
from explainer.player.cache import cached_trace


def depth(link):
    trace = cached_trace(link)
    return max(len(trace.nodes.path_to(node)) - 1 for node in trace.log.child)


def headings(page):
    return [each.value for each in page.app.subheader]


def test_it_opens_on_a_deep_tree_beside_a_shallow_one(visit):
    page = visit("compare")
    assert page.message["view"].items() >= {"at": "5000", "answer": "true", "view": "tree"}.items()
    assert page.message["titles"] == ["c = 0.2", "c = 2"]
    deep, shallow = map(depth, Link.read(page.message["link"]).sides())
    assert deep >= 3 * shallow
    assert headings(page) == [
        f"The two searches first differ at iteration {page.message['parting']}"
    ]


@pytest.mark.parametrize(
    ("query", "heading"),
    [
        ("b.algorithm=minimax", "MCTS and minimax take different kinds of step"),
        ("algorithm=minimax&b.algorithm=alpha-beta", "The two searches first differ at leaf 3"),
        (
            "b.iterations=20",
            "The two searches are the same for the 20 iterations that both have run",
        ),
    ],
)
def test_the_heading_says_how_far_the_searches_agree(visit, query, heading):
    assert headings(visit(f"compare?position=X...O...X&iterations=40&{query}")) == [heading]


def test_a_link_to_one_search_is_compared_with_a_small_c(visit):
    assert visit("compare?iterations=20").message["link"]["b.c"] == "0.2"
