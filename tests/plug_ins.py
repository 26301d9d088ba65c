"""Plug-in files for tests. Import `write_plug_in` into a module to use it as a fixture."""

from pathlib import Path
from textwrap import dedent

import pytest

from mcts.plugins import files

EXAMPLES = Path(__file__).parents[1] / "examples"
TUNED, GREEDY = EXAMPLES / "ucb1_tuned.py", EXAMPLES / "greedy_rollout.py"
UCB1 = """
import math

def selection(child, c):
    bonus = c * math.sqrt(math.log(child.parent.visits) / child.visits)
    return {"mean": child.reward / child.visits, "bonus": bonus}
"""
THREE_TERMS = """
TITLE = "<b>Mine</b> & co"

def selection(child, c):
    return {"mean": child.mean, "<i>new</i>": c / child.visits, "cost": -child.visits / 50}
"""


@pytest.fixture(autouse=True)
def write_plug_in(tmp_path):
    """Writes a file without loading it. Whatever a test loads is forgotten afterwards."""

    def write(source, name="mine.py"):
        (tmp_path / name).write_text(dedent(source).lstrip("\n"), "utf-8")
        return tmp_path / name

    yield write
    files.loaded.clear()
