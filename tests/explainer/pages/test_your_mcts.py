import gc
import tomllib
import weakref
from pathlib import Path

import pytest
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager

from explainer.link import recordings
from explainer.link.recorded import link_to_file, write_saved
from explainer.server.queues import UPLOADS
from recordings.files import MOST_BYTES
from tests.waiting import until

CONFIG = Path(__file__).parents[3] / ".streamlit" / "config.toml"
UPLOADER = "A recording, a file of events, or a tree as nested JSON"
FILE = recordings.SHIPPED["program-b"].read_bytes()

pytestmark = pytest.mark.usefixtures("lasting_watches")


def test_the_page_the_server_and_the_reader_have_one_limit(visit):
    offered = visit("your-mcts").find("file_uploader", UPLOADER).proto.max_upload_size_mb
    assert offered == tomllib.loads(CONFIG.read_text())["server"]["maxUploadSize"]
    assert offered * 10**6 == MOST_BYTES
    manual = (CONFIG.parents[1] / "docs" / "classroom.md").read_text("utf-8")
    assert f"client_max_body_size {offered}m" in manual


def test_an_upload_waits_its_turn_and_opens_at_its_mistake(visit, monkeypatch):
    page = visit("your-mcts")
    with monkeypatch.context() as patch:
        patch.setattr(UPLOADS, "workers", 0)
        page.upload(UPLOADER, FILE)
        assert "upload waits for other people's files" in page.text
    page.wait_for(lambda: page.app.session_state["viewer"].session.sides)
    assert page.app.session_state["viewer"].session.link == link_to_file(FILE)


def test_a_refused_upload_leaves_the_last_recording_on_screen(visit):
    page = visit("your-mcts?recording=program-a")
    page.upload(UPLOADER, b"print('hello')")
    until(lambda: page.run() or page.errors)
    assert page.errors[0].startswith("upload cannot be opened: The file is not a recording")
    assert page.app.session_state["viewer"].session.link.recording.id == "program-a"


def test_an_upload_that_is_given_up_is_held_nowhere(visit, monkeypatch):
    removed, page = [], visit("your-mcts")
    remove = MemoryUploadedFileManager.remove_file
    monkeypatch.setattr(
        MemoryUploadedFileManager, "remove_file", lambda *given: removed.append(remove(*given))
    )
    monkeypatch.setattr(UPLOADS, "workers", 0)
    page.upload(UPLOADER, FILE)
    assert len(removed) == 1 and page.find("file_uploader", UPLOADER).value is None
    file = weakref.ref(page.app.session_state["viewer"].upload.file)
    page.click("Try an example")
    gc.collect()
    assert not (file() or UPLOADS.wanted())


def test_the_export_tab_hands_a_saved_recording_on(visit):
    link, page = link_to_file(FILE).changed(at=9), visit("?iterations=10")
    page.app.session_state["results"] = "Export"
    page.run()
    page.app.session_state["results"] = "Export"
    page.upload("Open a saved search", write_saved(link))
    page.go("your-mcts")
    page.wait_for(lambda: page.app.session_state["viewer"].session.sides)
    assert page.app.session_state["viewer"].session.link == link
