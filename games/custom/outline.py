"""Your own tree: the tree from a slide, typed as an indented outline.

There is no game behind it. Blue moves at the root, the players alternate, every node
beyond the typed ones has the moves x and y, and a rollout is a toss of the dice.
"""

import re
from dataclasses import dataclass, field
from itertools import count
from string import ascii_uppercase
from typing import NamedTuple

from games.game import Game, Preset
from games.state import FIRST, NO_CELL, UNDECIDED, State
from games.support.board import Board
from games.support.buffers import Ints
from games.support.dice import Dice
from games.support.validation import InputError, Real, Whole, quote

MOST_NODES, DEEPEST, LONGEST_NAME = 1000, 50, 20
VISITS = Whole(0, 1_000_000_000)
GENERATED = ("x", "y")  # the moves 0 and 1
RESULT_WORDS = {"win": 1.0, "draw": 0.5, "loss": 0.0}
ROUNDING = 1e-6

BULLET = re.compile(r"^[-*+•–◦▪] ")
NODE = re.compile(
    r"(?:(?P<name>.*?)[ :=(]+)??"
    r"(?:(?P<reward>[-+−]?[0-9.,½]+) ?/ ?(?P<visits>[0-9.,]+)|untried)\)?",
    re.IGNORECASE,
)
SLIDE = "root 37/100\n  A 60/79\n  B 1/10\n  C 2/11"


@dataclass(eq=False)
class Typed:
    """One line of the outline."""

    line: int
    indent: str
    name: str
    reward: float
    visits: int
    untried: bool
    children: list["Typed"] = field(default_factory=list)


class Given(NamedTuple):
    """A typed node. Q is counted in rewards of 1, ½ and 0, however it was typed."""

    move: int
    reward: float
    visits: int
    untried: bool = False
    children: tuple["Given", ...] = ()


BEYOND = Given(0, 0.0, 0)


class Place(NamedTuple):
    node: Given
    names: tuple[str, ...]  # by move
    results: tuple[float, ...]  # Blue's score in the next rollouts
    player: int = FIRST


class Outline(Place, State):
    players = ("Blue", "Red")
    colours = ("first", "second")
    compiles = False
    has_rollouts = False

    def winner(self) -> int:
        return UNDECIDED

    def legal_moves(self, moves: Ints) -> int:
        listed = [child.move for child in self.node.children] or range(len(GENERATED))
        for i, move in enumerate(listed):
            moves[i] = move
        return len(listed)

    def play(self, move: int) -> "Outline":
        node = next((child for child in self.node.children if child.move == move), BEYOND)
        return Outline(node, self.names, self.results, 1 - self.player)

    def playout(self, dice: Dice, moves: Ints, plies: Ints) -> tuple[int, float]:
        return 0, dice.toss()

    def label(self, move: int) -> str:
        return self.names[move]

    def board(self) -> Board:
        return Board(1, 1, [], [], [], [])

    def cells(self) -> list[int]:
        return []

    def target(self, move: int) -> int:
        return NO_CELL


def read_outline(text: str) -> Outline:
    nodes: list[Typed] = []
    path: list[Typed] = []  # from the root to the latest node
    extras: dict[str, tuple[int, str]] = {}
    for number, line in enumerate(re.split(r"\r\n?|\n", text.replace("\ufeff", "")), 1):
        content = BULLET.sub("", " ".join(line.split()))
        key, _, rest = (part.strip() for part in content.lower().partition(":"))
        try:
            if key in ("results", "rewards"):
                if key in extras:
                    raise InputError(f"'{key}:' is already given in line {extras[key][0]}.")
                extras[key] = number, rest
            elif content:
                if len(nodes) == MOST_NODES:
                    raise InputError(f"An outline can hold at most {MOST_NODES:,} nodes.")
                indent = re.sub(r"[^\t]", " ", line[: len(line) - len(line.lstrip())])
                nodes.append(read_node(number, indent, content))
                attach(nodes[-1], path)
        except InputError as error:
            raise at(number, error) from None
    if not nodes:
        raise InputError("The outline needs a root, such as 'root 37/100'.")

    number, rewards = extras.get("rewards", (0, "unit"))
    if rewards not in ("unit", "signed"):
        raise at(number, f"'rewards:' must be unit or signed, not {quote(rewards)}.")
    signed = rewards == "signed"
    for node in nodes:
        check_range(node, signed)
    names = {name: move for move, name in enumerate(GENERATED)}
    built: dict[Typed, Given] = {}
    for node in reversed(nodes):  # children before their parents
        check_sums(node, signed)
        name_children(node)
        reward = (node.reward + node.visits) / 2 if signed else node.reward
        children = tuple(
            built[child]._replace(move=names.setdefault(child.name, len(names)))
            for child in node.children
        )
        built[node] = Given(0, reward, node.visits, node.untried, children)
    number, results = extras.get("results", (0, ""))
    try:
        return Outline(built[nodes[0]], tuple(names), read_results(results, signed))
    except InputError as error:
        raise at(number, error) from None


def at(line: int, problem: object) -> InputError:
    return InputError(f"Line {line}: {problem}")


