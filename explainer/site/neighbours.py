"""The modules beside a lecturer's file that it imports, and that must be published with it."""

import ast
import sys
from collections.abc import Iterator
from importlib.util import resolve_name
from itertools import accumulate
from pathlib import Path

from games.support.user_code import read_source
from games.support.validation import InputError

PACKAGES = ("explainer", "visuals", "recordings", "mcts", "games")  # our own


def neighbours(file: Path) -> list[Path]:
    """They are read from the source, as an import inside a function may not have run yet."""
    found, folder = [file], file.parent
    for module in found:  # which grows meanwhile
        for name in imports_in(module, module.parent.relative_to(folder).parts):
            if name.partition(".")[0] not in (*PACKAGES, *sys.stdlib_module_names):
                for part in accumulate(name.split("."), "{}/{}".format):
                    files = (folder / f"{part}.py", folder / part / "__init__.py")
                    found += [each for each in files if is_there(each) and each not in found]
    return found[1:]


def is_there(file: Path) -> bool:
    """Under this very name, also on a disk that ignores case."""
    return file.is_file() and file.name in (each.name for each in file.parent.iterdir())


def imports_in(file: Path, package: tuple[str, ...]) -> Iterator[str]:
    """What stands under `if __name__ == "__main__"` never runs on the site."""
    try:
        body = ast.parse(read_source(file), file.name).body
        used = (s for s in body if not (isinstance(s, ast.If) and "__main__" in ast.dump(s.test)))
        for node in (node for statement in used for node in ast.walk(statement)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.level <= len(package):
                base = resolve_name("." * node.level + (node.module or ""), ".".join(package))
                yield from (f"{base}.{alias.name}" for alias in node.names)
    except SyntaxError as error:
        raise InputError(f"{file.name} cannot be imported: {error}") from None
