"""What a built site holds, and what only a real build can refuse."""

import gzip
import re
import signal
import subprocess
import sys
import urllib.request

import pytest

from explainer.site.archives import unzipped
from tests.browser.conftest import CHECKOUT
from tests.browser.site.conftest import build

pytestmark = pytest.mark.slow


def archive(site, name):
    [file] = site.glob(f"files/{name}-*.bin")
    return unzipped(gzip.decompress(file.read_bytes()))


def test_chess_comes_only_on_request_and_then_as_source_with_its_licence(plain_site, course_site):
    assert "chess/__init__.py" in archive(plain_site, "libraries")
    assert not [name for name in archive(course_site, "libraries") if name.startswith("chess")]
    for site, has_it in ((plain_site, True), (course_site, False)):
        assert ("<h2>chess" in (site / "licences.html").read_text("utf-8")) == has_it


def test_it_publishes_the_files_in_use_and_nothing_of_this_computer(course_site):
    program = archive(course_site, "program")
    own = {name.split("/", 2)[-1] for name in program if name.startswith("course/")}
    in_use = {"counting.py", "rules/__init__.py", "rules/goal.py", "endless.py", "ucb1_tuned.py"}
    assert own == {"course.json", *in_use}
    plain = (file.read_bytes() for file in course_site.rglob("*.*") if file.suffix != ".bin")
    for data in (*plain, *program.values(), *archive(course_site, "libraries").values()):
        assert str(course_site.parent).encode() not in data


def test_the_engine_is_under_twelve_megabytes(plain_site):
    assert sum(file.stat().st_size for file in plain_site.glob("files/*.bin")) < 11_400_000


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--plugin", "needs.py"], "No module named 'scipy'"),
        (["--game", "gymnasium:FrozenLake-v1"], "The opening search would not work in a browser"),
    ],
)
def test_what_would_fail_in_a_browser_is_refused(tmp_path, options, cause):
    (tmp_path / "needs.py").write_text("import scipy\ndef rollout(s, moves, d): return moves[0]")
    options = [tmp_path / each if each.endswith(".py") else each for each in options]
    result = build(tmp_path / "site", *options)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr
    assert not (tmp_path / "site").exists()


def test_a_second_build_needs_no_client_is_the_same_and_can_be_previewed(
    plain_site, tmp_path, monkeypatch
):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    command = [sys.executable, "-m", "explainer", "site", tmp_path / "site", "--chess", "--serve"]
    with subprocess.Popen(
        command,
        cwd=CHECKOUT,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(f"{next(filter(None, found))[0]}service-worker.js") as response:
                assert response.read() == (plain_site / "service-worker.js").read_bytes()
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 130
