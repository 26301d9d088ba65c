import time
from contextlib import suppress

import psutil
import pytest

from explainer.panels.download import AT_ONCE, Downloads, Offer
from explainer.server import export_queue
from explainer.server.export_queue import LONG, Export, join
from games import InputError

pytestmark = pytest.mark.usefixtures("workers_at_usual_priority")


class Code:
    """Is unpickled as the function that it spells: a worker could not import this file."""

    def __init__(self, text):
        self.text = text

    def __reduce__(self):
        return eval, (f"lambda report: {self.text}", {})


ENDLESS = "(report(0.5), __import__('time').sleep(600))"


def export(text, *, is_long=False, key=None):
    return Export(key or object(), Code(text), is_long)


class Browser:
    connected = True

    def __call__(self):
        return self.connected


@pytest.fixture
def browser():
    browser = Browser()
    yield browser
    browser.connected = False
    until(lambda: not workers())


def workers():
    found = []
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            found += [child] * ("explainer.server.worker" in child.cmdline())
    return found


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_equal_files_are_made_once_and_leave_nothing_behind(browser):
    job = join(export("b'file'", key="same"), browser)
    assert join(export("b'other'", key="same"), browser) is job
    until(lambda: job.over and not workers())
    assert job.data == b"file"
    job = None
    until(lambda: "same" not in export_queue.jobs)


def test_an_export_shows_progress_and_stops_with_its_last_browser(browser):
    first, endless = Browser(), export(ENDLESS)
    job = join(endless, first)
    join(endless, browser)
    until(lambda: job.share == 0.5)
    first.connected = False
    assert job.is_wanted() and len(workers()) == 1
    browser.connected = False
    until(lambda: job.stopped)
    assert not workers()


def test_long_exports_queue_and_a_short_one_passes_them(browser):
    long = [join(export(ENDLESS, is_long=True), browser) for _ in range(LONG + 2)]
    short = join(export("b'picture'"), browser)
    until(lambda: short.data == b"picture" and all(job.share for job in long[:LONG]))
    assert [job.share for job in long[LONG:]] == [None, None]


@pytest.mark.parametrize(
    ("limits", "text", "message"),
    [
        ({"MEMORY_BYTES": 10**8}, f"(b'x' * 2 * 10**8, {ENDLESS})", "over 100 MB of memory"),
        ({"PROCESSOR_SECONDS": 1}, "any(False for _ in iter(int, 1))", "over 1 seconds"),
        ({}, "bytes(150_000_001)", "larger than 150 MB"),
        ({}, "next(iter(()))", "The export failed. "),
        ({}, "__import__('os')._exit(1)", "The export failed. A worker process ended"),
    ],
)
def test_an_export_that_fails_says_why_in_one_line(browser, monkeypatch, limits, text, message):
    for name, value in limits.items():
        monkeypatch.setattr(export_queue, name, value)
    job = join(export(text), browser)
    until(lambda: job.over)
    assert message in job.error and "\n" not in job.error
    assert not workers()


def clicks(*keys):
    return [{"id": str(id), "key": key, "shown": {}} for id, key in enumerate(keys)]


def test_one_browser_cannot_fill_a_queue_and_stop_frees_its_place(browser):
    mine = Downloads({"gif": Offer("a.gif", lambda _: export(ENDLESS, is_long=True))})
    wanted = clicks(*["gif"] * (AT_ONCE + 1))

    def shares():
        return [file["share"] for file in mine.answer(wanted, browser).values()]

    until(lambda: shares() == [0.5] * AT_ONCE + [None])
    del wanted[0]
    until(lambda: shares() == [0.5] * AT_ONCE and len(workers()) == AT_ONCE)


def test_an_export_starts_again_when_the_connection_returns(browser):
    mine = Downloads({"pdf": Offer("a.pdf", lambda _: export("b'pages'"))})
    browser.connected = False
    mine.answer(clicks("pdf"), browser)
    until(lambda: mine.files["0"].job.stopped)
    browser.connected = True
    until(lambda: mine.answer(clicks("pdf"), browser)["0"]["data"] is not None)
    assert mine.files["0"].job.data == b"pages"


def test_a_repeated_request_makes_no_second_file_and_a_fault_spoils_no_other(browser):
    def refuse(_):
        raise InputError("Too large.")

    texts = iter(["é", "second"])
    mine = Downloads({"a": Offer("a", lambda _: next(texts)), "b": Offer("b", refuse)})
    for _ in range(2):
        text, refused, gone = mine.answer(clicks("a", "b", "c"), browser).values()
        assert (bytes(text["data"]).decode(), refused["error"]) == ("é", "Too large.")
        assert "Click again" in gone["error"]
    assert mine.answer([], browser) == mine.files == {}
