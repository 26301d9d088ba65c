"""The download command, against a server on this computer that plays the model hub."""

import json
import os
import socket
import subprocess
import sys
from hashlib import sha1
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from explainer.cli import main
from games.sentence.download import FILES, MODEL, REVISION, has_extra
from tests.games.sentence.models import remove_extra

needs_extra = pytest.mark.skipif(not has_extra(), reason="the extra 'sentence' is not installed")
MAIN = "c" * 40  # the branch has moved on
CONTENTS = dict.fromkeys(FILES, b"{}") | {"model.safetensors": bytes(25_000)}


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self):
        self.server.requests.append(path := self.path.partition("?")[0])
        commit = REVISION if REVISION in path else MAIN
        if self.server.status != 200:
            body = b"{}"
        elif "/tree/" in path:
            files = [{"path": name, "size": len(data)} for name, data in CONTENTS.items()]
            body = json.dumps([file | {"type": "file", "oid": commit} for file in files]).encode()
        elif path.startswith("/api/"):
            body = json.dumps({"id": "model", "sha": commit}).encode()
        else:
            body = CONTENTS[path.rpartition("/")[2]]
        self.send_response(self.server.status)
        self.send_header("Content-Length", len(body))
        self.send_header("ETag", f'"{sha1(path.encode()).hexdigest()}"')
        self.send_header("X-Repo-Commit", commit)
        self.end_headers()
        return body

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path):
    """Its `run` starts a Python that knows only this hub, and has no model yet."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.requests, server.status = [], 200

        def run(*words, port=server.server_port):
            own = {"HF_ENDPOINT": f"http://127.0.0.1:{port}", "HF_HUB_CACHE": str(tmp_path)}
            environment = os.environ | own | {"no_proxy": "127.0.0.1"}
            command = [sys.executable, *words]
            return subprocess.run(command, env=environment, capture_output=True, text=True)

        server.run = run
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def only_line(process):
    assert process.returncode == 2
    (line,) = process.stderr.splitlines()
    return line


@needs_extra
def test_a_search_never_starts_the_download(hub):
    searched = hub.run("-m", "explainer", "search", "--game=sentence", "--words=owl")
    assert "not downloaded yet" in only_line(searched)
    assert hub.requests == []


@needs_extra
def test_the_pinned_revision_is_found_wherever_the_branch_points(hub, tmp_path):
    model = tmp_path / f"models--{MODEL.replace('/', '--')}"

    def downloaded_from_main(commit):
        for folder in ("refs", f"snapshots/{commit}"):
            (model / folder).mkdir(parents=True, exist_ok=True)
        (model / "refs" / "main").write_text(commit)
        for name, data in CONTENTS.items():
            (model / "snapshots" / commit / name).write_bytes(data)

    downloaded_from_main(MAIN)
    searched = hub.run("-m", "explainer", "search", "--game=sentence", "--words=owl")
    assert "not downloaded yet" in only_line(searched)
    downloaded_from_main(REVISION)  # as the first release did
    downloaded_from_main(MAIN)
    assert REVISION in hub.run("-m", "explainer", "download").stdout
    assert hub.requests == []


@needs_extra
def test_the_download_is_of_the_pinned_revision_and_happens_once(hub):
    first = hub.run("-m", "explainer", "download")
    assert (REVISION in first.stdout, first.stderr) == (True, "")
    hub.requests.clear()
    assert "is ready" in hub.run("-m", "explainer", "download").stdout
    assert hub.requests == []
    assert "is ready" in hub.run("-m", "explainer", "download", "--again").stdout
    assert any(path.endswith("model.safetensors") for path in hub.requests)


@needs_extra
@pytest.mark.slow
def test_damaged_files_get_one_line(hub):
    hub.run("-m", "explainer", "download")
    searched = hub.run("-m", "explainer", "search", "--game=sentence", "--words=owl")
    assert "failed to load" in only_line(searched) and "--again" in only_line(searched)


@needs_extra
def test_a_refused_download_gets_one_line(hub):
    hub.status = 403
    assert "failed (Client error '403" in only_line(hub.run("-m", "explainer", "download"))


@pytest.mark.slow
@needs_extra
def test_a_download_without_a_connection_gets_one_line(hub):
    with socket.socket() as deaf:  # ours, but it does not listen
        deaf.bind(("127.0.0.1", 0))
        line = only_line(hub.run("-m", "explainer", "download", port=deaf.getsockname()[1]))
    assert "refused" in line and "try again" in line


@pytest.mark.parametrize("command", [["download"], ["record", "--out=unused"]])
def test_without_the_extra_the_commands_say_how_to_install_it(command, monkeypatch, capsys):
    remove_extra(monkeypatch)
    assert main(command) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert 'pip install ".[sentence]"' in line
