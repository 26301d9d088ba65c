"""Runs a student's code, in a Web Worker of its own, which the page ends if that takes too long."""

import ast
import os
import random
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from explainer.homework import FUNCTIONS
from explainer.homework.marking import CHECKS, Marker, first_line
from explainer.homework.program import Program, line_of
from explainer.homework.verdict import as_mistake
from explainer.site.routes import Answer, Routes
from recordings import recorder
from visuals.player.payload import describe_position

Request = dict[str, Any]

DEEPEST_CALLS = 300  # Python's usual 1,000 can overflow a browser's stack, and so tell no line


class Runner(Routes):
    marker: Marker

    def load(self, request: Request, _: bytes) -> Answer:
        """The functions to ask for in turn, each with its line. A whole program has none."""
        if not is_homework(request["source"]):
            return {"functions": []}
        self.marker = marker = Marker(request["source"])
        return {
            "functions": [(name, first_line(marker.own[name])) for name in CHECKS],
            "c": marker.c,
        }

    def verdict(self, request: Request, _: bytes) -> Answer:
        verdict = self.marker.verdict(request["function"])
        position = verdict.position and describe_position(verdict.position)
        return {"verdict": vars(verdict) | {"position": position}}

    def run(self, request: Request, _: bytes) -> Answer:
        """As `python FILE` would, in an empty folder."""
        source = request["source"]
        program, crash = Program(source, "__main__", FUNCTIONS * is_homework(source)), None
        random.seed()
        np.random.seed()
        with TemporaryDirectory() as folder, chdir(folder):
            try:
                with program.running():
                    program.run()
            except BaseException as error:
                if not isinstance(error, SystemExit) or error.code:
                    crash = vars(as_mistake(error)) | {"line": line_of(error)}
            recording = np.frombuffer(last_recording(Path(folder)), np.uint8)
        return {"printed": program.printed.text(), "crash": crash, "recording": recording}


def is_homework(source: str) -> bool:
    """Whole programs use the same names, but bring their own game and no dice."""
    try:
        statements = [*ast.walk(ast.parse(source))]
    except (SyntaxError, ValueError):
        return False
    names = {each.name for each in statements if isinstance(each, ast.FunctionDef)}
    modules = {each.module for each in statements if isinstance(each, ast.ImportFrom)}
    return "recorded_search" in names or ("games.support.dice" in modules and "select" in names)


def last_recording(folder: Path) -> bytes:
    files = sorted((path for path in folder.rglob("*") if path.is_file()), key=os.path.getmtime)
    contents = (path.read_bytes() for path in reversed(files))
    return next((data for data in contents if b'"mcts-recording"' in data[:100]), b"")


def start() -> Runner:
    os.environ["NUMBA_DISABLE_JIT"] = "1"
    sys.setrecursionlimit(DEEPEST_CALLS)
    sys.modules["recorder"] = sys.modules["explainer.recorder"] = recorder  # the manual's two names
    return Runner()
