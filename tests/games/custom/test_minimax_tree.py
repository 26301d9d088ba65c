"""Typed trees whose leaves are bare numbers."""

import random

import pytest

from games import InputError, position
from games.custom.outline.lines import DEEPEST, MOST_NODES
from games.records.formats import read_records

EXAM = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]


def nested(node):
    return [nested(child) for child in node.children] or node.value


def read(text):
    return nested(position("tree", text).node)


def names(state):
    return {state.name(move): names(state.play(move)) for move in state.moves()}


@pytest.mark.parametrize(
    "text",
    [
        "A\n  B\n    3\n    12\n    8\n  C\n    2\n    4\n    6\n  D\n    14\n    5\n    2",
        "A\n  B 3 12 8\n  C 2 4 6\n  D 14 5 2",
        "root:\r\n\tB: 3, 12, 8\r\n\tC = 2,4,6\r\n\tD -> 14; 5; 2\r\n",
        "A\n  B\n    3 12 8\n  C\n    2 4 6\n  D\n    [14, 5, 2]",
        "MAX\n  3 12 8\n  2 4 6\n  14 5 2",
        "max\n  min 3 12 8\n  min: 2 4 6\n  MIN (14, 5, 2)",
        "A (MAX)\n├── B (MIN) 3 12 8\n├── MIN C {2,4,6}\n└── D\n    ├── 14\n    ├── 5\n    └── 2",
        "- MAX\n  - MIN\n    - 3\n    - 12\n    - 8\n  - MIN 2 4 6\n  - MIN 14 5 2",
        "S0\n  move 1: 3 12 8\n  move 2:\n    E = 2\n    F: 4\n    G 6\n  3: 14 5 2\nplayers: 2",
        "3 12 8\n2 4 6\n14 5 2",
        "B 3 12 8\nC 2 4 6\nD 14 5 2",
        "3 12 8 / 2 4 6 / 14 5 2",
        "3, 12, 8 | 2, 4, 6 | 14, 5, 2",
        "[[3,12,8],[2,4,6],[14,5,2]]",
        "tree = [\n    [3, 12, 8],\n    [2, 4, 6],\n    [14, 5, 2],\n]",
        "[[3, 12, 8],\n [2, 4, 6],\n [14, 5, 2]]",
        "((3 12 8) (2 4 6) (14 5 2))",
    ],
)
def test_ways_to_type_one_tree(text):
    assert read(text) == EXAM


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("A\n  -3\n  B −1.5 +2 –7\n  0.25\n  C = 1e6", [-3, [-1.5, 2, -7], 0.25, 1e6]),
        ("A\n  B\n    C 1 2\n    3\n  4", [[[1, 2], 3], 4]),
        ("A\n  - -3\n  - 4", [-3, 4]),
        ("A\n  B\n    7", [[7]]),
        ("A\n  MIN 7\n  MIN [8]", [[7], [8]]),
        ("5 -2 ½", [5, -2, 0.5]),
        ("[1, [2, [3, 4]]]", [1, [2, [3, 4]]]),
        ("[[3,12],[2,4]]", [[3, 12], [2, 4]]),
        ("A\n  B (3, 12)\n  C (2, 4, 6)", [[3, 12], [2, 4, 6]]),
        ("M\n  N: 1 2\n  P = 3\n  Q = 4\n  T = 5\n  W: 6 7", [[1, 2], 3, 4, 5, [6, 7]]),
        ("A\n  N = 1\n  O = 2", [1, 2]),
        ("A " + " ".join(map(str, range(100))), [*range(100)]),
    ],
)
def test_shapes_and_numbers(text, tree):
    assert read(text) == tree


def test_siblings_get_different_names():
    state = position("tree", "root\n  5 5 -0.5 5\n  A = 5\n  1 2")
    assert names(state) == {
        "B": {"5": {}, "5 #2": {}, "-0.5": {}, "5 #3": {}},
        "A": {},
        "C": {"1": {}, "2": {}},
    }


