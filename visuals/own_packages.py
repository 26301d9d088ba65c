"""A student's program is often called mcts.py, and then hides our package of that name."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

HOME = Path(__file__).parents[1]
PACKAGES = ("recordings", "mcts", "games")
set_aside: dict[str, ModuleType] = {}  # our modules, while others have their names


def is_hidden(package: str) -> bool:
    spec = find_spec(package)
    return not spec or spec.origin != str(HOME / package / "__init__.py")


def take(packages: list[str]) -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] in packages]
    return {name: sys.modules.pop(name) for name in names}


@contextmanager
def own_packages() -> Iterator[None]:
    """Within it, importing one of `PACKAGES` gives ours. Afterwards all is as it was."""
    if not (hidden := list(filter(is_hidden, PACKAGES))):
        yield
        return
    theirs = take(hidden)
    sys.modules.update(set_aside)
    sys.path.insert(0, str(HOME))
    try:
        yield
    finally:
        sys.path.remove(str(HOME))
        set_aside.update(take(hidden))
        sys.modules.update(theirs)
