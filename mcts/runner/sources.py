"""What a compiled function is made from.

It is read from the code that is loaded, and not from the files, which may have been edited since.
"""

import dis
import hashlib
import inspect
from collections.abc import Iterable, Iterator
from numbers import Number
from types import CodeType
from typing import Any

import numpy as np

OUR_PACKAGES = ("games.", "mcts.")


class Sources:
    """Some functions and classes, and all others of ours or of their modules that they name."""

    def __init__(self, roots: Iterable[Any]) -> None:
        self.found = list(dict.fromkeys(roots))
        self.modules = {getattr(root, "__module__", None) for root in self.found}
        content = [self.content(each) for each in self.found]  # the list grows as it is read
        # It changes with the code, but not with comments, docstrings or the files' place.
        self.checksum = hashlib.sha256(repr(content).encode()).hexdigest()

    def content(self, source: Any) -> object:
        if inspect.iscode(source):
            return [*self.instructions(source, {})]
        if inspect.isclass(source):
            fields = (getattr(source, "_fields", ()), source.__new__.__defaults__)
            return self.describe((*fields, *methods_of(source).items()))
        cells = (cell.cell_contents for cell in source.__closure__ or ())
        given = self.describe((source.__defaults__, *cells))
        return given, *self.instructions(source.__code__, source.__globals__)

    def instructions(self, code: CodeType, names: dict[str, Any]) -> Iterator[object]:
        """Each with the value that it refers to, since compiling makes constants of those."""
        yield code.co_varnames
        value: Any = None
        for step in dis.get_instructions(code):
            if step.opname in ("NOP", "EXTENDED_ARG"):
                continue
            if step.opname == "LOAD_GLOBAL":
                value = names.get(step.argval, step.argval)
            elif step.opname in ("LOAD_ATTR", "LOAD_METHOD") and inspect.ismodule(value):
                value = getattr(value, step.argval, None)
            elif step.opcode in dis.hasconst:
                value = code.co_consts[step.arg or 0]
            else:
                value = step.argval
            yield step.opname
            yield from self.instructions(value, names) if inspect.iscode(value) else ()
            yield self.describe(value)

    def describe(self, value: Any) -> object:
        """The same in every process."""
        if value is None or isinstance(value, Number | str | bytes | np.generic):
            return value
        if isinstance(value, np.ndarray):
            return value.dtype.str, value.shape, value.tobytes()
        if isinstance(value, tuple):
            return [self.describe(item) for item in (type(value), *value)]
        if isinstance(value, frozenset):
            return sorted(map(repr, value))
        if self.is_source(value):
            if value not in self.found:
                self.found.append(value)
            return self.found.index(value)
        return getattr(value, "__name__", type(value).__name__)

    def is_source(self, value: Any) -> bool:
        if not (inspect.isfunction(value) or (inspect.isclass(value) and issubclass(value, tuple))):
            return False
        return value.__module__ in self.modules or value.__module__.startswith(OUR_PACKAGES)


def methods_of(kind: type) -> dict[str, Any]:
    members = inspect.getmembers(kind, inspect.isfunction)
    return {name: method for name, method in members if not name.startswith("_")}
