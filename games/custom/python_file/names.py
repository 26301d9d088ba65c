"""A move's name: one word, the same in every run, so that positions and links can hold it."""

import re
from enum import Enum

LONGEST = 100
SEPARATORS = re.compile(r"[\s,;:\ufeff]+")  # they part the moves of a position
ADDRESS = re.compile(r"_at_0x[0-9a-f]+>", re.IGNORECASE)


def name_of(move: object) -> str:
    """As it prints, with `_` for spaces and between the parts of a tuple: `go_left`, `2_3`."""
    if isinstance(move, str):
        return SEPARATORS.sub("_", "".join(move)) or "''"  # joined, as it may be of a subclass
    if isinstance(move, Enum) and move.name:
        return name_of(move.name)
    if isinstance(move, tuple | list) and move and type(move).__str__ is object.__str__:
        return "_".join(map(name_of, move))
    if isinstance(move, set | frozenset) and move:  # whose order changes from run to run
        return "_".join(sorted(map(name_of, move)))
    return name_of(str(move))


def problem_with(name: str) -> str:
    if len(name) > LONGEST or not name.isprintable():
        return f"a name has at most {LONGEST} printable characters"
    if ADDRESS.search(name):
        return "that changes from run to run, so give its class a __str__"
    return ""
