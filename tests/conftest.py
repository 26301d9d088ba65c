import pytest

from games.nim import Nim
from games.othello import Othello
from games.p_game import PGame
from mcts.runner import compiler

# A game takes up to a minute to compile, so only the tests marked slow compile these.
SLOW_TO_COMPILE = {"nim": Nim, "othello": Othello, "p-game": PGame}


@pytest.fixture(autouse=True)
def few_compiled_games(monkeypatch):
    for kind in SLOW_TO_COMPILE.values():
        monkeypatch.setattr(kind, "compiles", False)


@pytest.fixture(autouse=True)
def no_background_compiling(monkeypatch):
    """It would outlive the test that set it off, and hold up the others."""
    monkeypatch.setattr(compiler, "compile_in_background", lambda *_: None)