def read_node(line: int, indent: str, content: str) -> Typed:
    found = NODE.fullmatch(content) if len(content) < 100 else None
    if not found:
        raise InputError(f"{quote(content)} must read like 'A 60/79' (Q/N) or 'A untried'.")
    name = found["name"] or ""
    if len(name) > LONGEST_NAME or re.search("[,;:/]", name) or not name.isprintable():
        raise InputError(
            f"The name {quote(name)} must have at most {LONGEST_NAME} characters, "
            "and none of , ; : /"
        )
    if not found["visits"]:
        return Typed(line, indent, name, 0.0, 0, untried=True)
    if re.fullmatch(r"\D?([1-9]\d{0,2},\d{3}|0\d+)", found["reward"]):
        raise InputError(
            f"Q = {found['reward']} is ambiguous: write 1500 for thousands, 1.5 for a fraction."
        )
    reward = read_number("Q", found["reward"], -VISITS.high, VISITS.high)
    return Typed(line, indent, name, reward, VISITS.read("N", found["visits"]), untried=False)


def read_number(name: str, text: str, low: int, high: int) -> float:
    return Real(low, high).read(name, re.sub("(½|^1/2)$", ".5", text))


def attach(node: Typed, path: list[Typed]) -> None:
    """Hang the node under the nearest line above it that is indented less."""
    indents = [above.indent for above in path]
    if node.indent in indents:
        del path[indents.index(node.indent) :]
        if not path:
            raise InputError("A tree has one root: indent this line under the first.")
    elif path and not node.indent.startswith(indents[-1]):
        raise InputError("The indent matches no line above. Use tabs or spaces, evenly.")
    if len(path) > DEEPEST:
        raise InputError(f"An outline can be nested at most {DEEPEST} levels deep.")
    if not path and node.untried:
        raise InputError("The root cannot be untried: give it 0/0.")
    if path and path[-1].untried:
        raise InputError(f"The untried move in line {path[-1].line} cannot have children.")
    if path:
        path[-1].children.append(node)
    path.append(node)


def name_children(node: Typed) -> None:
    """Give the nameless a letter, and refuse two of one name."""
    taken: dict[str, Typed] = {}
    for child in node.children:
        if child.name and (twin := taken.setdefault(child.name.casefold(), child)) is not child:
            raise at(
                child.line, f"Its sibling in line {twin.line} is named {quote(twin.name)} too."
            )
    letters = (f"{letter}{lap or ''}" for lap in count() for letter in ascii_uppercase)
    for child in node.children:
        child.name = child.name or next(name for name in letters if name.casefold() not in taken)


def check_range(node: Typed, signed: bool) -> None:
    lowest = -node.visits if signed else 0
    if not lowest <= node.reward <= node.visits:
        hint = " For rewards of +1, 0, −1, add the line 'rewards: signed'."
        raise at(
            node.line,
            f"Q = {node.reward:.10g} must be from {lowest} to N = {node.visits}."
            + (hint if node.reward < 0 and not signed else ""),
        )


def check_sums(node: Typed, signed: bool) -> None:
    """Each visit to a child also visited the node, and gave it the opposite reward."""
    visits = sum(child.visits for child in node.children)
    if visits > node.visits:
        raise at(node.line, f"N = {node.visits} is less than its children's {visits} visits.")
    own, theirs = node.visits - visits, sum(child.reward for child in node.children)
    low, high = (-theirs - own, own - theirs) if signed else (visits - theirs, node.visits - theirs)
    if not low - ROUNDING <= node.reward <= high + ROUNDING:
        allowed = f"from {low:.10g} to {high:.10g}" if own else f"{high:.10g}"
        raise at(
            node.line,
            f"Q = {node.reward:.10g} does not fit its children: it must be {allowed}, "
            "since each Q counts for the player who moved into that node.",
        )


def read_results(text: str, signed: bool) -> tuple[float, ...]:
    results = []
    for word in re.split(r"[ ;]+", text):
        word = word.strip(",")
        if re.fullmatch("[-+−]?[01],[01]", word):
            raise InputError(f"{quote(word)} could be one result or two: use a space or a point.")
        for item in [word] if re.fullmatch(r"[-+−]?\d+,\d+", word) else word.split(","):
            if item in RESULT_WORDS:
                results.append(RESULT_WORDS[item])
            elif item:
                result = read_number("A result", item, -1 if signed else 0, 1)
                results.append((result + 1) / 2 if signed else result)
    return tuple(results)


def read_setup(start: State, text: str) -> tuple[State, str, str]:
    return (read_outline(text), text.rstrip(), "") if text.strip() else (start, SLIDE, "")


GAME = Game(
    "tree",
    "Your own tree",
    lambda: read_outline(SLIDE),
    "One node a line, such as A 60/79 or D untried, indented under its parent. "
    "A line such as results: 1 0 ½ gives Blue's next rollout results.",
    read_setup=read_setup,
    presets=(
        Preset(
            "A tree from a slide",
            "With c = 1.4 the search follows A; with c = 1.5 it explores C.",
            SLIDE,
            {"c": 1.4, "iterations": 20},
        ),
        Preset(
            "An exam question",
            "Three iterations with given results: the untried move comes first.",
            "root 3/8\n  A 4/5\n    D 1/2\n    E 0/2\n  B 1/3\n  C untried\nresults: 0 1 1",
            {"c": 1, "iterations": 3, "ties": "first"},
        ),
    ),
)
