"""The user's file, run as a module."""

from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import Any

from games.state import MOVE_CODES
from games.support.user_code import FAILURES, failure, in_file, read_source, run_module, takes
from games.support.validation import InputError, quote


class GameFile:
    """Calls the file's functions, and blames the right one when something is wrong."""

    def __init__(self, path: Path) -> None:
        self.path, self.source = path, read_source(path)
        self.module = run_module("own game", path, self.source)
        self.names: list[str] = []  # by move: moves are numbered as they turn up
        self.codes: dict[str, int] = {}
        self.lock = Lock()  # several browsers may search at once

    def has(self, name: str) -> bool:
        return hasattr(self.module, name)

    def takes(self, name: str, arguments: int) -> bool:
        return takes(getattr(self.module, name), arguments)

    def fault(self, problem: str) -> InputError:
        return InputError(in_file(self.path, problem))

    def guarded(self, what: str, action: Callable[..., Any], *arguments: object) -> Any:
        try:
            return action(*arguments)
        except FAILURES as error:
            raise self.fault(failure(what, error, self.path)) from error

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
