import pytest

from mcts.runner import compiler
from tests.compilers import end_compilers


@pytest.fixture
def cache(monkeypatch, tmp_path):
    """As in a new process, with an empty cache."""
    folder = tmp_path / "cache"
    monkeypatch.setenv("MCTS_EXPLAINER_CACHE", str(folder))
    monkeypatch.setattr(compiler, "COMPILER", compiler.Compiler())
    compiler.warn_once.cache_clear()
    yield folder
    end_compilers(MCTS_EXPLAINER_CACHE=str(folder))
