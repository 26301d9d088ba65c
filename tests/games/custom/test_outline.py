import random

import pytest

from games import InputError, position
from games.custom.outline import GAME, SLIDE
from games.custom.outline.lines import DEEPEST, MOST_NODES


def shape(state):
    return [
        (state.name(c.move), c.reward, c.visits, c.untried, shape(state.play(c.move)))
        for c in state.node.children
    ]


@pytest.mark.parametrize(
    "text",
    [
        "",
        SLIDE.replace("  ", "\t"),
        SLIDE.replace("  ", "\xa0\xa0"),
        "\ufeff" + SLIDE.replace("\n", " \r\n\r\n"),
        "    " + SLIDE.replace("\n", "\r    "),
        "37/100\n 60/79\n 1/10\n 2/11",
        "- Root: 37 / 100\n  - A (60/79)\n  * B = 1,0/10\n  • C\t2.0/11\n",
        "rewards: signed\nroot −26/100\n  A +41/79\n  B -8/10\n  C -7/11",
    ],
)
def test_ways_to_type_one_tree(text):
    state = position("tree", text)
    assert (state.node.reward, state.node.visits) == (37, 100)
    assert shape(state) == [
        ("A", 60, 79, False, []),
        ("B", 1, 10, False, []),
        ("C", 2, 11, False, []),
    ]
    assert GAME.line(GAME.line(text).text()).state == state


def test_nesting_fractions_and_untried_moves():
    state = position(
        "tree", "r 2/5\n\tgo left 1,5/3\n\t\tA ½/1\n\t\tuntried\n\t2 1½/2\n\tA untried"
    )
    assert shape(state) == [
        ("go left", 1.5, 3, False, [("A", 0.5, 1, False, []), ("B", 0, 0, True, [])]),
        ("2", 1.5, 2, False, []),
        ("A", 0, 0, True, []),
    ]


@pytest.mark.parametrize("typed", ["1 0 0,5", "1, 0, 0.5", "1;0;½", "Win loss draw", "1,0,1/2"])
def test_results(typed):
    assert position("tree", f"root 0/0\nResults: {typed}").results == (1, 0, 0.5)


def test_signed_results():
    assert position("tree", "0/0\nresults: +1 -1 0\nrewards: signed").results == (1, 0, 0.5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("r 1/2\n\n  A", "Line 3: 'A' must read like"),
        ("r 1/2\n  A 1/1 B", "Line 2: .* must read like"),
        ("r 1/2\nA 1/1", "Line 2: A tree has one root"),
        ("r 1/2\n    A 0/1\n  B 1/1", "Line 3: The indent"),
        ("r 1/2\n\tA 0/1\n    B 1/1", "Line 3: The indent"),
        ("r 1/2\n  A 0/1\n  a 1/1", "Line 3: Its sibling in line 2"),
        ("r 1/2\n  A 3/2", "Line 2: Q = 3 must be from 0 to N = 2"),
        ("r -1/2", "Line 1: .*rewards: signed"),
        ("r 1/2\n  A 1/3", "Line 1: N = 2 is less than"),
        (SLIDE.replace("37", "63"), "Line 1: Q = 63 does not fit its children: it must be 37"),
        ("r 1/2,5", "Line 1: N cannot be"),
        ("r 1,500/2000", "Line 1: Q = 1,500 is ambiguous"),
        ("r 1/2\n  A untried\n    B 0/0", "Line 3: The untried move in line 2"),
        ("r untried", "Line 1: The root cannot"),
        ("r 1/2\n  " + "A" * 21 + " 0/0", "Line 2: The name"),
        ("r 1/2\nresults: 1,0", "Line 2: '1,0' could be one number or more"),
        ("r 1/2\nresults: 2", "Line 2: A result cannot be '2'"),
        ("r 1/2\nresults: 1\nresults: 0", "Line 3: .* line 2"),
        ("r 1/2\nrewards: big", "Line 2: 'rewards:' must be"),
        ("results: 1", "needs a root"),
        ("r 0/0" + "\n 0/0" * MOST_NODES, "Line 1001: .* 1,000 nodes"),
        ("\n".join(" " * i + "0/0" for i in range(DEEPEST + 2)), "Line 52: .* 50 levels"),
    ],
)
def test_refusals_name_the_line(text, message):
    with pytest.raises(InputError, match=message):
        position("tree", text)


def test_mangled_outlines_are_read_or_refused_in_one_line():
    rng, read = random.Random(0), 0
    for _ in range(2000):
        text = list(GAME.presets[1].position)
        for _ in range(rng.randint(1, 3)):
            text[rng.randrange(len(text))] = rng.choice(["", *" \t\n/,.:-½019Ax\0"])
        try:
            read += bool(position("tree", "".join(text)).moves())
        except InputError as error:
            assert "\n" not in str(error)
    assert 0 < read < 2000
