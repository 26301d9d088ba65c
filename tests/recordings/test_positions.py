"""Moves in a program's own notation become the game's positions."""

import json

import pytest

from games import position
from games.catalogue import find_game
from recordings.files import read_run
from recordings.notation import text_of
from recordings.positions import NOBODY, name_of, positions_of


def line_of(game, moves, start="", **options):
    """A run whose tree is a single line of moves."""
    header = {"format": "mcts-recording", "version": 1, "game": game, "position": start}
    added = [[node + 1, node, move] for node, move in enumerate(moves)]
    lines = header | {"options": options}, {"iteration": 0, "added": added}
    return read_run("\n".join(map(json.dumps, lines)))


@pytest.mark.parametrize(
    ("game", "moves", "names"),
    [
        ("tic-tac-toe", ["B2", "a1", "c3"], "b2 a1 c3"),
        ("tic-tac-toe", [4, 0, 7], "b2 a1 b3"),
        ("tic-tac-toe", ["5", "9", "2"], "b2 c3 b1"),
        ("tic-tac-toe", [[1, 1], [0, 2]], "b2 c1"),
        ("tic-tac-toe", ["(3, 3)", "(1, 2)"], "c3 b1"),
        ("connect-four", [0, 3, 6], "1 4 7"),
        ("connect-four", [7, 4, 1], "7 4 1"),
        ("connect-four", [[5, 3], [4, 3]], "4 4"),
        ("nim", [3, 1], "a3 a1"),
        ("nim", [[0, 2], [0, 3]], "a2 a3"),
        ("nim", [[1, 2], [1, 3]], "a2 a3"),
        ("othello", [[2, 3], [2, 2]], "d3 c3"),
    ],
)
def test_notations(game, moves, names):
    run = line_of(game, moves)
    positions = positions_of(run)
    assert positions.states[-1] == position(game, names)
    assert [name_of(run, positions, node + 1) for node in range(len(moves))] == names.split()


@pytest.mark.parametrize("passes", [[], ["pass"], [None], [-1], [[-1, -1]]])
def test_a_forced_pass_may_have_any_name_or_be_left_out(passes):
    (start,) = (p.position for p in find_game("othello").presets if p.title == "A forced pass")
    after = position("othello", f"{start} pass")
    move = after.moves()[0]
    positions = positions_of(line_of("othello", [*passes, after.name(move)], start))
    assert positions.states[-1] == after.play(move)


def test_the_rules_say_nothing_below_an_illegal_move():
    run = line_of("tic-tac-toe", ["b2", "b2", "a1"])
    positions = positions_of(run)
    assert positions.player.tolist() == [0, 1, NOBODY, NOBODY]
    assert name_of(run, positions, 2) == "b2"


def test_moves_in_no_known_notation_give_no_positions():
    assert positions_of(line_of("tic-tac-toe", ["centre", "corner"])) is None


def test_a_move_is_one_short_line_of_plain_text():
    assert text_of("a\x1b[2J\n\u202eb") == "a\ufffd[2J \ufffdb"
    assert len(text_of("x" * 1000)) == 40
