import os
from importlib.util import find_spec
from pathlib import Path

import pytest

from games import catalogue
from games.gridworld.state import Gridworld
from games.nim import Nim
from games.othello import Othello
from games.p_game import PGame
from games.pig import Pig
from mcts.runner import compiler

# A game takes up to a minute to compile, so only the tests marked slow compile these.
SLOW_TO_COMPILE = {"nim": Nim, "othello": Othello, "p-game": PGame}
SLOW_TO_COMPILE |= {"gridworld": Gridworld, "pig": Pig}
USUAL_PRIORITY = Path(__file__).parent / "usual_priority"


def pytest_runtest_setup(item):
    if item.get_closest_marker("numba"):
        if not find_spec("numba"):
            pytest.skip("numba is not installed")
        if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0"):
            pytest.skip("NUMBA_DISABLE_JIT is set")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    return report if item.get_closest_marker("outside_data") else never_skipped_in_ci(report)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return never_skipped_in_ci((yield))


def never_skipped_in_ci(report):
    """CI runs every test, so there a missing library or program is a failure."""
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"CI may not skip. {report.longrepr[-1]}"
    return report


@pytest.fixture(autouse=True)
def few_compiled_games(monkeypatch):
    for kind in SLOW_TO_COMPILE.values():
        monkeypatch.setattr(kind, "compiles", False)


@pytest.fixture(autouse=True)
def no_opened_environments():
    """They stay in the list of games, which other tests read."""
    catalogue.environments.clear()


@pytest.fixture(autouse=True)
def no_background_compiling(monkeypatch):
    """It would outlive the test that set it off, and hold up the others."""
    monkeypatch.setattr(compiler, "compile_in_background", lambda *_: None)


@pytest.fixture(autouse=True)
def early_compiling(monkeypatch):
    """Many tests follow, so it pays sooner than in a single program."""
    monkeypatch.setattr(compiler, "WORTH_WAITING", 0)


@pytest.fixture(scope="session", autouse=True)
def own_data_folder(tmp_path_factory):
    """The user's networks and lessons are left alone, also by the servers that tests start."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MCTS_EXPLAINER_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture
def workers_at_usual_priority(monkeypatch):
    """At their own low priority, the queues' workers would wait for every other test to end."""
    monkeypatch.syspath_prepend(USUAL_PRIORITY)
