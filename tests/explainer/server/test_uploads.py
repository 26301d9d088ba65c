import gc
import os
import pickle
import tempfile
import weakref

import pytest

from explainer.link import recordings
from explainer.server import uploads
from explainer.server.queues import UPLOADS
from explainer.server.uploads import Upload
from games import InputError
from recordings.positions import GAMES
from tests.recordings.runs import counts_in, record
from tests.waiting import until
from visuals.player.payload import describe
from visuals.player.wire import pack

pytestmark = pytest.mark.usefixtures("workers_at_usual_priority", "lasting_watches")


def opened(upload):
    return upload.link(until(lambda: (progress := upload.watch("a")).over and progress))


@pytest.mark.parametrize("game", [*GAMES, None])
def test_a_worker_reads_what_the_server_would(game, tmp_path):
    data, _ = record(tmp_path / "run.jsonl", game or "nim", iterations=4)
    if not game:
        data = b'{"visits": 2, "wins": 1, "children": [{"move": "x", "visits": 7, "wins": 1}]}'
    here = recordings.read(data).trace
    there = pickle.loads(pickle.dumps(here))
    assert pack(describe(there)) == pack(describe(here))


def test_a_recording_leaves_memory_and_comes_back_while_a_browser_shows_it(tmp_path, monkeypatch):
    monkeypatch.setattr(uploads, "SMALL", 1)
    data, held = record(tmp_path / "run.jsonl", iterations=37)
    link = opened(Upload("run.jsonl", data))
    trace = weakref.ref(link.trace)
    uploads.loaded.clear()
    gc.collect()
    assert trace() is None
    assert link.recording.data == data and len(counts_in(link.trace)) == len(held[-1])


def test_equal_files_share_a_job_that_outlives_the_first_upload(monkeypatch):
    data = recordings.SHIPPED["program-a"].read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(UPLOADS, "workers", 0)
        Upload("first", data).watch("b")
        (second := Upload("second", data)).watch("a")
        assert len(UPLOADS.wanted()) == 1
        UPLOADS.leave("b")
        gc.collect()
    assert opened(second).recording.data == data


@pytest.mark.skipif(os.name != "posix", reason="Windows deletes it when it is closed")
def test_a_killed_server_would_leave_no_file(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    upload = Upload("a", data := bytes(uploads.SMALL + 1))
    assert upload.file.read() == data and not list(tmp_path.iterdir())


def test_a_browsers_pickle_is_not_unpickled():
    with pytest.raises(InputError, match="a cannot be opened: The file is not a recording"):
        opened(Upload("a", pickle.dumps("text", 0)))


def test_a_server_that_cannot_store_the_file_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    with pytest.raises(InputError, match="a cannot be opened: The server cannot store it"):
        Upload("a", bytes(uploads.SMALL + 1))
