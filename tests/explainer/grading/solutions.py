"""Solutions of the homework, and folders of them."""

from pathlib import Path

from explainer import recorder
from explainer.homework import starter
from mcts import textbook

RIGHT, STARTER, RECORDER = (
    Path(module.__file__).read_text("utf-8") for module in (textbook, starter, recorder)
)
HALF_DONE = STARTER + "\n\ndef ucb1(node):\n    return 0\n"
FIRST_LINE = "    if not leaf.untried:\n"  # of expand
LINE = RIGHT[: RIGHT.index(FIRST_LINE)].count("\n") + 1


def in_expand(statement):
    """The right solution, with one more statement in line LINE."""
    imports = "import ctypes, math, os, subprocess, sys, threading, time"
    changed = RIGHT.replace(FIRST_LINE, f"    {statement}\n{FIRST_LINE}")
    return changed.replace("import math", imports)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder
