import gc
import tomllib
import weakref
from pathlib import Path

import pytest
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager

from explainer import launch
from explainer.cli import main
from explainer.commands import grade, serve, site
from explainer.commands.parser import parse
from explainer.link import recordings
from explainer.link.recorded import link_to_file, write_saved
from explainer.pages.your_mcts import Viewer
from explainer.panels.session import Session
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


def test_the_page_says_how_to_be_marked_and_how_to_get_a_site(visit):
    page = visit("your-mcts")
    commands = [code.value for code in page.app.code if code.value.startswith("mcts-explainer")]
    assert [parse(each.split()[1:]).run for each in commands] == [grade.run, site.run]
    assert not page.app.get("link_button")


@pytest.mark.parametrize("ending", ["", "/", "/index.html", "/your-mcts/"])
def test_the_page_links_to_the_site_that_the_command_names(visit, monkeypatch, ending):
    monkeypatch.setattr(launch, "sites", [])
    monkeypatch.setattr(serve, "serve", lambda _: None)
    assert main(["--site", f"https://example.edu:8443/~ai/mcts{ending}"]) == 0
    (link,) = visit("your-mcts").app.get("link_button")
    assert link.proto.url == "https://example.edu:8443/~ai/mcts/your-mcts"


@pytest.mark.parametrize(
    "address",
    [
        "",
        "example.edu",
        "ftp://a",
        "javascript:1",
        "https://",
        "http://a/?c=1",
        "http://a b",
    ],
)
def test_a_site_that_is_no_web_address_is_refused(monkeypatch, capsys, address):
    monkeypatch.delattr(serve, "serve")
    assert main(["--site", address]) == 2
    assert "must be an http or https address" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["starter.py", "STARTER.PY", "starter.py.txt"])
def test_an_uploaded_program_is_told_where_it_is_marked(name):
    viewer = Viewer(Session())
    viewer.receive((name, b"print('hello')"))
    assert viewer.upload is None and "mcts-explainer grade" in viewer.error


@pytest.mark.parametrize(("c", "sides"), [("1", 2), ("much", 0)])
def test_a_link_to_a_recording_beside_a_right_search(visit, c, sides):
    page = visit(f"your-mcts?recording=program-a&beside={c}")
    assert len(page.app.session_state["viewer"].session.sides) == sides
