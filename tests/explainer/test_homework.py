"""The starter is the textbook's search without its phases."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from explainer.homework import starter
from games import position
from games.state import DRAW, FIRST, SECOND
from mcts import textbook
from recordings.positions import positions_of
from recordings.trace import open_run
from tests.recordings.shapes import counts_of

TO_WRITE = ("select", "ucb1", "expand", "simulate", "backpropagate")
STARTER, TEXTBOOK = (Path(module.__file__).read_text("utf-8") for module in (starter, textbook))


def definitions(source):
    named = (each for each in ast.parse(source).body if hasattr(each, "name"))
    return {each.name: ast.get_source_segment(source, each) for each in named}


def solution():
    source = STARTER
    for name in TO_WRITE:
        source = source.replace(definitions(STARTER)[name], definitions(TEXTBOOK)[name])
    return source


@pytest.fixture
def run_as_mcts(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(textbook.__file__).parents[1]))

    def run(source):
        (tmp_path / "mcts.py").write_text(source, "utf-8")
        command = [sys.executable, "mcts.py"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
        return done, open_run((tmp_path / "run.jsonl").read_bytes())

    return run


def test_the_given_parts_are_the_textbooks():
    ours = definitions(STARTER)
    for name, source in definitions(TEXTBOOK).items():
        if name in TO_WRITE:
            assert ours[name].splitlines()[0] == source.splitlines()[0]
        else:
            assert ours[name] == source
    assert starter.C == textbook.C


@pytest.mark.parametrize("name", TO_WRITE)
def test_what_is_left_to_write_says_so(name):
    function = getattr(starter, name)
    assert function.__doc__
    with pytest.raises(NotImplementedError, match=f"Write {name}: "):
        function(*[None] * function.__code__.co_argcount)


def test_as_it_comes_it_says_where_to_begin(run_as_mcts):
    done, trace = run_as_mcts(STARTER)
    assert done.stderr.splitlines()[-1].startswith("NotImplementedError: Write select")
    assert trace.iterations == 0
    assert "Write select" in trace.run.notes[0]


def test_with_the_textbooks_phases_it_is_the_textbooks_search(run_as_mcts):
    def below(node, moves):
        yield moves, (node.visits, node.reward)
        for child in node.children:
            yield from below(child, (*moves, child.move))

    done, trace = run_as_mcts(solution())
    root = textbook.search(position(starter.GAME, starter.POSITION), starter.ITERATIONS)
    assert counts_of(trace.run) == dict(below(root, ()))
    assert textbook.best_move(root) in ("b1", "a2", "c2", "b3")
    assert f"plays {textbook.best_move(root)}." in done.stdout
    assert "check run.jsonl" in done.stdout and "view run.jsonl" in done.stdout
    assert {FIRST, SECOND, DRAW} <= set(positions_of(trace.run).winner)
    assert trace.report.findings == []


def test_without_the_package_it_says_in_one_line_what_to_do(tmp_path):
    command = [sys.executable, "-I", "-S", starter.__file__]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "Homework page" in line and "pip install" in line
