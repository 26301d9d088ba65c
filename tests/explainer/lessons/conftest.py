import pytest

from mcts import compiler


@pytest.fixture(autouse=True)
def no_compiling(monkeypatch):
    """Lessons must be quick without the compiler, and would start it for every game."""
    monkeypatch.setattr(compiler, "compile_in_background", lambda *_: None)
