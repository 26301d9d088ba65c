import pytest

from explainer.player import cache
from explainer.player.message import first_details
from explainer.server import jobs
from explainer.server.queues import UPLOADS


@pytest.fixture
def no_searches_yet():
    """As on a new server. Searches that a test leaves half done do not reach the next one."""
    cache.finished.clear()
    first_details.cache_clear()
    cache.under_way.clear()
    yield
    cache.under_way.clear()


@pytest.fixture
def lasting_watches(monkeypatch):
    """An upload is not dropped while a busy machine keeps its test from asking."""
    monkeypatch.setattr(jobs, "UNWATCHED_SECONDS", 600)
    yield
    UPLOADS.close()
