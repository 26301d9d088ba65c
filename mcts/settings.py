"""Everything that fixes a search, apart from the position.

A setting is declared once, as a field of `Settings`. Links, the command line, the app's menus
and saved searches all read that declaration.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, Self

from games.support.validation import (
    Choice,
    InputError,
    Kind,
    OrNone,
    Real,
    Switch,
    Text,
    Whole,
    listing,
    quote,
    refusal,
    write,
)
from mcts.plugins.choice import OrPlugIn
from mcts.plugins.formula import FORMULA_RULE
from mcts.plugins.plugin import PlugIn
from mcts.rollout import POLICIES
from mcts.runner import limits
from mcts.selection import RULES
from mcts.variants.puct import PRIORS
from mcts.variants.rule import Rule

MINIMAX = ("minimax", "alpha-beta")
ALGORITHMS = ("mcts", *MINIMAX)
ITERATION = Whole(1, limits.PYTHON.iterations)


class Declaration(NamedTuple):
    """All that the program must know of a setting, beside its name and its default."""

    kind: Kind
    label: str = ""  # in the app's menus; without one it is not offered there
    hint: str | None = None
    algorithms: tuple[str, ...] = ("mcts",)  # those that heed it
    needs: str = ""  # another setting, without which this one does nothing
    advanced: bool = False  # a rare convention, which the menus keep out of sight at first
    changeable: bool = False  # in the middle of a search
    shapes_tree: bool = False  # it gives the tree's numbers their meaning, so reuse must keep it


def declare(default: object, kind: Kind, label: str = "", **more: Any) -> Any:
    return field(default=default, metadata={"declaration": Declaration(kind, label, **more)})


def declarations(dataclass: Any) -> dict[str, Declaration]:
    return {each.name: each.metadata["declaration"] for each in fields(dataclass) if each.metadata}


class Change(NamedTuple):
    iteration: int  # the first one that it holds for
    name: str
    value: Any


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The defaults are plain UCT. docs/python.md describes each setting."""

    iterations: int = declare(
        1000, Whole(0, limits.PYTHON.iterations), "Iterations", algorithms=ALGORITHMS
    )
    seconds: float | None = declare(
        None,
        OrNone(Real(0, limits.PYTHON.seconds)),
        "Time budget in seconds",
        hint="Search for this long. Iterations then shows how far the search got.",
        advanced=True,
    )
    c: float = declare(math.sqrt(2), Real(0, 1_000_000), "c", changeable=True)
    discount: float = declare(
        1.0,
        Real(0, 1),
        "Discount γ",
        hint="A reward that comes one step later counts γ times as much.",
        shapes_tree=True,
    )
    seed: int = declare(0, Whole(0, 2**64 - 1), "Random seed", algorithms=ALGORITHMS)
    rollout: str | PlugIn = declare(  # noqa: RUF009
        "random", OrPlugIn.titled(POLICIES), "Rollout policy", changeable=True
    )
    selection: str | PlugIn = declare(  # noqa: RUF009
        "ucb1", OrPlugIn.titled({id: rule.title for id, rule in RULES.items()}), shapes_tree=True
    )
    expansion: str = declare(
        "one",
        Choice.titled({"one": "One child", "all": "All children"}),
        "Expansion adds",
        advanced=True,
        shapes_tree=True,
    )
    solver: bool = declare(
        False, Switch(), "Solver", hint="Prove wins, draws and losses.", shapes_tree=True
    )
    shortcuts: bool = declare(
        False,
        Switch(),
        "Spot immediate wins",
        hint="The solver sees immediate wins and forced blocks.",
        advanced=True,
        needs="solver",
    )
    rewards: str = declare(
        "unit",
        Choice.titled({"unit": "1, ½, 0", "signed": "+1, 0, −1"}),
        "Win, draw and loss count",
        advanced=True,
        shapes_tree=True,
    )
    final: str = declare(
        "visits",
        Choice.titled({"visits": "Most visits", "mean": "Best mean"}),
        "Final move",
        advanced=True,
    )
    ties: str = declare(
        "random",
        Choice.titled({"random": "At random", "first": "First move listed"}),
        "Break ties",
        advanced=True,
        changeable=True,
    )
    logarithm: str = declare(
        "parent",
        Choice.titled({"parent": "Parent's visits", "root": "Root's visits"}),
        "In UCB1, ln N counts the",
        advanced=True,
        changeable=True,
    )
    cutoff: int | None = declare(
        None,
        OrNone(Whole(0, 10_000)),
        "Most moves in a rollout",
        hint="The horizon: stop after this many moves and ask the evaluation function.",
        advanced=True,
        changeable=True,
    )
    rave_k: int = declare(
        1000,
        Whole(1, 1_000_000),
        "RAVE's k",
        hint="The parent's visits at which β is ½.",
        changeable=True,
    )
    priors: str | None = declare(None, OrNone(Choice.titled(PRIORS)), "Priors", shapes_tree=True)
    noise: float = declare(
        0.0,
        Real(0, 1),
        "Noise in the root's priors",
        hint="The weight of Dirichlet noise. AlphaZero uses 0.25.",
        advanced=True,
    )
    mix: float | None = declare(
        None,
        OrNone(Real(0, 1)),
        "Rollout's weight λ",
        hint="The rollout's weight beside the network's value. AlphaGo used 0.5.",
        advanced=True,
        changeable=True,
        needs="network",
    )
    force: str = declare("", Text(100), changeable=True)  # a root move for every iteration
    script: str = declare("", Text(10_000))  # moves that stand in for the first random choices
    changes: tuple[Change, ...] = ()

    def __post_init__(self) -> None:
        for name, kind in KINDS.items():
            object.__setattr__(self, name, kind.read(name, getattr(self, name)))
        if not are_triples(self.changes):
            raise refusal("changes", self.changes, "a list of (iteration, name, value)")
        if len(self.changes) > limits.CHANGES:
            raise InputError(f"A search can hold at most {limits.CHANGES} changes of settings.")
        changes = sorted((checked(*change) for change in self.changes), key=lambda c: c.iteration)
        object.__setattr__(self, "changes", tuple(changes))

    @property
    def rule(self) -> Rule:
        return FORMULA_RULE if isinstance(self.selection, PlugIn) else RULES[self.selection]

    @property
    def formula(self) -> PlugIn | None:
        """A user's own, if it takes the place of a built-in selection rule."""
        return self.selection if isinstance(self.selection, PlugIn) else None

    @property
    def plug_ins(self) -> list[PlugIn]:
        """All that the search uses, at any time."""
        values = (self.selection, self.rollout, *(change.value for change in self.changes))
        return [value for value in values if isinstance(value, PlugIn)]

    def changed_at(self, iteration: int, **values: object) -> Self:
        """These settings, with `values` from `iteration` on and the tree kept."""
        iteration = ITERATION.read("The iteration of a change", iteration)
        kept = [c for c in self.changes if c.name not in values or c.iteration < iteration]
        before = replace(self, changes=tuple(kept)).at(iteration)
        new = [checked(iteration, name, value) for name, value in values.items()]
        return replace(
            self, changes=(*kept, *(c for c in new if c.value != getattr(before, c.name)))
        )

    def at(self, iteration: int) -> Self:
        """The settings in force during an iteration."""
        if not self.changes:
            return self
        values = {c.name: c.value for c in self.changes if c.iteration <= iteration}
        return replace(self, changes=(), **values)


