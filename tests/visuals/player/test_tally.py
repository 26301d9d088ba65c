"""The sentence on what the runs of "How sure is it?" mean."""

import pytest

from tests.visuals.player.harness import ask, start


@pytest.fixture(scope="module")
def engine():
    return start("const verdict = (found) => plain(tallySentence(found));")


@pytest.mark.parametrize(
    ("ends", "more", "words"),
    [
        ("aaa", {}, "Repeating the search: 3 of 20 runs."),
        ("a" * 20, {}, "All 20 runs end on a: it is no fluke"),
        ("a" * 16 + "bbcc", {}, "16 of 20 runs end on a: that is the usual move"),
        ("a" * 15 + "bccbc", {}, "Only 15 of 20 runs end on a, and the commonest other move is c"),
        ("b" * 20, {}, "0 of 20 runs end on a: that move was a fluke, and the usual one is b."),
        (
            "ab" * 10,
            {"isProven": True},
            "10 of 20 runs end on a, which is proven to be a best move",
        ),
        ([None] * 20, {"answer": None}, "20 of 20 runs end without a move"),
    ],
)
def test_it_says_how_far_to_trust_the_move(engine, ends, more, words):
    runs = [{"moves": ["z", end], "checksum": seed} for seed, end in enumerate(ends)]
    found = {"runs": runs, "total": 20, "budgets": [8, 200], "answer": "a", "isProven": False}
    assert ask(engine, "verdict", found | more).startswith(words)


def test_equal_runs_are_no_evidence(engine):
    found = {"runs": [{"moves": ["a"], "checksum": 1}] * 20, "total": 20, "budgets": [1]}
    assert "cannot disagree" in ask(engine, "verdict", found | {"answer": "a"})
