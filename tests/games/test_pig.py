"""Pig's notation, picture and hints. test_open_spiel.py checks its rules."""

import pytest

from games import InputError, position
from games.pig import GAME
from games.state import FIRST, SECOND


def shown(state):
    """The numbers on the board, and the die's pips."""
    board, numbers, pips = state.board(), {}, 0
    for cell, piece in enumerate(state.cells()):
        if piece and (text := board.pieces[piece - 1].text):
            numbers[board.centres[cell]] = numbers.get(board.centres[cell], "") + text
        elif piece and cell == 2:
            pips = board.pieces[piece - 1].shapes[0].path.count("M")
    blue, red, total = numbers.values()
    return int(blue.removesuffix("/100")), int(red.removesuffix("/100")), int(total), pips


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("", (0, 0, 0, 0)),
        ("6 4", (0, 0, 10, 4)),
        ("6 4 roll", (0, 0, 10, 0)),
        ("6 4 hold 5", (10, 0, 5, 5)),
        ("6 4 hold 5 1", (10, 0, 0, 1)),
        ("2 hold 3 hold 2", (2, 3, 2, 2)),
        ("3 hold" + " 6" * 17, (3, 102, 0, 6)),
    ],
)
def test_the_board_shows_scores_turn_total_and_die(moves, expected):
    assert shown(position("pig", moves)) == expected


def test_a_face_stands_for_its_roll():
    assert GAME.line("6, roll 4 HOLD 1").text() == "roll 6 roll 4 hold roll 1"


def test_nobody_can_pass():
    with pytest.raises(InputError, match="Blue can play roll"):
        position("pig", "hold")


def test_reaching_the_target_wins_at_once():
    assert position("pig", "6 4", target=10).winner() == FIRST
    assert position("pig", "1 3 hold 1 6 2", target=10).winner() == SECOND


def test_the_heuristic_holds_at_twenty():
    for moves, favoured in (("6 6 5 2", "roll"), ("6 6 6 2", "hold")):
        state = position("pig", moves)
        assert state.name(max(state.moves(), key=state.weight)) == favoured


def test_the_evaluation_is_blue_s():
    assert position("pig", "6 6 6 hold").evaluate() > 0.5 > position("pig", "1 6 6 hold").evaluate()
