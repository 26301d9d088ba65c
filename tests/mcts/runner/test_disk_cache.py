"""Compiled code is kept until its sources really change, and removed when long unused."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from games import position
from mcts.phases import run
from mcts.runner import disk_cache
from mcts.runner.sources import checksum, with_imports

CHECKOUT = Path(__file__).parents[3]
RULES = "from games.support import extra\n\ndef add(n):\n    return n + extra.step()\n"
# Prints the result, and whether numba compiled anything for it.
COMPILE = """
from numba.core.event import install_recorder
from games.rules import add
from mcts.runner.compiler import compiled

with install_recorder("numba:compile") as compiling:
    print(compiled(add, 1)(1), "compiled" if compiling.buffer else "loaded")
"""


@pytest.fixture
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("MCTS_EXPLAINER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.numba
def test_a_copy_with_other_comments_loads_what_the_original_compiled(home, tmp_path):
    def result_in(checkout):
        command = [sys.executable, "-B", "-c", COMPILE]
        return subprocess.check_output(command, cwd=checkout, text=True).strip()

    original, copy = tmp_path / "original", tmp_path / "copy"
    for package in ("games", "mcts"):
        shutil.copytree(CHECKOUT / package, original / package)
    (original / "games/rules.py").write_text(RULES)
    (original / "games/support/extra.py").write_text("def step():\n    return 1\n")
    assert result_in(original) == "2 compiled"

    original.rename(copy)
    for name in ("games/rules.py", "games/support/extra.py", "mcts/runner/numba_adapter.py"):
        (copy / name).write_bytes(b"# A new first line.\n" + (copy / name).read_bytes())
    assert result_in(copy) == "2 loaded"

    (copy / "games/support/extra.py").write_text("def step():\n    return 7\n")
    assert result_in(copy) == "8 compiled"


@pytest.fixture
def module_of(tmp_path, monkeypatch):
    """Makes a module of the given source, without running it."""

    def make(source):
        module = type(sys)("rules")
        module.__file__ = str(tmp_path / f"{len(list(tmp_path.iterdir()))}.py")
        Path(module.__file__).write_text(source)
        monkeypatch.setitem(sys.modules, "rules", module)
        return module

    return make


PLAIN = "SIZE = 3\nclass Game:\n    def name(self, n):\n        return 'x' * (n + SIZE)\n"
REWRITTEN = '''"""A module."""

SIZE = 0x3  # a comment


class Game:
    """A class."""

    def name(
        self,
        n,
    ):
        """A method."""
        return ("x") * (n+SIZE)
'''


def test_comments_docstrings_and_layout_leave_the_checksum(module_of):
    assert checksum([module_of(PLAIN)]) == checksum([module_of(REWRITTEN)])


@pytest.mark.parametrize(
    ("old", "new"),
    [("3", "4"), ("3", "3.0"), ("+", "-"), ("'x'", "'y'"), ("(n + SIZE)", "n + SIZE")],
)
def test_a_real_edit_changes_the_checksum(module_of, old, new):
    assert checksum([module_of(PLAIN)]) != checksum([module_of(PLAIN.replace(old, new))])


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("from games.support.bits import lowest_bit", True),
        ("from games.support import bits as renamed", True),
        ("import math, games.support.bits", True),
        ("from games.tic_tac_toe import TicTacToe", True),
        ('"""\nfrom games.support.bits import lowest_bit\n"""', False),
    ],
)
def test_imports_are_followed(module_of, source, found):
    position("tic-tac-toe")  # imports the game and `bits`
    module_of(source)
    names = {module.__name__ for module in with_imports(["rules"])}
    assert ("games.support.bits" in names) == found
    assert "math" not in names


def test_a_game_is_not_compiled_from_another_game():
    games = ("tic-tac-toe", "connect-four", "nim", "hex", "othello", "go", "chess", "p-game")
    homes = {type(position(game)).__module__ for game in games}
    assert len(homes) == len(games)
    for own in homes:
        sources = {module.__name__ for module in with_imports([run.__module__, own])}
        assert sources & homes == {own}


def folder_with(folder, *files, days=31):
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    os.utime(folder, (time.time() - days * 24 * 60 * 60,) * 2)
    return folder


CODE = ("numba_adapter.nbi", "numba_adapter.1.nbc")
RELEASED = f"mcts_{'5' * 40}/numba_adapter.build.locals.entry-67.py311"


@pytest.mark.parametrize(
    "files", [CODE, (*CODE, "lock"), (f"{RELEASED}.nbi", f"{RELEASED}.1.nbc", "lock")]
)
def test_new_code_drives_out_what_has_long_been_unused(home, files):
    folder_with(home / ("a" * 20), *files)
    recent = folder_with(home / ("b" * 20), *files, days=29)
    disk_cache.write("new", b"code")
    assert set(home.iterdir()) == {recent, disk_cache.folder_for("new")}


def test_use_keeps_a_folder(home):
    disk_cache.write("used", b"old code")
    folder_with(disk_cache.folder_for("used"))
    assert disk_cache.read("used") == b"old code"
    disk_cache.write("new", b"code")
    assert disk_cache.read("used") == b"old code"


def test_another_process_cannot_compile_meanwhile(home):
    probe = "import filelock, sys; filelock.FileLock(sys.argv[1], blocking=False).acquire()"
    command = [sys.executable, "-c", probe, home / "compiler.lock"]
    with disk_cache.one_compiler():
        assert b"Timeout" in subprocess.run(command, capture_output=True, check=False).stderr
    subprocess.run(command, check=True)


def test_other_files_are_never_removed(home, tmp_path):
    folder_with(home / "thesis", *CODE)
    folder_with(home / ("a" * 20), "notes.txt")
    folder_with(home / ("b" * 20), *CODE, "notes.txt")
    folder_with(home / ("c" * 20), "other_program.nbi", "lock")
    folder_with(home / ("d" * 20), "lock")
    folder_with(home, "e" * 20)
    if os.name != "nt":  # where making a link needs special rights
        (home / ("f" * 20)).symlink_to(folder_with(tmp_path / "elsewhere", *CODE))
    before = set(tmp_path.rglob("*"))
    disk_cache.write("new", b"code")
    new = disk_cache.folder_for("new")
    assert set(tmp_path.rglob("*")) == before | {new, new / disk_cache.CODE}
