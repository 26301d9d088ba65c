"""Running a student's Python: with a limit on its loops, its printing kept, and no keyboard.

This is no sandbox. Call it only in the student's own browser, or in a process of `grade`.
"""

import __future__

import ast
import io
import sys
import traceback
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from itertools import repeat
from operator import itemgetter
from statistics import mode
from types import ModuleType
from typing import Any

FILE = "your program"
FEW_TURNS, MANY_TURNS = 10_000, 1_000_000  # of a loop in a homework's function, and of any other
MOST_PRINTED = 20_000  # bytes


class EndlessLoop(BaseException):
    """No Exception, so that a student's `except Exception` lets it pass."""


class LoopCounter(ast.NodeTransformer):
    """Makes each loop count its turns. Unlike a clock, a count is the same on every machine."""

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        self.generic_visit(node)
        name = f"__turn_{node.lineno}__"
        start, turn = ast.parse(f"{name} = __turns__().__next__; {name}()").body
        for part in (*ast.walk(start), *ast.walk(turn)):
            ast.copy_location(part, node)
        node.body.insert(0, turn)
        return [start, node]

    def visit_For(self, node: ast.For | ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        counter = ast.copy_location(ast.Name("__counted__", ast.Load()), node.iter)
        node.iter = ast.copy_location(ast.Call(counter, [node.iter], []), node.iter)
        return node

    visit_comprehension = visit_For


class Printed(io.BytesIO):
    """Keeps the beginning of what is written."""

    def write(self, data: Any) -> int:
        super().write(data[: max(MOST_PRINTED + 1 - self.tell(), 0)])
        return len(data)

    def close(self) -> None:
        """A program may close its output, or wrap it anew."""

    def clear(self) -> None:
        self.seek(0)
        self.truncate()

    def text(self) -> str:
        text = self.getvalue()[:MOST_PRINTED].decode(errors="replace")
        is_cut = self.tell() > MOST_PRINTED
        return text + f"\n… Only the first {MOST_PRINTED:,} bytes are shown." * is_cut


class Program:
    """The loops of the functions named in `short`, and of what those call, end sooner."""

    def __init__(self, source: str, name: str, short: Collection[str]) -> None:
        self.source, self.short = source, short
        self.module = ModuleType(name)
        self.names = vars(self.module)
        self.names |= {"__file__": FILE, "__turns__": self.turns, "__counted__": self.counted}
        self.printed = Printed()

    def run(self) -> None:
        tree = LoopCounter().visit(ast.parse(self.source, FILE))
        # Annotations are not evaluated, as in the browser's newer Python, so both mark alike.
        exec(compile(tree, FILE, "exec", __future__.annotations.compiler_flag), self.names)

    @contextmanager
    def running(self) -> Iterator[None]:
        name = self.module.__name__
        output = io.TextIOWrapper(self.printed, "utf-8", "replace", "\n", write_through=True)
        usual = sys.stdin, sys.argv, sys.modules.get(name, self.module)
        sys.stdin, sys.argv, sys.modules[name] = io.TextIOWrapper(io.BytesIO()), [FILE], self.module
        try:
            with redirect_stdout(output), redirect_stderr(output):
                yield
        finally:
            sys.stdin, sys.argv, sys.modules[name] = usual

    def turns(self) -> Iterator[None]:
        yield from repeat(None, FEW_TURNS)
        if self.is_inside_short(traceback.extract_stack()):
            raise EndlessLoop(FEW_TURNS)
        yield from repeat(None, MANY_TURNS - FEW_TURNS)
        raise EndlessLoop(MANY_TURNS)

    def counted(self, items: Iterable[object]) -> Iterator[object]:
        return map(itemgetter(0), zip(items, self.turns(), strict=False))

    def is_inside_short(self, stack: traceback.StackSummary) -> bool:
        return any(frame.filename == FILE and frame.name in self.short for frame in stack)


def line_of(error: BaseException) -> int | None:
    """The student's line that ran last, or that called itself most."""
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return error.lineno
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    if not lines:
        return None
    return mode(lines) if isinstance(error, RecursionError) else lines[-1]
