"""bootstrap.py, with this Python standing in for the one that it would install."""

import socket
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

import bootstrap
from tests.waiting import until

CHECKOUT = Path(__file__).parents[1]
OWN_GAME = """
import functools

from explainer.server.worker import RESULT, Worker
from games import position
from my_rules import *

worker = Worker()
worker.begin(functools.partial(position, "nim"))
assert worker.messages.get(timeout=60)[0] == RESULT
worker.end()
"""


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    monkeypatch.setattr(bootstrap, "install", lambda extras: None)
    monkeypatch.setattr(bootstrap, "PYTHON", sys.executable)
    monkeypatch.setenv("PYTHONPATH", str(CHECKOUT))
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")


@pytest.fixture
def homework(tmp_path, monkeypatch):
    """A folder whose files have the names of our packages, and a game that starts a worker."""
    for name in ("mcts", "games", "explainer", "visuals", "numpy", "streamlit", "random"):
        (tmp_path / f"{name}.py").write_text(f"raise SystemExit('The wrong {name} was imported.')")
    rules = (CHECKOUT / "examples" / "dots_and_boxes.py").read_bytes()
    (tmp_path / "my_rules.py").write_bytes(rules)
    (tmp_path / "my_game.py").write_text(OWN_GAME)
    monkeypatch.chdir(tmp_path)


def test_a_search_from_a_folder_with_someone_s_own_mcts(homework, capfd):
    assert bootstrap.main(["search", "--game", "my_game.py", "--iterations", "20", "--json"]) == 0
    assert '"best_move"' in capfd.readouterr().out


def test_the_app_from_a_folder_with_someone_s_own_mcts(homework, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    servers = []
    monkeypatch.setenv("STREAMLIT_SERVER_SCRIPT_HEALTH_CHECK_ENABLED", "true")
    monkeypatch.setattr(
        subprocess, "call", lambda *a, **k: servers.append(subprocess.Popen(*a, **k))
    )
    # A long search would be stopped, since no browser waits for the health check's page.
    bootstrap.main(["--game", "my_game.py", "--iterations=5", "--port", str(port), "--no-browser"])
    with servers[0] as server:
        try:
            assert until(lambda: first_page(server, port)) == b"ok"
        finally:
            server.kill()


def first_page(server, port):
    """Streamlit runs the app's script, and says whether it ran without an error."""
    assert server.poll() is None
    with suppress(ConnectionRefusedError), closing(HTTPConnection("127.0.0.1", port)) as app:
        app.request("GET", "/_stcore/script-health-check")
        return app.getresponse().read()


@pytest.mark.parametrize(
    ("options", "parallel"),
    [("", True), ("-m slow", True), ("-n0", False), ("-s", False), ("-p no:xdist", False)],
)
def test_tests_run_in_parallel_unless_the_options_choose(options, parallel, monkeypatch):
    calls = []
    monkeypatch.setattr(bootstrap, "python", lambda *words: calls.append(words))
    bootstrap.main(["test", *options.split()])
    assert ("--numprocesses=auto" in calls[-1]) == parallel
    assert " ".join(calls[-1]).endswith(options)


@pytest.mark.parametrize("command", ["", "test", "search", "download", "download --help"])
def test_only_the_download_installs_torch(command, monkeypatch):
    asked = []
    monkeypatch.setattr(bootstrap, "install", lambda *words: asked.extend(words))
    monkeypatch.setattr(bootstrap, "python", lambda *words, **_: 0)
    bootstrap.main(command.split())
    assert ("sentence" in asked) == (bootstrap.TORCH in asked) == (command == "download")
    assert "torch" not in (CHECKOUT / "requirements.txt").read_text("utf-8")
