"""Which modules a compiled function is made from, and a checksum of their code."""

import ast
import hashlib
import inspect
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from types import ModuleType

OUR_PACKAGES = ("games.", "mcts.")
WITH_DOCSTRING = (ast.Module, ast.ClassDef, ast.FunctionDef)


def with_imports(names: Iterable[str]) -> list[ModuleType]:
    """These modules and all of ours that they import, directly or not."""
    found, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            imports = imported_by(parse(inspect.getsource(sys.modules[name])))
            waiting += [other for other in imports if other.startswith(OUR_PACKAGES)]
    return [sys.modules[name] for name in sorted(found)]


def imported_by(tree: ast.Module) -> Iterator[str]:
    """Only imports at the top level count: compiled code cannot run any others."""
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            for alias in statement.names:
                submodule = f"{statement.module}.{alias.name}"
                yield submodule if submodule in sys.modules else statement.module


def checksum(modules: Iterable[ModuleType]) -> str:
    """It changes with the code, but not with comments, docstrings, layout or the files' place."""
    code = [(module.__name__, ast.dump(parse(inspect.getsource(module)))) for module in modules]
    return hashlib.sha256(repr(code).encode()).hexdigest()


@cache
def parse(source: str) -> ast.Module:
    """The syntax tree, without docstrings."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, WITH_DOCSTRING) and ast.get_docstring(node):
            del node.body[0]
    return tree
