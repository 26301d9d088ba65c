"""Searches that release 7184d4e saved from typed trees which are read differently now."""

from pathlib import Path
from urllib.parse import urlencode

import pytest

from explainer.lessons.file import read_lesson
from explainer.link import Link
from explainer.link.saved import read_search, write_search
from explainer.searches import trace_of
from games.support.validation import InputError

GOLDEN = Path(__file__).parent / "golden" / "trees"
COUNTS = {  # N and Q of the root's moves, as the release gave them
    "chance-as-min": [(3, 30), (3, 18)],
    "chance-as-prior": [(14, 130), (1, 3)],
    "chance-with-counts": [(14, 8), (6, 2)],
    "deep-priors": [(8, 5), (12, 8)],
    "dice": [(2, 2.9), (1, 0.1)],
    "min-with-counts": [(14, 8), (6, 2)],
    "note": [(2, 15), (2, 9), (1, 2)],
    "pairs": [(13, 6), (9, 4)],
    "percent-as-leaf": [(1, 20), (1, 30)],
    "square-pairs": [(12, 3), (8, 4)],
    "title": [(4, 21)],
}


def counts(trace):
    return [(move["visits"], move["reward"]) for move in trace.summary()["moves"]]


@pytest.mark.parametrize("name", COUNTS)
def test_it_opens_whole_with_a_link_that_repeats_it(name):
    link, trace = read_search((GOLDEN / f"{name}.mcts").read_bytes())
    assert counts(trace) == counts(trace_of(link)) == COUNTS[name]
    assert read_search(write_search(link, trace))[0] == link


@pytest.mark.parametrize(
    ("name", "tree"),
    [
        ("min-with-counts", "MIN 3/8\n  A 4/5\n  B 1/3"),
        ("chance-with-counts", "root 3/8\n  A (chance) 4/5\n    D 1/2\n    E 0/2\n  B 1/3"),
    ],
)
def test_an_old_lesson_keeps_its_search(name, tree):
    link = urlencode({"game": "tree", "position": tree, "iterations": 12})
    [stop] = read_lesson(f"mcts-explainer lesson 1\nstop:\nlink: {link}\ncaption: Look.").stops
    assert counts(trace_of(stop.link)) == COUNTS[name]


def test_an_old_lessons_minimax_nodes_keep_the_role_of_their_depth():
    link = urlencode({"game": "tree", "position": "A\n  dice 4 10 16\n  B (coin flip) 5 6"})
    [stop] = read_lesson(f"mcts-explainer lesson 1\nstop:\nlink: {link}\ncaption: Look.").stops
    summary = trace_of(stop.link).summary()
    assert (summary["best_move"], summary["value"]) == ("B (coin flip)", 5)


def test_a_capital_p_below_the_root_is_a_prior_only_for_puct():
    tree = "root 3/8\n  A 4/5\n    D P=0.9 1/2\n    E P=0.1 0/2\n  B 1/3"
    params = {"game": "tree", "position": tree, "iterations": 12}
    assert counts(trace_of(Link.read(params | {"selection": "puct"}))) == COUNTS["deep-priors"]
    with pytest.raises(InputError, match="Line 3: p could be an outcome's probability"):
        Link.read(params)