SETTINGS = declarations(Settings)
KINDS = {name: setting.kind for name, setting in SETTINGS.items()}
CHANGEABLE = tuple(name for name, setting in SETTINGS.items() if setting.changeable)


def are_triples(items: object) -> bool:
    rows = items if isinstance(items, tuple | list) else [None]
    return all(isinstance(row, tuple | list) and len(row) == 3 for row in rows)


def checked(iteration: object, name: str, value: object) -> Change:
    if name not in CHANGEABLE:
        raise InputError(f"{quote(name)} cannot change mid-search: only {listing(CHANGEABLE)} can.")
    start = ITERATION.read("The iteration of a change", iteration)
    return Change(start, name, KINDS[name].read(name, value))


def read_settings(texts: Mapping[str, object]) -> Settings:
    """Settings from text, as in a link. Changes read `121:c:0.5,200:rollout:decisive`."""
    values: dict[str, Any] = dict(texts)
    changes = [text.split(":", 2) for text in str(values.pop("changes", "")).split(",") if text]
    for name in values:
        if name not in KINDS:
            raise InputError(f"There is no setting {quote(name)}. There are {listing(KINDS)}.")
    for change in changes:
        if len(change) != 3:
            raise InputError(f"The change {quote(':'.join(change))} must read like 121:c:0.5.")
    return Settings(**values, changes=tuple(checked(*change) for change in changes))


def write_settings(settings: Settings) -> dict[str, str]:
    """The text of each setting that differs from its default."""
    texts = {
        each.name: write(getattr(settings, each.name))
        for each in fields(settings)
        if getattr(settings, each.name) != each.default
    }
    if settings.changes:
        texts["changes"] = ",".join(":".join(map(write, change)) for change in settings.changes)
    return texts
