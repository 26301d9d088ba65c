"""The cells that a game names as its winning line, checked on the board's geometry alone."""

import math
from itertools import pairwise
from random import Random

import pytest

from games import position
from games.state import DRAW


def games_of(game, **options):
    """The ends of forty random games."""
    for seed in range(40):
        dice, state = Random(seed), position(game, **options)
        while moves := state.moves():
            assert state.winning_lines() == []
            state = state.play(dice.choice(moves))
        yield state


@pytest.mark.parametrize(("game", "length"), [("tic-tac-toe", 3), ("connect-four", 4)])
def test_the_lines_are_all_the_winners_straight_rows(game, length):
    for state in games_of(game):
        cells, centres = state.cells(), state.board().centres
        own = {centres[cell] for cell, piece in enumerate(cells) if piece == state.winner() + 1}
        rows = [
            [(x + i * across, y + i * down) for i in range(length)]
            for x, y in own
            for across, down in ((1, 0), (0, 1), (1, 1), (1, -1))
        ]
        expected = sorted(row for row in rows if own.issuperset(row))
        found = [[centres[cell] for cell in line] for line in state.winning_lines()]
        assert sorted(min(line, line[::-1]) for line in found) == expected
        assert bool(found) == (state.winner() != DRAW)


@pytest.mark.parametrize("size", [2, 5, 11])
def test_a_hex_chain_joins_the_winners_edges(size):
    for state in games_of("hex", size=size):
        (chain,), cells, centres = state.winning_lines(), state.cells(), state.board().centres
        assert {cells[cell] for cell in chain} == {state.winner() + 1}
        assert all(
            math.dist(centres[a], centres[b]) == pytest.approx(1) for a, b in pairwise(chain)
        )
        assert {divmod(chain[end], size)[state.winner()] for end in (0, -1)} == {0, size - 1}
