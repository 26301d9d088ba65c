"""What is drawn on the board beside the tree."""

import pytest

from tests.visuals.player.harness import ask, load, start

FUNCTIONS = """
const LAST = 999999;
const drawnAt = (iteration, phase, options, width = 1280) =>
  picture(model.sceneAt({ iteration, phase, beat: LAST }, options), width, 510, { view: "tree" })
    .elements.flatMap((e) => [...parts(e)]);
const withRole = (all, role) => all.filter((part) => part.role === role);
const numbers = (...at) => withRole(drawnAt(...at), "number")
  .map(({ children: [ground, number] }) => [+wordsOf(number), ground.attributes.fill]);
const lines = (...at) => withRole(drawnAt(...at), "winning-line").map((line) => line.attributes.d);
"""


@pytest.fixture(scope="module")
def engine():
    with start(FUNCTIONS) as engine:
        yield engine


@pytest.mark.parametrize("width", [1280, 390])
@pytest.mark.parametrize(
    ("query", "colours"),
    [
        ("game=connect-four&position=4453", ["var(--first)", "var(--second)"]),
        ("position=b2", ["var(--second)", "var(--first)"]),
        ("game=hex&size=4", ["#111418", "#ffffff"]),
    ],
)
def test_numbers_keep_their_players_colour(engine, query, colours, width):
    trace = load(engine, f"{query}&c=0&iterations=700")
    depths = [len(trace.nodes.path_to(child)) - 1 for child in trace.log.child]
    drawn = ask(engine, "numbers", depths.index(max(depths)) + 1, 1, {}, width)
    assert drawn[0][0] == max(depths) > 4
    assert all(fill == colours[(number - 1) % 2] for number, fill in drawn)


@pytest.mark.parametrize("game", ["tic-tac-toe", "connect-four", "hex"])
def test_a_line_is_marked_once_the_rollout_has_won(engine, game):
    trace = load(engine, f"game={game}")
    for iteration, result in enumerate(trace.log.result, 1):
        assert not ask(engine, "lines", iteration, 1)
        assert bool(ask(engine, "lines", iteration, 2)) == (result != 0.5)


@pytest.mark.parametrize(
    ("query", "iteration", "cells"),
    [("game=connect-four&position=4453&c=0&iterations=700", 700, 4), ("position=XXXOO....", 1, 3)],
)
def test_a_line_is_marked_in_the_tree_and_at_the_root(engine, query, iteration, cells):
    load(engine, query)
    (line,) = ask(engine, "lines", iteration, 1)
    assert line.count("L") == cells - 1
