import pytest

from explainer.compute import cache


@pytest.fixture
def no_searches_yet():
    """As on a new server. Searches that a test leaves half done do not reach the next one."""
    cache.traces.clear()
    cache.under_way.clear()
    yield
    cache.under_way.clear()
