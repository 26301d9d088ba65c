"""Fetching, with a stand-in for npm, and with pip held to a folder of the test's."""

import sys
from hashlib import sha256
from zipfile import ZipFile

import pytest

from explainer.cli import main
from explainer.site import runtime
from explainer.site.runtime import Package, file_of
from games import InputError


@pytest.fixture(autouse=True)
def nothing_at_hand(tmp_path, monkeypatch):
    for name in ("PATH", "PIP_FIND_LINKS"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("MCTS_EXPLAINER_CACHE", str(tmp_path / "cache"))


def stand_in_for_npm(folder, code):
    (folder / "npm").write_text(f"#!{sys.executable}\nimport sys\n{code}")
    (folder / "npm").chmod(0o755)


@pytest.mark.parametrize(
    ("npm", "remedy"),
    [
        (None, "needs npm: install Node.js"),
        ("sys.exit('npm error code ENOTFOUND\\nnpm error more')", "ENOTFOUND): check the conn"),
        ("open('pyodide.tgz', 'w').write('other')", "wrong checksum"),
    ],
)
def test_a_failure_is_one_line_with_its_remedy(tmp_path, capsys, npm, remedy):
    if npm:
        stand_in_for_npm(tmp_path, npm)
    assert main(["site", str(tmp_path / "site")]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert remedy in line
    assert not (tmp_path / "site").exists()
    assert not [*(tmp_path / "cache").glob("site/*")]


def test_a_wheel_is_fetched_once_and_again_if_it_is_damaged(tmp_path):
    with ZipFile(wheel := tmp_path / "tiny-1.0-py3-none-any.whl", "w") as archive:
        about = "Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n"
        archive.writestr("tiny-1.0.dist-info/METADATA", about)
        archive.writestr("tiny-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    package = Package("tiny", "1.0", sha256(data := wheel.read_bytes()).hexdigest())
    file_of(package).write_bytes(data[:-1])
    assert file_of(package).read_bytes() == data
    wheel.unlink()
    file_of(package).unlink()
    with pytest.raises(InputError, match=r"pip could not download tiny 1\.0 \(ERROR"):
        file_of(package)


def test_a_missing_pip_is_named(monkeypatch):
    monkeypatch.setattr(runtime, "find_spec", lambda _: None)
    with pytest.raises(InputError, match="ensurepip"):
        file_of(runtime.CHESS)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--title", " "], "--title cannot be"),
        (["--title", "x" * 101], "at most 100 characters"),
        (["--lesson", "missing.lesson"], "Cannot read missing.lesson"),
        (["--lesson", __file__], "test_runtime.py cannot be opened: This is not a lesson"),
        (["--game", "hex", "--game", "go"], "name only the one"),
        (["--game", "missing.py"], "Cannot read"),
        (["--link", "?game=hex&size=99"], "size cannot be"),
        (["--link", "https://example.org/lessons?lesson=start"], "--link must be a search"),
        (["--iterations", "200000"], "has 200,000 iterations, and a browser's limit is"),
        (["--game", "chess"], "add --chess"),
        (["--port", "9000"], "add --serve"),
    ],
)
def test_bad_options_are_refused_before_any_download(tmp_path, capsys, options, cause):
    assert main(["site", str(tmp_path / "site"), *options]) == 2
    assert cause in capsys.readouterr().err
