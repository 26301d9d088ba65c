"""Long work shows its progress on a terminal, and only there."""

import os
from contextlib import redirect_stderr
from dataclasses import replace

import pytest

from explainer.cli import main
from explainer.commands import terminal
from mcts.network.recipes import RECIPES
from tests.waiting import until

COMMANDS = {
    "search --iterations 20": "Searching: 100%, ",
    "search --algorithm alpha-beta --iterations 20": "Searching: 100%, ",
    "export --iterations 20 --csv nodes.csv": "Making nodes.csv: ",
    "check tree.json": "Checking: ",
    "experiment bandit --runs 2 --pulls 10 --workers 1": "Running the lab: ",
    "train --game tic-tac-toe --rounds 1 --out my.network": "Round 1: ",
}


@pytest.fixture(autouse=True)
def small_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tree = '{"visits": 1, "value": 0, "children": [{"visits": 1, "value": 1}]}'
    (tmp_path / "tree.json").write_text(tree)
    recipe = replace(RECIPES["tic-tac-toe"], games=2, simulations=5, reuse=4)
    monkeypatch.setitem(RECIPES, "tic-tac-toe", recipe)
    monkeypatch.setattr(terminal, "REDRAW", 0.01)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")
@pytest.mark.parametrize("command", COMMANDS)
def test_a_terminal_gets_one_line_which_is_then_erased(command, monkeypatch):
    class DrawsOnceAtTheEnd(terminal.Event):
        waits = 0

        def wait(self, _):
            self.waits += 1
            return super().wait() and self.waits > 1

    def is_erased():
        shown.extend(screen.read() or b"")
        return shown.endswith(b" \r")

    (ours, theirs), shown = os.openpty(), bytearray()
    os.set_blocking(ours, False)
    monkeypatch.setattr(terminal, "Event", DrawsOnceAtTheEnd)
    with os.fdopen(ours, "rb", 0) as screen, os.fdopen(theirs, "w") as stderr:
        with redirect_stderr(stderr):
            assert main(command.split()) == 0
        until(is_erased)
    _, line, blank, _ = shown.decode().split("\r")
    assert line.startswith(COMMANDS[command])
    assert blank == " " * len(line)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_pipe_gets_none(command, capsys):
    assert main(command.split()) == 0
    printed = capsys.readouterr()
    assert (printed.err, "\r" in printed.out) == ("", False)
