import pytest

from explainer.server import jobs
from explainer.server.queues import LONG_EXPORTS, SHORT_EXPORTS, Export
from tests.waiting import until

ENDLESS = "(report(0.5), __import__('time').sleep(600))"


class Code:
    """Is unpickled as the function that it spells: a worker could not import this file."""

    def __init__(self, text):
        self.text = text

    def __reduce__(self):
        return eval, (f"lambda report: {self.text}", {})


def export(text, *, is_long=False, key=None):
    return Export(key or object(), Code(text), is_long)


def made(export, watcher="a"):
    return until(lambda: (progress := export.watch(watcher)).over and progress)


@pytest.fixture(autouse=True)
def empty_queues(monkeypatch, workers_at_usual_priority):
    def empty():
        for queue in (SHORT_EXPORTS, LONG_EXPORTS):
            queue.close()
        until(lambda: not (SHORT_EXPORTS.busy or LONG_EXPORTS.busy))

    monkeypatch.setattr(jobs, "UNWATCHED_SECONDS", 600)
    empty()
    yield
    empty()


def test_equal_files_are_made_once_and_leave_nothing_behind():
    assert made(export("b'file'", key="same"), "a").results == [b"file"]
    assert made(export("b'other'", key="same"), "b").results == [b"file"]
    for watcher in "ab":
        SHORT_EXPORTS.leave(watcher)
    assert not (SHORT_EXPORTS.jobs or SHORT_EXPORTS.busy or SHORT_EXPORTS.idle)


def test_long_exports_queue_and_a_short_one_passes_them():
    long = {name: export(ENDLESS, is_long=True) for name in "abcdef"}
    assert [each.watch(name).queued for name, each in long.items()] == [False] * 4 + [True] * 2
    assert made(export("b'picture'")).results == [b"picture"]


def test_one_browser_cannot_fill_a_queue_and_stop_frees_its_place():
    clicks = {name: export(ENDLESS, is_long=True) for name in "abc"}

    def shares():
        return [each.watch(name, "mine").share for name, each in clicks.items()]

    until(lambda: shares() == [0.5, 0.5, 0])
    assert clicks["c"].watch("c", "mine").queued
    assert not export(ENDLESS, is_long=True).watch("d", "yours").queued
    del clicks["a"]
    LONG_EXPORTS.leave("a")
    until(lambda: shares() == [0.5, 0.5])


@pytest.mark.parametrize(
    ("text", "message"),
    [("bytes(150_000_001)", "larger than 150 MB"), ("next(iter(()))", "The export failed. ")],
)
def test_an_export_that_fails_says_why_in_one_line(text, message):
    error = made(export(text)).error
    assert message in error and "\n" not in error
