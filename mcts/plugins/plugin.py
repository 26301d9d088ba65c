"""One function of a user's, as the value of the setting `selection` or `rollout`."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from games.support.user_code import takes
from games.support.validation import InputError

PREFIX = "plugin-"  # so that no built-in id, now or later, is a plug-in's
ID = re.compile(rf"{PREFIX}[\w-]{{1,60}}")
LONGEST_TITLE = 40
# By the setting: how its function is defined, and how many arguments it may take
SIGNATURES = {
    "selection": ("(child, c) or (child)", (2, 1)),
    "rollout": ("(state, moves, dice)", (3,)),
}


class PlugInError(InputError):
    """A plug-in failed or is not here, which the next version of its file may mend."""


@dataclass(frozen=True)
class PlugIn:
    """A link or a saved search may name one that is not here. It then has a `fault`."""

    id: str
    title: str
    function: Callable[..., Any] | None = field(default=None, repr=False)
    checksum: str = ""  # of its file's source
    fault: str = ""  # why there is no function

    def __str__(self) -> str:
        return self.id

    @property
    def version(self) -> str:
        """It changes with each save of the file, if there is one."""
        return ""

    @property
    def takes_c(self) -> bool:
        return self.function is None or takes(self.function, 2)

    def check(self) -> None:
        if self.fault:
            raise PlugInError(self.fault)


def id_for(name: str) -> str:
    return PREFIX + (re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:60] or "own")


def title_for(name: str) -> str:
    words = re.sub(r"[\W_]+", " ", name).strip()[:LONGEST_TITLE]
    return words[:1].upper() + words[1:] or "Plug-in"


def is_title(value: object) -> bool:
    return (
        isinstance(value, str) and value.isprintable() and 0 < len(value.strip()) <= LONGEST_TITLE
    )


def wrong_signature(setting: str, function: object) -> str:
    """What the function must be instead, or nothing if it will do for the setting."""
    signature, counts = SIGNATURES[setting]
    fits = callable(function) and any(takes(function, count) for count in counts)
    return "" if fits else f"a function of {signature}"
