"""What the compiler is asked for."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

Function = Callable[..., Any]
Fixed = tuple[tuple[str, object], ...]


class Job(NamedTuple):
    function: Function
    example: tuple[Any, ...]  # arguments of the types that the compiled function takes
    fixed: Fixed = ()  # fields of `settings` with one value: the code for others is left out

    def classes(self) -> tuple[type, ...]:
        """Compiled code is specific to these, such as the game and the kind of network."""
        return tuple(named_tuples(self.example))


def named_tuples(value: tuple[Any, ...]) -> Iterator[type]:
    if hasattr(value, "_fields"):
        yield type(value)
    for item in value:
        if isinstance(item, tuple):
            yield from named_tuples(item)
