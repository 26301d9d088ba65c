import math

import pytest

from mcts.runner import compiler


@pytest.fixture
def no_new_compiling(monkeypatch):
    """Many small searches would set off the compiler, which takes longer than they do."""
    monkeypatch.setattr(compiler, "WORTH_LOADING", math.inf)
