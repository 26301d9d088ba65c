"""The lecture's few lines and the engine grow one tree."""

from pathlib import Path

import pytest

from games import InputError, position
from mcts import Settings, search, textbook
from tests.mcts.toys import Tangle

STATES = {
    "tic-tac-toe X": position("tic-tac-toe"),
    "tic-tac-toe O": position("tic-tac-toe", "X...O...X"),
    "connect-four": position("connect-four", "4455"),
    "nim": position("nim", piles="2 3 4"),
    "p-game": position("p-game"),
    "double moves": Tangle(7, 7),
}


def nodes(node):
    """Depth first, and with the children in order."""
    children = node.children.values() if isinstance(node.children, dict) else node.children
    own = (node.move or None, node.visits, node.reward, len(node.children), len(node.untried))
    return [own, *(below for child in children for below in nodes(child))]


@pytest.mark.parametrize(("seed", "c"), [(0, textbook.C), (1, 0.3), (2, 0)])
@pytest.mark.parametrize("name", STATES)
def test_the_trees_are_equal_node_for_node(name, seed, c, monkeypatch):
    monkeypatch.setattr(textbook, "C", c)
    trace = search(STATES[name], Settings(iterations=300, seed=seed, c=c, ties="first"))
    assert nodes(textbook.search(STATES[name], 300, seed)) == nodes(trace.tree())


@pytest.mark.parametrize("game", ["hex", "othello"])
def test_other_games_agree_when_the_engine_plays_its_rollouts_move_by_move(game):
    trace = search(position(game), Settings(iterations=40, ties="first", cutoff=10_000))
    assert nodes(textbook.search(position(game), 40)) == nodes(trace.tree())


def test_another_seed_gives_another_tree():
    trace = search(STATES["tic-tac-toe X"], Settings(iterations=50, seed=1, ties="first"))
    assert nodes(textbook.search(STATES["tic-tac-toe X"], 50, seed=2)) != nodes(trace.tree())


def test_it_finds_the_only_move_that_does_not_lose():
    assert textbook.best_move(textbook.search(position("tic-tac-toe", "XX..O...."), 500)) == "c1"


@pytest.mark.parametrize(
    "game", [("gridworld",), ("pig",), ("sentence",), ("tree",), ("tree", "[[1, 2], [3, 4]]")]
)
def test_what_plain_uct_would_get_wrong_is_refused(game):
    with pytest.raises(InputError, match="one player, chance or a typed tree"):
        textbook.search(position(*game), 10)


def test_it_stays_under_a_hundred_lines():
    assert len(Path(textbook.__file__).read_text("utf-8").splitlines()) < 100
