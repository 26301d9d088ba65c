"""Everything that fixes a search, apart from the position."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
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
from mcts.runner import limits

ROLLOUTS = ("random", "decisive", "heuristic", "network")
SELECTIONS = ("ucb1", "rave", "puct", "flat")
PRIORS = ("uniform", "heuristic", "network")
ITERATION = Whole(1, limits.PYTHON.iterations)

KINDS: dict[str, Kind] = {
    "iterations": Whole(0, limits.PYTHON.iterations),
    "c": Real(0, 1_000_000),
    "seed": Whole(0, 2**64 - 1),
    "rollout": Choice(ROLLOUTS),
    "selection": Choice(SELECTIONS),
    "expansion": Choice(("one", "all")),
    "solver": Switch(),
    "shortcuts": Switch(),
    "seconds": OrNone(Real(0, limits.PYTHON.seconds)),
    "rewards": Choice(("unit", "signed")),
    "final": Choice(("visits", "mean")),
    "ties": Choice(("random", "first")),
    "logarithm": Choice(("parent", "root")),
    "cutoff": OrNone(Whole(0, 10_000)),
    "rave_k": Whole(1, 1_000_000),
    "priors": OrNone(Choice(PRIORS)),
    "noise": Real(0, 1),
    "mix": OrNone(Real(0, 1)),
    "force": Text(100),
    "script": Text(10_000),
}
# The others would change the meaning of the numbers already in the tree.
CHANGEABLE = ("c", "rollout", "cutoff", "ties", "logarithm", "rave_k", "mix", "force")


class Change(NamedTuple):
    iteration: int  # the first one that it holds for
    name: str
    value: Any


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The defaults are plain UCT. docs/python.md describes each setting."""

    iterations: int = 1000
    c: float = math.sqrt(2)
    seed: int = 0
    rollout: str = "random"
    selection: str = "ucb1"
    expansion: str = "one"
    solver: bool = False
    shortcuts: bool = False  # the solver sees immediate wins and forced blocks
    seconds: float | None = None  # a budget of time, in place of `iterations`
    rewards: str = "unit"  # 1, ½, 0; or "signed": +1, 0, -1
    final: str = "visits"
    ties: str = "random"
    logarithm: str = "parent"  # whose visits UCB1 takes the logarithm of
    cutoff: int | None = None  # rollout moves before the evaluation function is asked
    rave_k: int = 1000
    priors: str | None = None  # by default a network's if there is one, else uniform
    noise: float = 0.0  # the weight of Dirichlet noise in the root's priors
    mix: float | None = None  # AlphaGo's λ: the rollout's weight beside the network's value
    force: str = ""  # a root move that every iteration must take
    script: str = ""  # moves that stand in for the first random choices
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
        field.name: write(getattr(settings, field.name))
        for field in fields(settings)
        if getattr(settings, field.name) != field.default
    }
    if settings.changes:
        texts["changes"] = ",".join(":".join(map(write, change)) for change in settings.changes)
    return texts
