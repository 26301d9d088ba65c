import pytest

from mcts import compiler


@pytest.fixture(autouse=True)
def no_background_compiling(monkeypatch):
    """It would outlive the test that set it off, and hold up the others."""
    monkeypatch.setattr(compiler, "compile_in_background", lambda *_: None)
