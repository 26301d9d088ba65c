import random

import pytest

from games import InputError, position
from games.go.notation import point_name
from games.state import DRAW, FIRST, LONGEST_ROLLOUT, SECOND, UNDECIDED, move_buffer
from games.support.dice import seeded


def drawn(rows, moves="", komi=0.5):
    """A position from rows of X (Black), O (White) and dots, from the top."""
    marks, size = "".join(rows.split()), len(rows.split())
    stones = {
        side: "+".join(point_name(cell, size) for cell, m in enumerate(marks) if m == mark)
        for side, mark in (("black", "X"), ("white", "O"))
    }
    setup = " ".join(f"{side}:{points}" for side, points in stones.items() if points)
    return position("go", f"{setup} {moves}", size=size, komi=komi)


def rollout_names(state):
    buffer = move_buffer()
    return {state.name(move) for move in buffer[: state.rollout_moves(buffer)]}


KO = ".XO. XO.O .XO. ...."


def test_a1_is_bottom_left_and_there_is_no_column_i():
    cells = position("go", "a1 J9", size=9).cells()
    assert (cells[72], cells[8]) == (1, 2)


def test_one_stone_captures_two_chains():
    assert drawn("O.O XOX .X.", "b3").cells() == drawn(".X. X.X .X.").cells()


def test_a_ko_may_be_retaken_only_after_another_move():
    with pytest.raises(InputError, match="White cannot play 'b3': it retakes a ko"):
        drawn(KO, "c3 b3")
    assert drawn(KO, "c3 a1 d1 b3").cells() == drawn(".XO. XO.O .XO. O..X").cells()


def test_a_snapback_is_no_ko():
    state = drawn("O.XO XXXO OOOO ....", "b4 a4")
    assert state.cells() == drawn("O..O ...O OOOO ....").cells()


@pytest.mark.parametrize(("komi", "winner"), [(3.5, FIRST), (4, DRAW), (4.5, SECOND)])
def test_area_counts_stones_and_the_points_that_one_side_surrounds(komi, winner):
    rows = ".X.O .X.O .X.O .X.O"  # 8 to 4, and column c is nobody's
    assert drawn(rows, "pass", komi).winner() == UNDECIDED
    assert drawn(rows, "pass pass", komi).winner() == winner


def test_rollouts_fill_false_eyes_but_no_real_ones():
    assert rollout_names(drawn(".X. XXX XXX")) == {"pass"}
    assert "a3" in rollout_names(drawn(".X. XO. ..."))


def test_a_playout_passes_only_when_it_must():
    plies = [0] * LONGEST_ROLLOUT
    for seed in range(20):
        state = position("go", size=4)
        length, _ = state.playout(seeded(seed), move_buffer(), plies)
        for ply in plies[:length]:
            assert state.name(ply // 2) in rollout_names(state)
            state = state.play(ply // 2)


def test_players_who_never_want_to_pass_still_finish():
    choices, state, length = random.Random(0), position("go", size=3), 0
    while moves := state.moves():
        if length == 27:
            with pytest.raises(InputError, match="after 27 moves, the limit"):
                state.parse(point_name(state.cells().index(0), 3))
        state, length = state.play(choices.choice(moves[:-1] or moves)), length + 1
    assert length == 27 + 2


def test_transpositions_are_equal():
    one, other = position("go", "a1 e5 a2"), position("go", "a2 e5 a1")
    assert one == other and hash(one) == hash(other)
    assert one != position("go", "a1 e5 a3")


def test_the_heuristic_captures_then_runs_from_atari():
    state = drawn("OX... ..... ..O.. .OXO. .....")
    assert [state.name(m) for m in sorted(state.moves(), key=state.weight)[-2:]] == ["c1", "a4"]


def test_the_evaluation_counts_influence_and_komi():
    assert position("go", komi=0).evaluate() == 0.5
    assert position("go").evaluate() < position("go", "a1").evaluate() < 0.5
    assert position("go", "e5").evaluate() > 0.5


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", {"size": 20}, "size cannot be 20.*2 to 19"),
        ("", {"komi": "nan"}, "komi cannot be 'nan'"),
        ("i5", {}, "'i5'.*a1 to j9, with no i"),
        ("e5 e5", {}, "Move 2: White cannot play 'e5': the point is taken"),
        ("white:a2+b1 a1", {}, "suicide"),
        ("black:a1 white:a2+b2+c1 b1", {}, "suicide"),
        ("black:a1 white:a2+b1", {}, "a1 has no liberty"),
        ("pass pass pass", {}, "Move 3.*the game is over"),
    ],
)
def test_bad_input(text, options, message):
    with pytest.raises(InputError, match=message):
        position("go", text, **options)
