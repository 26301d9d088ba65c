"""Every kind of trace can be pickled, as multiprocessing and caches need."""

import copy
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from explainer.link import Link
from explainer.link.saved import read_search, write_search
from explainer.searches import trace_of
from games import position
from games.catalogue import BUILT_IN, own_games
from games.custom.python_file import load_game
from mcts import Settings, search
from visuals.export.tables import nodes_csv

CHECKOUT = Path(__file__).parents[3]
KINDS = [
    *(f"game={game}" for game in BUILT_IN),
    "selection=rave",
    "selection=flat",
    "selection=puct&network=shipped",
    "position=XX..O....&solver=true",
    "changes=5:c:0.2",
    "position=a1+b2&reuse=0",
    "position=XX..O....&algorithm=minimax",
    "position=XX..O....&algorithm=alpha-beta",
]
COUNTING = """
from dataclasses import dataclass

@dataclass
class Count:
    total: int

def start(): return Count(0)
def player(count): return count.total % 2
def moves(count): return [str(count.total + 1), str(count.total + 3)]
def play(count, move): return Count(int(move))
def winner(count): return count.total % 2 if count.total > 8 else None
def board(count): return [f"{count.total:2}"]
"""


def facts(trace):
    return type(trace), trace.settings, trace.summary(), nodes_csv(trace.after(3, 2))


@pytest.mark.parametrize("kind", KINDS)
def test_a_trace_is_the_same_after_pickling(kind):
    if kind == "game=chess":
        pytest.importorskip("chess")
    trace = trace_of(Link.from_url(f"{kind}&iterations=8"))
    for again in (pickle.loads(pickle.dumps(trace)), copy.deepcopy(trace)):
        assert facts(again) == facts(trace)
        assert again.rollout(1) == trace.rollout(1)
        assert type(again.nodes.visits[0]) is int


def test_a_saved_search_can_be_pickled():
    link = Link.from_url("game=nim&iterations=8")
    _, trace = read_search(write_search(link, trace_of(link)))
    assert list(pickle.loads(pickle.dumps(trace)).events()) == list(trace.events())


def test_a_search_of_an_own_game_opens_in_another_process(tmp_path, monkeypatch):
    (tmp_path / "counting.py").write_text(COUNTING)
    monkeypatch.setitem(own_games, "counting", None)  # so that it is removed afterwards
    load_game(tmp_path / "counting.py")
    trace = search(position("counting", "3"), Settings(iterations=20))
    assert pickle.loads(pickle.dumps(trace)).state == trace.state
    code = "import pickle, sys; print(list(pickle.load(sys.stdin.buffer).events()))"
    command = [sys.executable, "-c", code]
    printed = subprocess.check_output(command, input=pickle.dumps(trace), cwd=CHECKOUT)
    assert printed.decode().strip() == str(list(trace.events()))
