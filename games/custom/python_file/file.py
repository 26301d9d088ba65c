"""The user's file, run as a module."""

import ast
import inspect
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from threading import Lock
from types import ModuleType
from typing import Any

from games.state import MOVE_CODES
from games.support.text import decode
from games.support.validation import InputError, quote


class GameFile:
    """Calls the file's functions, and blames the right one when something is wrong."""

    def __init__(self, path: Path) -> None:
        # To pickle, a dot in a module's name would mean a package.
        self.path, self.module = path, ModuleType(f"own game {path.absolute()}".replace(".", "_"))
        self.names: list[str] = []  # by move: moves are numbered as they turn up
        self.codes: dict[str, int] = {}
        self.lock = Lock()  # several browsers may search at once
        try:
            self.source = decode(path.read_bytes())
        except OSError as error:
            raise InputError(f"Cannot read {quote(path.name)}: {error.strerror}.") from None
        self.module.__file__ = str(path)
        sys.modules[self.module.__name__] = self.module  # dataclasses look their module up
        if str(path.parent) not in sys.path:  # last, so that a games.py there does not hide ours
            sys.path.append(str(path.parent))
        self.guarded("loading", lambda: exec(compile(self.source, path, "exec"), vars(self.module)))

    def has(self, name: str) -> bool:
        return hasattr(self.module, name)

    def takes(self, name: str, arguments: int) -> bool:
        try:
            inspect.signature(getattr(self.module, name)).bind(*range(arguments))
        except (TypeError, ValueError):
            return False
        return True

    def calls(self, name: str) -> bool:
        """Whether the file itself calls one of its functions."""
        nodes = ast.walk(ast.parse(self.source))
        return any(isinstance(node, ast.Call) and ast.unparse(node.func) == name for node in nodes)

    def fault(self, problem: str) -> InputError:
        return InputError(" ".join(f"{self.path.name}: {problem}".split()))

    def guarded(self, what: str, action: Callable[..., Any], *arguments: object) -> Any:
        try:
            return action(*arguments)
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
            where = f" in line {lines[-1]}" if lines else ""
            cause = f"{type(error).__name__}: {error}"[:200]
            raise self.fault(f"{what} failed{where}: {cause}") from error

    def call(self, name: str, *arguments: object) -> Any:
        return self.guarded(f"{name}()", getattr(self.module, name), *arguments)

    def ask(self, name: str, valid: Callable[[Any], bool], wanted: str, *arguments: object) -> Any:
        answer = self.call(name, *arguments)
        if not valid(answer):
            raise self.wrong_answer(name, answer, wanted)
        return answer

    def wrong_answer(self, name: str, answer: object, wanted: str) -> InputError:
        return self.fault(f"{name}() returned {quote(answer)}: it must return {wanted}.")

    def code(self, name: str) -> int:
        if name not in self.codes:
            with self.lock:
                if name not in self.codes:
                    if len(self.names) == MOVE_CODES:
                        raise self.fault(
                            f"moves() can name at most {MOVE_CODES:,} different moves."
                        )
                    self.names.append(name)
                    self.codes[name] = len(self.names) - 1
        return self.codes[name]
