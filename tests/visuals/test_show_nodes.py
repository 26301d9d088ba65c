"""`show` on anyone's tree of nodes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import visuals
from games import position
from mcts import Settings, search, textbook
from tests.recordings.runs import counts_in, counts_of, record
from visuals.shown import trace_and_view

CHECKOUT = Path(__file__).parents[2]
NESTED = {"n": 3, "q": 1, "children": {"left": {"n": 2, "q": 1.5}, "right": {"n": 1, "q": 0}}}
NOTHING = dict.fromkeys(("children", "visits", "reward", "move"))


def shown(given, **header):
    return trace_and_view(given, None, header, NOTHING)[0]


def test_the_textbooks_nodes_are_shown_with_their_counts():
    root = textbook.search(position("tic-tac-toe", "b2"), 150)
    trace = shown(root, game="tic-tac-toe", position="b2")
    assert counts_in(trace) == counts_of(root) and not trace.report.findings
    assert trace.state.cells() == position("tic-tac-toe", "b2").cells()
    assert "after 0 iterations" not in visuals.show(root)._repr_html_()


def test_nested_json_opens_as_a_dict_as_text_and_as_a_file(tmp_path):
    (file := tmp_path / "tree.json").write_text(json.dumps(NESTED, indent=2), encoding="utf-16")
    pages = {visuals.show(each)._page for each in (NESTED, json.dumps(NESTED), file, str(file))}
    assert len(pages) == 1
    assert counts_in(shown(NESTED)) == {(): (1, 3), ("left",): (1.5, 2), ("right",): (0, 1)}


def test_functions_stand_in_for_unusual_names(tmp_path):
    below, score = {"root": ["a", "b"]}, {"root": (1, 3), "a": (1.5, 2), "b": (0, 1)}
    functions = {
        "children": below.get,
        "visits": lambda node: score[node][1],
        "reward": lambda node: score[node][0],
        "move": str.upper,
    }
    trace, _ = trace_and_view("root", None, {}, functions)
    assert counts_in(trace) == {(): (1, 3), ("A",): (1.5, 2), ("B",): (0, 1)}
    visuals.show("root", **functions).save(tmp_path / "tree.html")
    assert (tmp_path / "tree.html").read_text(encoding="utf-8").startswith("<!doctype html>")


def test_a_recording_opens_at_its_end_unless_told(tmp_path):
    record(file := tmp_path / "run.jsonl")
    views = [trace_and_view(file, at, {}, NOTHING)[1] for at in (None, 7)]
    assert views == [{"view": "tree", "at": "60", "answer": "true"}, {"at": "7"}]


@pytest.mark.parametrize(
    ("given", "more", "message"),
    [
        (None, {}, "needs a trace, or a tree's root"),
        (object(), {}, "children=lambda"),
        ("missing.json", {}, "Cannot read 'missing.json'"),
        ("{ not json", {}, "line 1"),
        (NESTED, {"game": "backgammon"}, "game cannot be 'backgammon'"),
        (NESTED, {"visits": "n"}, "visits must be a function"),
        (json.dumps(NESTED), {"visits": len}, "visits is for nodes"),
        (search(position("nim"), Settings(iterations=1)), {"game": "nim"}, "this is a trace"),
    ],
)
def test_what_cannot_be_shown_gets_a_message(given, more, message):
    with pytest.raises(ValueError, match=message):
        visuals.show(given, **more)


def test_it_works_beside_a_students_own_mcts_and_games(tmp_path):
    (tmp_path / "mcts.py").write_text("class Node:\n    children, visits, wins = [], 1, 1\n")
    (tmp_path / "games.py").write_text("MINE = True\n")
    (tmp_path / "main.py").write_text(
        "import mcts, visuals\n"
        "for name in 'ab':\n"
        "    visuals.show(mcts.Node(), game='nim').save(name + '.html')\n"
        "import games, mcts\n"
        "print(games.MINE, mcts.Node.visits)\n"
    )
    environment = os.environ | {"PYTHONPATH": str(CHECKOUT)}
    printed = subprocess.check_output([sys.executable, "main.py"], cwd=tmp_path, env=environment)
    assert printed.split() == [b"True", b"1"]
    assert (tmp_path / "a.html").read_bytes() == (tmp_path / "b.html").read_bytes()


def test_the_result_says_in_text_what_it_took_and_what_is_wrong():
    shown = visuals.show({"N": 2, "children": [{"move": "<i>", "N": 1, "W": 1}] * 2})
    assert "“N”" in repr(shown) and "“W”" in repr(shown) and "Mistake: " in repr(shown)
    assert "“W”" in shown._repr_html_() and "<i>" not in shown._repr_html_()
