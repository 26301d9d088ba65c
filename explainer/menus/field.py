"""One entry of a menu."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple


class Field(NamedTuple):
    kind: Literal["choice", "switch", "text", "lines"]
    name: str
    label: str
    value: Any
    titles: Mapping[Any, str] = {}  # of a choice's values
    hint: str | None = None
