import sys

import pytest
import streamlit as st

from explainer.compute.pool import POOL
from explainer.player import session
from tests.explainer.pages.visitor import Visitor


@pytest.fixture(scope="module", autouse=True)
def workers_end():
    yield
    POOL.close()


@pytest.fixture
def visit(monkeypatch, workers_at_usual_priority):
    """Opens an address of the app in a new session."""
    downloads, download_button = {}, st.download_button

    def remember(label, data, *more, **options):  # AppTest does not keep a download's content
        downloads[label] = data
        return download_button(label, data, *more, **options)

    monkeypatch.setattr(st, "download_button", remember)
    monkeypatch.setattr(session, "FIRST_PIECE", 600)  # AppTest has no player to ask for the rest
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # AppTest replaces it
    return lambda url="": Visitor(url, downloads)
