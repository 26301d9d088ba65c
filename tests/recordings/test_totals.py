"""Totals and means are told apart by the numbers, and by the name where those cannot."""

import json

import pytest

from recordings.files import read_run
from tests.recordings.little_games import Start, TicTacToe, Walk
from tests.recordings.programs import Program, Style


@pytest.mark.parametrize("steps", ["each", "never"])
@pytest.mark.parametrize("stores", ["totals", "means"])
@pytest.mark.parametrize("scale", [(0, 1), (-1, 1), (0, 100)])
@pytest.mark.parametrize("results", ["exact", "evaluated", "discounted", "one player's"])
def test_the_numbers_tell(results, scale, stores, steps, tmp_path):
    start = Start(Walk(), {}, 1) if results == "one player's" else Start(TicTacToe(), {})
    style = Style(iterations=120, results=results, scale=scale, stores=stores, steps=steps)
    program = Program(start, style)
    run = program.record(tmp_path / "run")
    assert run.holds_means == (stores == "means")
    child = program.root.children[0]
    total = child.value * child.visits if stores == "means" else child.value
    assert run.counts_after(run.iterations)[1][1] == pytest.approx(total)


@pytest.mark.parametrize(("name", "are_means"), [("mean_value", True), ("total_value", False)])
@pytest.mark.parametrize("values", [(1, 0), (0.37, 0.81)])
def test_the_name_tells_where_the_numbers_cannot(name, are_means, values):
    children = [{"visits": 3, name: value, "children": []} for value in values]
    tree = {"visits": 6, name: 0, "children": children}
    assert read_run(json.dumps(tree)).holds_means == are_means
