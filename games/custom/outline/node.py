"""A typed tree's nodes, and their names. Reading fills in the fields from the top down."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from string import ascii_uppercase

from games.state import FIRST
from games.support.validation import InputError, Real, Whole, quote, write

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

    def read(self, name: str, text: object, kind: Real | Whole, hint: str = "") -> float:
        try:
            return kind.read(name, text)
        except InputError as error:
            raise self.error(f"{error}{hint}") from None


def free_letters(nodes: list[Node]) -> Iterator[str]:
    taken = {node.name.casefold() for node in nodes}
    letters = (f"{letter}{lap or ''}" for lap in count() for letter in ascii_uppercase)
    return (letter for letter in letters if letter.casefold() not in taken)


def name_nodes(nodes: list[Node]) -> None:
    """A nameless leaf is called by its number. Other nodes get a letter that no node has."""
    letters = free_letters(nodes)
    for node in nodes:
        seen, taken = Counter[float](), dict[str, Node]()
        for child in node.children:
            if child.is_leaf and not child.name:
                seen[child.value] += 1
                child.name = f"{write(child.value)} #{seen[child.value]}".removesuffix(" #1")
            child.name = child.name or next(letters)
            if (twin := taken.setdefault(child.name.casefold(), child)) is not child:
                raise child.error(f"Its sibling in line {twin.line} is also {quote(twin.name)}.")
