"""What the rest of the program must know of a selection rule, beside its two terms."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rule:
    id: str  # in settings and links
    title: str  # in menus
    settings: tuple[str, ...] = ()  # a setting named here is offered only with rules that name it
    columns: tuple[str, ...] = ()  # the optional columns of `Tree` that are filled for it
    expands_all: bool = False  # whatever the setting `expansion` says
    root_only: bool = False  # the tree grows no deeper than the root's children
    plays_best_mean: bool = False  # whatever the setting `final` says
