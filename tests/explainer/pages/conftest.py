import sys

import pytest

from explainer.server.queues import LABS
from tests.explainer.pages.visitor import Visitor


@pytest.fixture(scope="module", autouse=True)
def workers_end():
    yield
    LABS.close()


@pytest.fixture
def visit(monkeypatch, workers_at_usual_priority):
    """Opens an address of the app in a new session."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # AppTest replaces it
    return Visitor
