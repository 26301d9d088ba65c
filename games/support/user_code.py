"""Running Python that a user wrote, and saying in one line where it failed.

A path given to this module must come from the command line, and never from a browser.
"""

import inspect
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from games.support.text import decode
from games.support.validation import InputError, quote

FAILURES = (Exception, SystemExit)  # sys.exit() must not end the app


def read_source(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise InputError(f"Cannot read {quote(path.name)}: {error.strerror}.") from None


def run_module(kind: str, path: Path, source: str) -> ModuleType:
    """Run a file's source, as a module whose name can clash with no other."""
    # To pickle, a dot in a module's name would mean a package.
    module = ModuleType(f"{kind} {path.absolute()}".replace(".", "_"))
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    if str(path.parent) not in sys.path:  # last, so that a games.py there does not hide ours
        sys.path.append(str(path.parent))
    try:
        exec(compile(source, path, "exec"), vars(module))
    except FAILURES as error:
        raise InputError(in_file(path, failure("loading", error, path))) from error
    return module


def failure(what: str, error: BaseException, path: str | Path) -> str:
    """What failed, in which of the file's lines, and why."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == str(path)]
    where = f" in line {lines[-1]}" if lines else ""  # a SyntaxError names its own line
    cause = f"{type(error).__name__}: {error}".removesuffix(": ")[:200]
    return f"{what} failed{where}: {cause}"


def in_file(path: str | Path, problem: str) -> str:
    return " ".join(f"{Path(path).name}: {problem}".split())


def takes(function: Callable[..., object], arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*range(arguments))
    except (TypeError, ValueError):
        return False
    return True
