"""What runs the four phases: their workspace, the compiler, the limits and the `Runner`."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    """These two load on demand, because the phases that they run import from this package."""
    if name in ("Runner", "search"):
        return getattr(import_module("mcts.runner.runner"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
