"""One node of a typed tree. Reading fills it in, from the top of this list down."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from games.state import FIRST
from games.support.validation import InputError

MAX, MIN, CHANCE = "MAX", "MIN", "chance"


@dataclass
class Node:
    line: int = 0
    text: str = ""  # after the drawing
    indent: str = field(default="", compare=False)
    bullet: str = ""
    branch: int = -1  # the column where a drawn branch leaves the parent's line
    children: list["Node"] = field(default_factory=list)
    name: str = ""
    role: str = ""  # MAX, MIN or CHANCE, if the line says so
    fields: dict[str, str] = field(default_factory=dict)  # its numbers as typed, by their meaning
    odds: float | None = None  # an outcome's probability, or a move's prior
    player: int = FIRST  # who moves here. Chance acts for the one who has just moved.
    move: int = 0  # into it
    is_leaf: bool = False  # of a minimax tree
    value: float = 0.0  # as typed at such a leaf; above, what best play reaches
    untried: bool = False
    visits: int = 0
    reward: float = 0.0  # Q. With two players it is the mover's, in rewards of 1, ½ and 0.
    slack: float = 1e-6  # how far rounding may have put Q off
    step_reward: float = 0.0

    def __hash__(self) -> int:
        return self.line

    @property
    def visits_below(self) -> int:
        return sum(child.visits for child in self.children)

    def error(self, problem: object) -> InputError:
        return InputError(f"Line {self.line}: {problem}")

    @contextmanager
    def blamed(self, hint: str = "") -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise self.error(f"{error}{hint}") from None
