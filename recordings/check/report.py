"""What a check finds."""

from dataclasses import dataclass
from typing import NamedTuple

from mcts.runner.storage import Array


class Finding(NamedTuple):
    kind: str
    iteration: int  # where it first shows; 0 in the tree at the start
    message: str  # plain text, for the student
    node: int  # of the run: the one to look at
    phase: (
        str  # in which to look at it: "selection", "expansion", "simulation" or "backpropagation"
    )


class Formula(NamedTuple):
    """A child's mean + c·√(ln(N(parent) + offset) / N), which explains every choice."""

    c: float
    offset: int  # -1, 0 or 1
    prefers_low: Array  # by node: whether its parent takes low + high − Q/N for its mean


@dataclass(frozen=True)
class Conventions:
    """How the program does what may be done in several right ways."""

    players: int
    owner: Array  # by node: the player whose reward it holds, or NOBODY if that is not known
    low: float  # the worst and the best result of one iteration
    high: float
    formula: Formula | None
    facts: dict[str, object]  # for programs: perspective, scale, expansion, c and so on
    sentences: list[str]  # the same for people


@dataclass(frozen=True)
class Report:
    conventions: Conventions
    findings: list[Finding]  # the earliest first, and at most one of a kind
    marks: dict[int, tuple[int, str]]  # bad nodes: from which iteration on, and one sentence why
    unchecked: list[str]  # what could not be checked, and why
    fits_game: bool  # whether it names a game and a position that its tree agrees with