def test_the_picture_shows_every_leaf_and_marks_the_node():
    state = position("tree", "root\n  B [1, [-2, 3]]\n  4\n  D = 5")
    inner = state.play(state.parse("B"))
    assert inner.play(inner.moves()[1]).picture_text() == "Leaves\nB: [1, «[−2, 3]»]\n4\nD: 5"


@pytest.mark.parametrize("text", ["(3, 4)", "A\n  B (1, 2)\n  C [0, 4]", "–3\n a 0/0\n b 0/0"])
def test_a_pair_is_still_q_and_n(text):
    assert position("tree", text).players == ("Blue", "Red")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A\n  B 1 2\n  C", "Line 3: 'C' needs a number"),
        ("A\n  B 1 inf", "Line 2: A leaf cannot be 'inf'"),
        ("A\n  1\n  -∞", "Line 3: A leaf cannot be '-inf'"),
        ("A\n  B 1 two", "Line 2: A leaf cannot be 'two'"),
        ("A\n  B 1,5", "Line 2: '1,5' could be one number or more"),
        ("A\n  B [1,000, 2, 3]", "Line 2: '000' is not clearly"),
        ("A\n  1. 3 4\n  2. 5 6", "Line 2: '1.' is not clearly"),
        ("A\n  B - 3 4", "Line 2: The dash .* could be a minus"),
        ("A\n  2\n  - 3", "Line 3: The dash .* a bullet or a minus"),
        ("A\n  B = 3\n    1\n    2", "Line 2: It has lines below it"),
        ("A\n  B 1\n  b 2", "Line 3: Its sibling in line 2"),
        ("A\n  B 1 2\nC 3 4", "Line 3: A tree has one root"),
        ("A\n  MAX 1 2", "Line 2: MIN moves here, not MAX: .* unless the root says MIN"),
        ("MAX\n  MAX 1 2", "Line 2: MIN moves here, not MAX"),
        ("A\n  B 1 2\nresults: 1", "Line 3: Bare numbers make a minimax tree"),
        ("A\n  B 1/2\n  C 3", "Line 3: 'C 3' must read like"),
        ("players: 1\nA\n  B 1 2", "Line 3: 'B 1 2' must read like"),
        ("A\n  B N=5\n  C N=3", "Line 2: 'B N=5' must read like"),
        ("7", "needs a root with leaves"),
        ("[[1, 2], [3]", "never closed"),
        ("[[1, 2], []]", "must pair up"),
        ("[[1, 2), 3]", "must pair up"),
        ("1 " * MOST_NODES, "at most 1,000 nodes"),
        ("[" * (DEEPEST + 2) + "1" + "]" * (DEEPEST + 2), "50 levels"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        position("tree", text)


@pytest.mark.parametrize(
    "original",
    [
        "A\n  B 3 12 8\n  C\n    D = -2\n    [4, [5, 6]]",
        "players: 1\nS\n  A r=2 3/1\n  B\nresults: 2 1",
    ],
)
def test_mangled_trees_are_read_or_refused_in_one_line(original):
    rng, count = random.Random(0), 0
    for _ in range(2000):
        text = list(original)
        for _ in range(rng.randint(1, 3)):
            text[rng.randrange(len(text))] = rng.choice(["", *" \t\n/,.:=-[])½019Axe\0"])
        try:
            state = position("tree", "".join(text))
            count += bool(state.moves() and state.picture_text() is not None)
        except InputError as error:
            assert "\n" not in str(error)
    assert 0 < count < 2000


@pytest.mark.parametrize(
    "text", ["A\n  B 3 12\n  C 2 4", "B 3 12\nC 2 4", "[[3, 12], [2, 4]]", "players: 1\nS0\n  S1"]
)
def test_a_file_is_told_by_its_content(text):
    assert [record.game for record in read_records(text)] == ["tree"]


@pytest.mark.parametrize("text", ["4 4 3 5", "4 4\n3 5\n"])
def test_a_list_of_moves_is_no_tree(text):
    with pytest.raises(InputError, match="choose its game"):
        read_records(text)
