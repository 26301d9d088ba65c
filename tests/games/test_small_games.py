"""Tic-tac-toe, Connect Four and Nim."""

import pytest

from games import InputError, position
from games.catalogue import find_game
from games.state import DRAW, FIRST, SECOND

LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("winner", [FIRST, SECOND])
def test_each_line_stops_tic_tac_toe_at_once(line, winner):
    state, wanted = position("tic-tac-toe"), [int(cell) for cell in line]
    while wanted:
        others = (m for m in state.moves() if m not in wanted and state.play(m).moves())
        state = state.play(wanted.pop() if state.player == winner else next(others))
    assert (state.winner(), state.moves()) == (winner, [])


@pytest.mark.parametrize("text", ["XX..O....", "xx./.o./...", "X X _\n_ O _\n_ _ _", "A1b2,b1"])
def test_ways_to_type_tic_tac_toe(text):
    assert position("tic-tac-toe", text) == position("tic-tac-toe", "a1 b2 b1")


def test_finished_boards():
    assert position("tic-tac-toe", "XXXOO....").winner() == FIRST
    assert position("tic-tac-toe", "XOXXOOOXX").winner() == DRAW


def test_ways_to_type_connect_four():
    drawn = """
        .......
        .......
        .......
        .......
        ...O...
        ..OXX..
    """
    state = position("connect-four", "4453")
    assert state == position("connect-four", "4 4 5 3") == position("connect-four", drawn)
    line = find_game("connect-four").line(drawn + "1")
    assert position("connect-four", line.text()) == position("connect-four", "44531")


@pytest.mark.parametrize(
    ("moves", "winner"),
    [("1212121", FIRST), ("71727364", SECOND), ("12233434474", FIRST), ("76655454414", FIRST)],
)
def test_four_in_each_direction(moves, winner):
    assert position("connect-four", moves).winner() == winner


def test_nim_takes_from_one_pile_and_the_last_stone_wins():
    state = position("nim", "b2", piles="1 5", max_take=2)
    assert [state.name(move) for move in state.moves()] == ["a1", "b1", "b2"]
    assert position("nim", "b2 a1 b2 b1", piles="1 5", max_take=2).winner() == SECOND


@pytest.mark.parametrize(
    ("game", "text", "options", "message"),
    [
        ("draughts", "", {}, "'draughts'.*one of tic-tac-toe"),
        ("tic-tac-toe", "b2 b2", {}, "Move 2: 'b2' is not a legal move. O can play a1"),
        ("tic-tac-toe", "XXXOO.... c2", {}, "the game is over"),
        ("tic-tac-toe", "XX..O...", {}, "must have 9 cells"),
        ("tic-tac-toe", "XXX......", {}, "as many X as O"),
        ("tic-tac-toe", "XXXOOO...", {}, "play went on after a win"),
        ("tic-tac-toe", "", {"size": 4}, "no option 'size'"),
        ("connect-four", "48", {}, "Move 2: '8'"),
        ("connect-four", "1111111", {}, "Move 7: '1'"),
        ("connect-four", "..X" + "." * 39, {}, "floats in column 3"),
        ("nim", "a4", {}, "can play a1, a2, a3"),
        ("nim", "", {"piles": "3 64"}, "'64'.*1 to 63"),
        ("nim", "", {"piles": ""}, "1 to 8 numbers"),
    ],
)
def test_bad_input(game, text, options, message):
    with pytest.raises(InputError, match=message):
        position(game, text, **options)
