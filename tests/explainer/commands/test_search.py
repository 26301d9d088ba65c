"""The search command's table and last line, beyond games of two players."""

import pytest

from explainer.cli import main


@pytest.fixture
def printed(capsys):
    def printed(game, position, options=""):
        assert main(["search", "--game", game, "--position", position, *options.split()]) == 0
        return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]

    return printed


def test_one_player(printed):
    text = "players: 1\nS0\n S1\n S2\nresults: 20 10 0 14"
    assert printed("tree", text, "--c 2 --iterations 4 --expansion all --ties first") == [
        *("move visits reward mean", "S1 2 20 10.000", "S2 2 24 12.000", ""),
        "Best move after 4 iterations: S2.",
    ]


def test_small_and_large_returns(printed):
    lines = printed("tree", "players: 1\nS\n A -0.0004/2\n B 3e9/2", "--iterations 0")
    assert lines[1:3] == ["A 2 -0.000400 -0.000200", "B 2 3000000000 1500000000.000"]


def test_a_finished_episode(printed):
    assert printed("gridworld", "right", "--map SG --slip 0") == ["The episode is over."]


def test_chance_moves_next(printed):
    head, *rows, _, last = printed("pig", "roll", "--iterations 60")
    assert head == "outcome probability visits reward mean"
    assert [row.split()[1] for row in rows] == ["0.167"] * 6
    mean = sum(float(row.split()[3]) for row in rows) / 60
    assert last.startswith("Chance moves next") and last.endswith(f"is {mean:.3f}.")


def test_a_minimax_tree_gets_alpha_beta(printed):
    assert printed("tree", "[[3.0625, 12, 8], [-2, 4, 6], [14, 5, 2]]") == [
        *("move leaves value", "A 3 3.0625", "B 1 ≤ -2", "C 3 2", ""),
        "Best move for MAX after 7 leaves: A. The root is worth 3.0625.",
    ]
    assert printed("tree", "1 2 3", "--iterations 1")[-1].endswith("1 leaf: not known yet.")
