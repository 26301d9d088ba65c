"""A tree as it stands, as node objects or as nested JSON."""

import enum
import itertools
import json
import math
from types import SimpleNamespace

import numpy as np
import pytest

from games import InputError, position
from mcts import Settings, search
from recordings import recorder
from recordings.files import builder, read_run
from recordings.files.nodes import read_nodes
from tests.recordings.shapes import SHAPES, Search, counts_of, node


@pytest.mark.parametrize("shape", SHAPES)
def test_the_usual_shapes_need_no_help(shape):
    grown = Search(shape)
    for _ in range(200):
        grown.iterate()
    run = read_nodes(grown.root, **shape.functions)
    assert counts_of(run) == grown.expected()
    assert shape.taken.items() <= run.header.taken.items()
    assert (run.iterations, run.flaws, run.repeats) == (0, [], {})


def test_nodes_that_are_made_anew_at_each_reading():
    trace = search(position("tic-tac-toe"), Settings(iterations=200))
    counts = counts_of(run := read_nodes(trace.tree()))
    assert (len(counts), run.repeats) == (201, {})
    for row in trace.summary()["moves"]:
        assert counts[row["move"],] == (row["visits"], row["reward"])


def test_tables_keyed_by_state():
    tree, visits = {"": "abc", "a": "b"}, {"": 3, "a": 2, "b": 2}
    run = read_nodes(
        "", children=lambda s: list(tree[s]), visits=visits.get, reward=len, move=str.upper
    )
    assert run.moves == [None, "A", "B", "C", "B"]
    assert run.counts_after(0)[0].tolist() == [3, 2, 2, 0, 0]
    assert (run.repeats, run.flaws) == ({4: 2}, [])


def test_cycles_and_shared_nodes_are_repeats():
    shared = node(move="shared")
    root = node(3, children=[node(children=[shared], move="a"), shared])
    shared.children = [root, shared]
    assert read_nodes(root).repeats == {3: 2, 4: 0, 5: 2}


class Way(enum.Enum):
    LEFT = "l"


class Square:
    def __init__(self):
        self.row, self.column = 1, 2


@pytest.mark.parametrize(
    ("move", "read"),
    [
        (np.uint8(3), 3),
        ((np.int64(1), 2), (1, 2)),
        (np.array([1, 2]), (1, 2)),
        (Way.LEFT, "LEFT"),
        (Square(), (1, 2)),
        (("a", 1), "('a', 1)"),
        ("<b>*$x$*</b>", "<b>*$x$*</b>"),
        ("é\x1b[2J\0\ud800\u202e", r"é\x1b[2J\x00\ud800\u202e"),
    ],
)
def test_moves(move, read):
    assert read_nodes(node(children=[node(move=move)])).moves == [None, read]


@pytest.mark.parametrize(
    ("bad", "problem"),
    [
        (node(-3), "has -3 visits"),
        (node(1.5), "has 1.5 visits"),
        (node(10**30), "has 1e+30 visits"),
        (node(10**5000), "has no number of visits"),
        (node("many"), "has no number of visits"),
        (SimpleNamespace(), "has no number of visits"),
        (7, "has no number of visits"),
        (node(wins=math.nan), "has no reward that is a finite number"),
        (node(wins=-math.inf), "has no reward that is a finite number"),
        (node(wins=1e300), "has no reward that is a finite number"),
        (node(wins="much"), "has no reward that is a finite number"),
        (SimpleNamespace(visits=1, wins=0, children=5), "has children that cannot be read"),
        (SimpleNamespace(visits=1, wins=0, children="ab"), "has children that cannot be read"),
    ],
)
@pytest.mark.parametrize("place", [0, 1])
def test_a_bad_node_is_marked(bad, problem, place):
    children = [node()]
    children.insert(place, bad)
    (flaw,) = read_nodes(node(2, children=children)).flaws
    assert flaw.node == 1 + place
    assert flaw.problem.startswith(problem)


def test_a_move_that_fails_on_one_node_marks_it():
    run = read_nodes(node(2, children=[node(by=4), node()]), move=lambda each: each.by)
    assert run.moves == [None, 4, None]
    assert [(flaw.node, "'by'" in flaw.problem) for flaw in run.flaws] == [(2, True)]


def test_counts_that_start_a_hair_above_zero():
    run = read_nodes(node(2.000001, children=[node(1e-9, move=0), node(2.000001, 1, move=1)]))
    assert (run.counts_after(0)[0].tolist(), run.flaws) == ([2, 0, 2], [])


TREE = node(3, children=[node(0), node(3)])


@pytest.mark.parametrize(
    ("root", "functions", "message"),
    [
        (None, {}, "no usual name for its children"),
        ([TREE], {}, "no usual name for its children"),
        (SimpleNamespace(visits=1, children=iter([TREE])), {}, "no usual name for its children"),
        ({"children": [], "\x1b": 1}, {}, r"its visits.* It has: children\.$"),
        ({"n": 1, "children": [{"n": 1, "odd": 1}]}, {}, r"its reward.* It has: n, odd\.$"),
        (node(wins=[1, 0], value=1), {}, "wins holds several numbers, perhaps one for each player"),
        (node(wins={"X": 1, "O": 0}), {}, "wins holds several numbers"),
        (node(np.zeros(7)), {}, "visits holds several numbers"),
        (node(None, children=[node(None)]), {}, "No node's visits can be read from visits"),
        (node(-1, children=[node(-1)]), {}, "No node has a whole number of visits"),
        (node(children=[node(wins=math.nan)]), {}, "No node's reward .* nan is not a finite"),
        (TREE, {"visits": 5}, "visits must be a function"),
        (TREE, {"visits": lambda: 1}, "No node's visits can be read from your function: TypeError"),
        (TREE, {"reward": lambda n: n.visits and n.wns}, "No node's reward .* 'wns'"),
        (TREE, {"children": lambda n: n.kids}, "children failed: AttributeError"),
        (TREE, {"children": lambda n: {}["kids"]}, "No node's children .* KeyError: 'kids'"),
        (TREE, {"move": lambda n: n.by}, "move failed: AttributeError"),
        (0, {"children": lambda n: [[n]], "visits": bool, "reward": bool}, "unhashable"),
    ],
)
def test_what_fails_everywhere_gets_a_message(root, functions, message):
    with pytest.raises(InputError, match=message):
        read_nodes(root, **functions)


@pytest.mark.parametrize("children", [lambda n: [n + 1], lambda n: itertools.count(n + 1)])
def test_an_endless_tree_is_refused(children, monkeypatch):
    for module in (recorder, builder):
        monkeypatch.setattr(module, "MOST_NODES", 1000)
    with pytest.raises(InputError, match="Does it ever end"):
        read_nodes(0, children=children, visits=lambda _: 1, reward=lambda _: 0)


def test_a_very_deep_tree_is_read():
    root = node()
    for _ in range(20_000):
        root = node(children=[root])
    assert read_nodes(root).depth.max() == 20_000


@pytest.mark.parametrize(
    "tree",
    [
        {"N": 3, "children": [{"action": "a", "N": 0}, {"action": "b", "N": 3, "W": 2}]},
        {"n": 3, "children": {"a": {"n": 0}, "b": {"n": "3", "wins": "2.0", "children": None}}},
        {"c": 1.4, "root": {"n": 3, "kids": [["a", {"n": 0}], ["b", {"n": 3, "q": 2}]]}},
    ],
)
def test_nested_json(tree):
    run = read_run(json.dumps(tree, indent=2))
    assert counts_of(run) == {(): (3, None), ("a",): (0, 0), ("b",): (3, 2)}
