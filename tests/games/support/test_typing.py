"""Numbers and lists of moves, as people type them."""

import math

import pytest

from games import InputError
from games.catalogue import find_game
from games.support.validation import Real, Several, Whole, list_items
from mcts import Settings

ROOT = math.sqrt(2)


@pytest.mark.parametrize(
    ("number", "texts"),
    [
        (ROOT, ["sqrt(2)", "√2", "√(2)", " Sqrt ( 2 )", "sqrt 2", "math.sqrt(2)", r"\sqrt{2}"]),
        (1 / ROOT, ["1/sqrt(2)", "1 / √2"]),
        (2 * ROOT, ["2√2", "2*sqrt(2)", "2 × √2", "2 sqrt(2)"]),
        (ROOT / 2, ["√2/2", "sqrt(1/2)", "sqrt(0,5)"]),
        (1.4, ["1,4", "1.4", "+1.40", "14e-1", "1,4000", "１.４", 1.4]),
        (1.5, ["1½", "1 ½", "3/2"]),
        (0.125, ["0,125", ".125", ",125"]),
        (-0.5, ["−½", "–0,5", "-1/2"]),
        (1000, ["1000", "1e3", "1_000", 1000]),
    ],
)
def test_ways_to_type_a_number(number, texts):
    assert [Real(-9, 1000).read("c", text) for text in texts] == [number] * len(texts)


@pytest.mark.parametrize("text", ["1,000", "1,414", " -12,500 ", "sqrt(1,000)"])
def test_a_comma_before_three_digits_is_ambiguous(text):
    with pytest.raises(InputError, match=r"^c = \d+,\d+ is ambiguous: write \d+ or \d+\.\d+"):
        Settings(c=text)


@pytest.mark.parametrize(
    "text",
    [
        *[
            "-",
            "/",
            "/2",
            "1/0",
            "√",
            "√-1",
            "sqrt(1/0)",
            "1/2√2",
            "2*",
            "1.5½",
            "1,000,000",
            "1.000,5",
            "nan",
            "1e999",
        ],
        "",
        "1 4",
    ],
)
def test_what_is_not_a_number(text):
    with pytest.raises(InputError, match="c cannot be"):
        Settings(c=text)


@pytest.mark.parametrize("text", ["10,000", "10 000", "10\u202f000", "10'000", "1e4", "+10000"])
def test_ways_to_type_a_count(text):
    assert Settings(iterations=text).iterations == 10_000


def test_a_comma_in_a_list_of_numbers():
    assert list_items("0.5,1,2") == ["0.5", "1", "2"]
    assert list_items("0,5 1,4") == list_items("0,5; 1,4") == ["0,5", "1,4"]
    counts = Several(Whole(0, 5000), 9)
    assert counts.read("n", "100, 1,000") == counts.read("n", "100,1000") == (100, 1000)
    assert counts.read("n", "1,000") == (1000,)


@pytest.mark.parametrize(
    ("game", "moves", "texts"),
    [
        ("connect-four", "4 4 5", ["4-4-5", "[4, 4, 5]", "(4,4,5)", "4 → 4 -> 5", "4 – 4 – 5"]),
        ("connect-four", "4 4 5", ["1. 4 4 2. 5", "1) 4\n2) 4\n3) 5", "1.44 2.5", "['4', '45']"]),
        ("othello", "f5 d6 c3", ["1. F5 D6 2. C3", "1.f5 2.d6 3.c3", "F5-D6-C3", "F5d6C3"]),
        ("tic-tac-toe", "b2 a1", ['["b2", "a1"]', "1. b2 a1", "b2-a1"]),
        ("hex", "d2 swap-pieces a1", ["1. d2 Swap-Pieces 2. a1", "d2-swap-pieces-a1"]),
        ("go", "black:a1 e5 pass c3", ["black:a1 1. E5 pass 2. C3", "black:a1 e5passc3"]),
        ("nim", "a3 a1", ["[a3, a1]"]),
        ("p-game", "1 2 1", ["1-2-1", "[1,2,1]"]),
        ("connect-four", "", ["[]"]),
    ],
)
def test_ways_to_type_a_list_of_moves(game, moves, texts):
    assert [find_game(game).line(text).text() for text in texts] == [moves] * len(texts)


@pytest.mark.parametrize(
    "text", ["4.4.5", "4. 4. 5.", "1. 2. 3", "1.4.5", "4 1. 5", "-4", "44 -2", "[4, 4"]
)
def test_a_column_is_never_taken_for_a_move_number(text):
    with pytest.raises(InputError, match="not a legal move"):
        find_game("connect-four").line(text)


@pytest.mark.parametrize("end", ["e3", "passe3", " PASS e3", "PAe3", " -- e3"])
def test_a_forced_pass_may_be_left_out(end):
    line = find_game("othello").line(f"d3c3b3b2f5a3a1c1{end}\n")
    assert line.text() == "d3 c3 b3 b2 f5 a3 a1 c1 pass e3"
