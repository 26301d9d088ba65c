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
        "A": "≥ 3",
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
        "A": "= 0.12345",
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


def test_chance_takes_the_expectation_and_min_may_move_first(steps):
    shown = steps("MIN\n  B (chance)\n    -4 p=1/4\n    8 p=3/4\n  C (chance) 5 6 8")
    words = "\n".join(step["words"] for step in shown)
    assert "0.25·(−4) + 0.75·8 = 5." in words and "(5 + 6 + 8) / 3 = 6.333." in words
    assert "Next is 8, with p = 0.75." in words and not re.search(
        "NaN|undefined|MAX (keeps|tries)", words
    )
    assert {step["cards"]["B"] for step in shown} == {"to do", "?", "= 5"}
    assert shown[-1]["words"].startswith("The root is worth 5 for MAX, and the best move is B.")


def test_chance_at_the_root_has_no_best_move(steps):
    assert steps("chance 2 2 2 6")[-1]["words"].endswith("(2 + 2 + 2 + 6) / 4 = 3.")


def test_the_roots_card_has_its_typed_name():
    titles = "const words = () => screenOf(model.sceneAt(START)).map(wordsOf);"
    with start(titles) as engine:
        for text, title in (("S0 1/2", "S0: Blue to move"), ("root 1/2", "Blue to move")):
            load(engine, urlencode({"game": "tree", "position": text}))
            assert title in ask(engine, "words")
