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
from mcts.runner.sources import Sources

CHECKOUT = Path(__file__).parents[3]
RULES = "from games.support import extra\n\ndef add(n):\n    return n + extra.step()\n"
# Prints the result, and whether the code was there at once.
COMPILE = """
from games.rules import add
from mcts.runner.compiler import Kernel

kernel = Kernel(add, 1)
how = "compiled" if kernel.choose(1000) is add else "loaded"
print(kernel.compile()(1), how, kernel.is_compiled)
"""


@pytest.mark.slow
@pytest.mark.numba
def test_a_copy_with_other_comments_loads_what_the_original_compiled(cache, tmp_path):
    def result_in(checkout):
        command = [sys.executable, "-B", "-c", COMPILE]
        return subprocess.check_output(command, cwd=checkout, text=True).strip()

    original, copy = tmp_path / "original", tmp_path / "copy"
    for package in ("games", "mcts"):
        shutil.copytree(CHECKOUT / package, original / package)
    (original / "games/rules.py").write_text(RULES)
    (original / "games/support/extra.py").write_text("def step():\n    return 1\n")
    assert result_in(original) == "2 compiled True"

    shutil.copytree(original, copy)
    for name in ("games/rules.py", "games/support/extra.py"):
        (copy / name).write_bytes(b"# A new first line.\n" + (copy / name).read_bytes())
    assert result_in(copy) == "2 loaded True"

    (copy / "games/support/extra.py").write_text("def step():\n    return 70\n")
    assert result_in(copy) == "71 compiled True"


PLAIN = """
import numpy as np
from typing import NamedTuple
from games.support import bits
SIZE, TABLE = 3, np.array([5, 6])
class Game(NamedTuple):
    turn: int = 0
    def name(self, n, step=1):
        return 'x' * (n + SIZE) + helper()
def helper():
    return max([bits.lowest_bit(i) for i in TABLE], default=9)
"""


def checksum_of(source):
    names = {"__name__": "rules"}
    exec(source, names)
    return Sources([names["Game"]]).checksum


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("3,", "0x3,"),
        ("    turn", '    """A class."""\n\n    # A comment\n    turn'),
        ("        return 'x'", '        """A method."""\n        return ("x")'),
        ("def helper", "def unused():\n    pass\ndef helper"),
    ],
)
def test_comments_docstrings_layout_and_unused_code_leave_the_checksum(old, new):
    assert old in PLAIN
    assert checksum_of(PLAIN) == checksum_of(PLAIN.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("3", "4"),
        ("3", "3.0"),
        ("+", "-"),
        ("'x'", "'y'"),
        ("(n + SIZE)", "n + SIZE"),
        ("5, 6", "5, 7"),
        ("int = 0", "int = 1"),
        ("step=1", "step=2"),
        ("default=", "key="),
        ("lowest_bit", "count_bits"),
    ],
)
def test_a_real_edit_changes_the_checksum(old, new):
    assert checksum_of(PLAIN) != checksum_of(PLAIN.replace(old, new))


def test_a_game_is_not_compiled_from_another_game():
    games = ("tic-tac-toe", "connect-four", "nim", "hex", "othello", "go", "chess", "p-game")
    kinds = {type(position(game)) for game in games}
    assert len(kinds) == len(games)
    for own in kinds:
        assert set(Sources([run, own]).found) & kinds == {own}


def aged(file, days):
    file.touch()
    os.utime(file, (time.time() - days * 24 * 60 * 60,) * 2)
    return file


def test_new_code_drives_out_only_our_own_that_has_long_been_unused(cache):
    for key in ("old", "recent", "used"):
        disk_cache.write(key, key.encode())
    for key, days in (("old", 31), ("recent", 29), ("used", 31)):
        aged(disk_cache.file_for(key), days)
    others = {aged(cache / name, 31) for name in ("thesis.compiled", "a" * 20)}
    assert disk_cache.read("used") == b"used"
    disk_cache.write("new", b"code")
    assert set(cache.iterdir()) == others | set(map(disk_cache.file_for, ("recent", "used", "new")))
