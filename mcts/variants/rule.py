"""What the rest of the program must know of a selection rule, beside its two terms."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rule:
    id: str  # in settings and links
    title: str  # in menus
    settings: tuple[str, ...] = ()  # those that it heeds, of the ones that some rules do not
    columns: tuple[str, ...] = ()  # those that it needs, of the tree's optional ones
    expands_all: bool = False  # whatever the setting `expansion` says
    plays_best_mean: bool = False  # whatever the setting `final` says
