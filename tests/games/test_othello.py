import pytest

from games import InputError, position
from games.state import FIRST, SECOND, move_buffer

FORCED_PASS = "d3 c3 b3 b2 f5 a3 a1 c1"


def test_a_pass_does_not_end_the_game():
    state = position("othello", FORCED_PASS)
    assert state.player == FIRST
    assert [state.name(move) for move in state.moves()] == ["pass"]
    after = state.play(state.parse("pass"))
    assert after.player == SECOND and after.moves() and after.cells() == state.cells()


def test_a_wipe_out_ends_the_game_early():
    state = position("othello", "e6f4e3f6g5d6e7f5")
    move = state.winning_move(move_buffer())
    assert state.name(move) == "c5"
    assert (state.play(move).winner(), state.play(move).cells().count(1)) == (FIRST, 13)


def test_moves_may_run_together():
    spaced = position("othello", FORCED_PASS + " pass e3")
    assert position("othello", "D3C3B3B2F5A3A1C1passE3") == spaced


def test_the_hints_value_corners():
    state = position("othello", "d3 c3 b3 b2 f5 a3")
    corner = max(state.moves(), key=state.weight)
    assert state.name(corner) == "a1"
    assert corner == max(state.moves(), key=lambda move: state.play(move).evaluate())


@pytest.mark.parametrize("text", ["a1", "pass", "d4", "i9"])
def test_bad_input(text):
    with pytest.raises(InputError, match=f"'{text}'.*Black can play d3, c4, f5, e6"):
        position("othello", text)
