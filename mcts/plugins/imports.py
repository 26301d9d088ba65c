"""The modules beside a plug-in that it imports. Python alone would keep their old code."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import cache_from_source
from pathlib import Path

sources: dict[tuple[str, Path], bytes] = {}  # by a module's name and file


def source_of(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError:
        return b""


@contextmanager
def watched(folder: Path) -> Iterator[None]:
    """Notes the modules and packages in the folder that are first imported meanwhile."""
    before = set(sys.modules)
    try:
        yield
    finally:
        for name, module in sys.modules.copy().items():
            if (top := name.partition(".")[0]) not in before:
                file = Path(getattr(module, "__file__", None) or "")
                if file == folder / f"{name}.py" or file.is_relative_to(folder / top):
                    sources[name, file] = source_of(file)


def forget_if_edited() -> bool:
    """All of them, as they may import one another. Returns whether any was edited."""
    now = {(name, file): source_of(file) for name, file in list(sources)}
    if is_edited := now != sources:
        for name, file in now:
            sys.modules.pop(name, None)
            # Cached bytecode goes by the file's size and by whole seconds.
            Path(cache_from_source(file)).unlink(missing_ok=True)
        sources.update(now)
    return is_edited
