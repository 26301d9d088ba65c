import pytest

from mcts.runner import compiler


@pytest.fixture(autouse=True)
def no_compiling(monkeypatch):
    """Compiling takes longer than these tests do. The one that needs it asks for it."""
    monkeypatch.setattr(compiler, "WORTH_LOADING", float("inf"))
