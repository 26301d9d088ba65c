"""What the player says of a typed minimax tree."""

import re
from urllib.parse import urlencode

import pytest

from tests.visuals.player.harness import ask, load, start

FUNCTIONS = """
function steps() {
  return Array.from(moments(), (at) => {
    const scene = model.sceneAt(at);
    const cards = {};
    for (const part of screenOf(scene))
      if (part.role === "counts") cards[scene.name(part.node)] = wordsOf(part);
    return { words: sentence(scene).map((span) => span.text).join(""), cards };
  });
}
"""


@pytest.fixture(scope="module")
def steps():
    with start(FUNCTIONS) as engine:

        def steps(text, **more):
            load(engine, urlencode({"game": "tree", "position": text, **more}))
            return ask(engine, "steps")

        yield steps


def test_the_cut_off_names_the_leaves_that_it_skips(steps):
    shown = steps("A\n  B 3 12 8\n  C 2 4 6\n  D 14 5 2")
    [cut] = [step for step in shown if "α" in step["words"]]
    assert "α = 3 ≥ β = 2" in cut["words"] and cut["words"].endswith("with the leaves 4, 6.")
    assert cut["cards"] == {
        "root": "≥ 3",
        "B": "= 3",
        "C": "≤ 2",
        "D": "to do",
        "2": "= 2",
        "4": "cut off",
        "6": "cut off",
    }
    assert shown[-1]["words"].startswith("The root is worth 3 for MAX, and the best move is B.")
    assert shown[-1]["cards"]["D"] == "= 2"  # all its leaves were seen
    assert not [step for step in shown if re.search(r"game|win|draw|\(M|NaN", step["words"])]


def test_numbers_keep_every_digit_on_cards_that_are_cut_off_too(steps):
    last = steps("A\n  B = 0.12345\n  C\n    P = -1234.567\n    Q = 7\n    R 8 9")[-1]
    assert last["cards"] == {
        "root": "= 0.12345",
        "B": "= 0.12345",
        "C": "≤ −1234.567",
        "P": "= −1234.567",
        "Q": "cut off: 7",
        "R": "cut off: 8, 9",
    }


def test_plain_minimax_cuts_nothing_off(steps):
    shown = steps("[[3, 12], [2, 4]]", algorithm="minimax")
    leaves = [re.findall(r"leaf is worth (\d+)", step["words"]) for step in shown]
    assert [number for found in leaves for number in found] == ["3", "12", "2", "4"]
    assert "cut off" not in str(shown)
