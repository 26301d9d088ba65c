"""Two sites, built once for all workers by the command that the wheel installs."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tests.browser.conftest import CHECKOUT
from tests.browser.site.host import Host
from tests.browser.site.student import Student
from tests.conftest import RUN

TITLE = 'AI 101 <b>"R&D"</b> $5'
LESSON = """mcts-explainer lesson 2
title: Week <i>3</i>
summary: Our own game & formula.

stop:
link: game=counting&iterations=40&at=40&answer=true
caption: The root has {{visits}} visits. </script><img src=x>

stop:
link: game=tic-tac-toe&selection=plugin-ucb1-tuned&iterations=60&at=30
caption: A formula of ours.
"""
GAME = """from rules.goal import GOAL
TITLE = "Count to <ten>"
def start(): return 0, 0
def player(state): return state[1]
def text(state): return str(state[0])
def moves(state): return [n for n in (1, 2) if state[0] + n <= GOAL]
def play(state, move): return state[0] + move, 1 - state[1]
def winner(state): return None if state[0] < GOAL else 1 - state[1]
"""
ENDLESS = """def rollout(state, moves, dice):
    while True:
        pass
"""


def made_once(name, make):
    folder = Path(os.environ[RUN], "sites", name)
    folder.parent.mkdir(exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            make(folder)
    return folder


def install(folder):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "-w", f"{folder}-wheel", CHECKOUT], check=True)
    [wheel] = Path(f"{folder}-wheel").iterdir()
    subprocess.run([*pip, "install", "--no-deps", "--target", folder, wheel], check=True)


def build(folder, *options):
    """Away from the checkout, and with the wheel's packages ahead of it."""
    installed = made_once("installed", install)
    environment = os.environ | {"PYTHONPATH": str(installed), "NUMBA_DISABLE_JIT": "1"}
    command = [sys.executable, "-P", "-m", "explainer", "site", folder, *options]
    return subprocess.run(
        command, cwd=installed.parent, env=environment, capture_output=True, text=True
    )


def built(name, *options):
    def make(folder):
        result = build(folder, *options)
        assert (result.returncode, result.stderr) == (0, "")

    return made_once(name, make)


def write_course(folder):
    (folder / "rules").mkdir(parents=True)
    files = {"Week 3.lesson": LESSON, "counting.py": GAME, "endless.py": ENDLESS}
    files |= {"rules/__init__.py": "", "rules/goal.py": "GOAL = 10", "marks.py": "SECRET = 1"}
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")


@pytest.fixture(scope="session")
def plain_site(browser):
    return built("plain", "--chess")


@pytest.fixture(scope="session")
def course_site(browser):
    own = made_once("files", write_course)
    return built(
        "course",
        *(f"--title={TITLE}", "--lesson", own / "Week 3.lesson", "--game", own / "counting.py"),
        *("--plugin", CHECKOUT / "examples" / "ucb1_tuned.py", "--plugin", own / "endless.py"),
        "--link=https://example.org/?game=nim&iterations=120&c=0.5",
    )


@pytest.fixture
def host(plain_site):
    host = Host(plain_site)
    yield host
    host.stop()


@pytest.fixture
def student(page, host):
    return Student(page, host)
