"""The number of move sequences of each length, against published tables."""

from collections import Counter

import pytest

from games import position


def layers(start, depth):
    """The positions after 0, 1, ... moves, each with the number of ways to reach it."""
    layer = Counter([start])
    yield layer
    for _ in range(depth):
        earlier, layer = layer, Counter()
        for state, ways in earlier.items():
            for move in state.moves():
                layer[state.play(move)] += ways
        yield layer


@pytest.mark.parametrize(
    ("game", "counts"),
    [
        ("tic-tac-toe", [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]),
        ("connect-four", [7, 49, 343, 2401, 16807, 117649, 823536, 5673234]),
        ("othello", [4, 12, 56, 244, 1396, 8200, 55092, 390216]),
    ],
)
def test_move_sequences(game, counts):
    assert counts == [
        sum(ways * len(state.moves()) for state, ways in layer.items())
        for layer in layers(position(game), len(counts) - 1)
    ]


def test_tic_tac_toe_has_4520_unfinished_positions():
    states = [state for layer in layers(position("tic-tac-toe"), 9) for state in layer]
    assert sum(bool(state.moves()) for state in states) == 4520
