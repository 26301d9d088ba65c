import os
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from games import catalogue
from mcts.runner import compiler
from tests.compilers import end_compilers

USUAL_PRIORITY = Path(__file__).parent / "usual_priority"
RUN = "MCTS_EXPLAINER_TEST_RUN"  # its folder, which also marks every process that it starts


def pytest_configure(config):
    """A run has an empty cache and data folder of its own, which its workers inherit."""
    if not hasattr(config, "workerinput"):
        folder = TemporaryDirectory(prefix="mcts-explainer-", ignore_cleanup_errors=True)
        os.environ[RUN] = folder.name
        os.environ["MCTS_EXPLAINER_CACHE"] = str(Path(folder.name, "cache"))
        os.environ["MCTS_EXPLAINER_DATA"] = str(Path(folder.name, "data"))
        config.add_cleanup(folder.cleanup)
        config.add_cleanup(lambda: end_compilers(**{RUN: folder.name}))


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
def no_opened_environments():
    """They stay in the list of games, which other tests read."""
    catalogue.environments.clear()


@pytest.fixture(autouse=True)
def no_work_yet():
    """Each test is a program of its own, which compiles only if its own searches are long."""
    for status in compiler.COMPILER.statuses.values():
        status.seconds, status.cache_key = 0, ""


@pytest.fixture
def uncompiled(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")


@pytest.fixture
def workers_at_usual_priority(monkeypatch):
    """At their own low priority, the queues' workers would wait for every other test to end."""
    monkeypatch.syspath_prepend(USUAL_PRIORITY)
