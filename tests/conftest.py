import os
from importlib.util import find_spec

import pytest

from games.nim import Nim
from games.othello import Othello
from games.p_game import PGame
from mcts.runner import compiler

# A game takes up to a minute to compile, so only the tests marked slow compile these.
SLOW_TO_COMPILE = {"nim": Nim, "othello": Othello, "p-game": PGame}


def pytest_configure(config):
    config.addinivalue_line("markers", "numba: runs compiled code, and skips without numba")


def pytest_runtest_setup(item):
    if item.get_closest_marker("numba"):
        if not find_spec("numba"):
            skip_outside_ci("numba is not installed.")
        if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0"):
            skip_outside_ci("NUMBA_DISABLE_JIT is set.")


def skip_outside_ci(reason):
    """CI runs every test, so there a missing tool is a failure."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason, allow_module_level=True)


@pytest.fixture(autouse=True)
def few_compiled_games(monkeypatch):
    for kind in SLOW_TO_COMPILE.values():
        monkeypatch.setattr(kind, "compiles", False)


@pytest.fixture(autouse=True)
def no_background_compiling(monkeypatch):
    """It would outlive the test that set it off, and hold up the others."""
    monkeypatch.setattr(compiler, "compile_in_background", lambda *_: None)
