"""The copy of a browser's storage that the app's ports share."""

import shutil
from pathlib import Path

import pytest

from explainer.server.kept import keep


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("MCTS_EXPLAINER_DATA", str(tmp_path))
    return tmp_path


def send(port, text="", base="", browser="mine"):
    request = {"name": "draft", "text": text, "base": base}
    return keep(request, browser, f"127.0.0.1:{port}")["text"]


def test_the_golden_file_opens(data):
    (folder := data / "browsers" / "mine").mkdir(parents=True)
    shutil.copy(Path(__file__).parent / "golden" / "kept-version-1.json", folder / "draft.json")
    assert send(8502) == "mcts-explainer lesson 1\ntitle: Leçon\n"


def test_a_port_replaces_only_what_it_has_seen():
    assert (send(8501, "one"), send(8501, "two"), send(8502)) == ("one", "two", "two")
    assert send(8502, "other", base="one") == "two"
    assert send(8502, "both", base="two") == "both"
    assert send(8501, "two", base="two") == "both"


def test_another_browser_has_its_own():
    send(8501, "one")
    assert send(8501, browser="other") == ""
