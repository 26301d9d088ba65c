"""Trees as slides, terminals and exam papers write them."""

import pytest

from games import InputError, position
from mcts import Settings, search


def shape(state):
    return {
        state.name(child.move): (child.reward, child.visits, shape(state.play(child.move)))
        for child in state.node.children
    }


@pytest.mark.parametrize(
    "fronts",
    [
        ("  |- ", "  |  |- ", "  |- "),
        ("├── ", "│   └── ", "└── "),
        ("│\n├─┬ ", "│ ╰─ ", "│\n└── "),
        ("┣━", "┃ ┗━", "┗━"),
        ("├─► ", "│\xa0\xa0└─► ", "└─► "),
        ("|-- ", "|   `-- ", "`-- "),
        ("+--", "|  \\--", "+--"),
        ("+- ", "|  +- ", "\\- "),
        ("|__ ", "    |__ ", "|__ "),
        ("| ", "| | ", "| "),
        ("-> ", "   -> ", "-> "),
        ("↳ ", "  ↳ ", "↳ "),
        ("- ", "  - ", "- "),
        ("- ", "-- ", "- "),
        ("- ", "- - ", "- "),
        ("* ", "** ", "* "),
        ("> ", "> > ", "> "),
        (".. ", ".... ", ".. "),
        ("\t|- ", "\t|\t|- ", "\t|- "),
    ],
)
def test_ways_to_draw_one_tree(fronts):
    state = position("tree", "root 6/12\n{}A 4/6\n{}D 1/2\n{}B 1/3".format(*fronts))
    assert shape(state) == {"A": (4, 6, {"D": (1, 2, {})}), "B": (1, 3, {})}


@pytest.mark.parametrize(
    "line",
    [
        *("A W=60 N=79", "A: w = 60, n = 79", "A (N=79, W=60)", "A [wins: 60 | visits: 79]"),
        *("A Q=60 N=79", "A N=79 W=60 Q=0.76", "A t=60 n=79", "A 60 wins, 79 visits"),
        *("A (60, 79)", "A(60,79)", "A [60; 79]", "A [60/79]", "A - 60/79", "A → 60 of 79"),
        *("A 60./79", "A W=60/N=79", "W=60 N=79", "(60, 79)", "└── 60/79"),
    ],
)
def test_ways_to_give_the_numbers(line):
    assert shape(position("tree", f"root 19/79\n  {line}")) == {"A": (60, 79, {})}


@pytest.mark.parametrize("line", ["B 1 ½/4", "B 1½/4", "B 1 1/2/4", "B W=1 ½ N=4", "B (1,5; 4)"])
def test_a_mixed_number(line):
    assert shape(position("tree", f"root 4.5/8\n  A 2/3\n  {line}"))["B"] == (1.5, 4, {})


@pytest.mark.parametrize("line", ["A –2/3", "A −2/3", "–2/3", "- -2/3", "A (-2, 3)", "A W=–2 N=3"])
def test_any_dash_is_a_minus(line):
    state = position("tree", f"root 2/3\n  {line}\nrewards: signed")
    assert shape(state) == {"A": (0.5, 3, {})}


@pytest.mark.parametrize("name", ["+1", "-x", "→", "← left", "#2", "e8=Q", "N", "take 2", "O-O"])
def test_a_name_is_not_taken_for_a_drawing_or_a_number(name):
    assert [*shape(position("tree", f"root 2/4\n  A 1/2\n  {name} 1/2"))] == ["A", name]


@pytest.mark.parametrize(
    "lines",
    [
        ("A P=0.9 4/5", "B P=0.1 1/3"),
        ("A 4/5 (p = 0,9)", "B (1/3, prior: 10%)"),
        ("A (W=4, N=5, P=.9)", "B P=0.1, 1/3"),
    ],
)
def test_puct_uses_typed_priors(lines):
    state = position("tree", "root 3/8\n  {}\n  {}".format(*lines))
    root = search(state, Settings(selection="puct", c=1, iterations=1)).cursor().tree
    scores = {name: child.terms.score for name, child in root.children.items()}
    assert scores == pytest.approx({"A": 4 / 5 + 0.9 * 8**0.5 / 6, "B": 1 / 3 + 0.1 * 8**0.5 / 4})


@pytest.mark.parametrize(
    ("root", "counts"),
    [("S0 -/50", (26, 50)), ("S0 N=50", (26, 50)), ("S0", (26, 50)), ("?/52", (27, 52))],
)
def test_the_roots_q_is_worked_out(root, counts):
    node = position("tree", f"{root}\n  S1 10/15\n  S2 4/15\n  S3 10/20").node
    assert (node.reward, node.visits) == counts


def test_a_heading_is_not_taken_for_a_root():
    with pytest.raises(InputError, match="needs a root"):
        position("tree", "Our search\n  root 1/2\n    A 1/2")


def test_a_fresh_leaf_is_rolled_out_if_expansion_adds_all_children():
    state = position("tree", "root 1/2\n  A 1/2\n    new 0/0")
    root = search(state, Settings(expansion="all", iterations=1)).tree()
    leaf = root.children["A"].children["new"]
    assert (leaf.visits, leaf.children) == (1, {})


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("|- A 4/6\n|-- D 1/2", "Line 3: The indent"),
        ("  A 4/6   B 1/3", "Line 2: The name"),
        ("  A 4/6\n  → → D 1/2", "Line 3: The drawing"),
        ("  A Q=0.5 N=6", "Line 2: Q could be a total or a mean"),
        ("  A 0.9 4/6", "Line 2: '0.9' is none of"),
        ("  A UCB=1.2 4/6", "Line 2: 'UCB=1.2' is none of"),
        ("  A N=6", "Line 2: .* must read like"),
        ("  A -/6", "Line 2: .* must read like"),
        ("  A W=4 N=6 3/6", "Line 2: .* must read like"),
        ("  1 ½/4", "Line 2: .* could be a name"),
        ("  A - 2/3\nrewards: signed", "Line 2: .* could be a minus"),
        ("  A P=0.9 4/6\n  B 1/3", "Line 3: Its siblings have priors"),
        ("  A P=0.9 4/6\n  B P=0.3 1/3", "Line 1: .* add up to 1.2"),
        ("  A P=9 4/6", "Line 2: P cannot be"),
    ],
)
def test_what_could_be_misread_is_refused(lines, message):
    with pytest.raises(InputError, match=message):
        position("tree", f"root 6/12\n{lines}")
