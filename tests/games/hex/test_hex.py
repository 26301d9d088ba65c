import math

import pytest

from games import InputError, position
from games.hex import GAME
from games.state import FIRST, SECOND, UNDECIDED, move_buffer
from games.support.dice import seeded


def weights(state):
    return {state.name(move): state.weight(move) for move in state.moves()}


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        ("black:c1+b2+a3", FIRST),
        ("black:a1+b2+c3", UNDECIDED),  # the long diagonal's cells do not touch
        ("black:a2+b2+c2", UNDECIDED),
        ("white:a2+b2+c2", SECOND),
        ("white:a2+b2+c2 turn:white", SECOND),
        ("black:b1+b3 b2", FIRST),
    ],
)
def test_black_joins_top_to_bottom_and_white_left_to_right(text, winner):
    assert position("hex", text, size=3).winner() == winner


def test_set_up_stones_come_before_the_moves():
    line = GAME.line("Turn:White  white:C3 black:a1+b2, a2", {"size": 3})
    assert line.text() == "black:a1+b2 white:c3 turn:white a2"
    assert line.state == position("hex", "a1 c3 b2 a2", size=3)


def test_swap_mirrors_the_stone_and_changes_its_colour():
    line = GAME.line("d2 swap-pieces d2", {"size": 11})
    assert line.states[2] == position("hex", "white:b4", size=11)
    assert line.text() == "d2 swap-pieces d2"
    assert "swap-pieces" not in weights(line.states[1])


def test_the_heuristic_wins_then_blocks_then_saves_a_bridge():
    liked = weights(position("hex", "black:a1+a2+a3+a4+d1+c3 white:c2+a5", size=5))
    assert sorted(liked, key=liked.get)[-1] == "d2"
    liked = weights(position("hex", "black:a1+a2 white:b2+c2+b3+c1 turn:white", size=3))
    assert max(liked, key=liked.get) == "a3"


def test_the_evaluation_follows_the_shorter_way():
    assert position("hex", "black:c2+c3 white:a1").evaluate() > position("hex").evaluate() > 0.5
    assert position("hex", "black:a1 white:b3+c3+d3").evaluate() < 0.5


def test_playouts_win_as_often_as_uniformly_random_games():
    def chance(state):
        if not (moves := state.moves()):
            return state.winner() == FIRST
        return sum(chance(state.play(move)) for move in moves) / len(moves)

    state, dice, buffer = position("hex", "a1 c2", size=3), seeded(0), move_buffer()
    mean = sum(state.playout(dice, buffer, [0] * 9)[1] for _ in range(4000)) / 4000
    assert mean == pytest.approx(chance(state), abs=0.025)


def test_neighbours_in_the_picture_are_neighbours_in_the_rules():
    centres = position("hex", size=3).board().centres
    beside_b2 = [i for i, c in enumerate(centres) if math.isclose(math.dist(c, centres[4]), 1)]
    assert beside_b2 == [1, 2, 3, 5, 6, 7]


@pytest.mark.parametrize(
    ("text", "size", "message"),
    [
        ("", 1, "size cannot be 1.*2 to 11"),
        ("", 12, "size cannot be 12"),
        ("d1", 3, "Move 1: 'd1' is not a legal move"),
        ("swap-pieces", 3, "Move 1: swap-pieces can only be the second move"),
        ("a1 b1 swap-pieces", 3, "Move 3: swap-pieces"),
        ("a1 swap-pieces swap-pieces", 3, "Move 3: swap-pieces"),
        ("black:a1+d4", 3, "'d4' is not on the board: a1 to c3"),
        ("black:a1 white:a1", 3, "two stones on a1"),
        ("black:a1 black:a2", 3, "black: twice"),
        ("red:a1", 3, "'red'.*black, white, turn"),
        ("turn:red", 3, "'red'.*black, white"),
        ("a1 white:b2", 3, "Move 2: 'white:b2'"),
    ],
)
def test_bad_input(text, size, message):
    with pytest.raises(InputError, match=message):
        position("hex", text, size=size)
