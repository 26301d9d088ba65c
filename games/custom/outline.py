"""Your own tree: the tree from a slide, typed as an indented outline.

There is no game behind it. Blue moves at the root, the players alternate, every node
beyond the typed ones has the moves x and y, and a rollout is a toss of the dice.
"""

import re
from itertools import count
from string import ascii_uppercase
from typing import NamedTuple

from games.custom.outline_lines import Typed, read_line, unreadable
from games.game import Game, Preset
from games.state import FIRST, NO_CELL, UNDECIDED, State
from games.support.board import Board
from games.support.buffers import Ints
from games.support.dice import Dice
from games.support.validation import InputError, Real, quote

MOST_NODES, DEEPEST = 1000, 50
GENERATED = ("x", "y")  # the moves 0 and 1
RESULT_WORDS = {"win": 1.0, "draw": 0.5, "loss": 0.0}
ROUNDING = 1e-6
PRIOR_ROUNDING = 0.005  # slides give two decimals
EXTRA = re.compile(r"\s*(?:[-*+•–◦▪]\s+)?(results|rewards)\s*:(.*)", re.IGNORECASE)
SLIDE = "root 37/100\n  A 60/79\n  B 1/10\n  C 2/11"


class Given(NamedTuple):
    """A typed node. Q is counted in rewards of 1, ½ and 0, however it was typed."""

    move: int
    reward: float
    visits: int
    untried: bool = False
    children: tuple["Given", ...] = ()
    prior: float | None = None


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
    lines = dict(enumerate(re.split(r"\r\n?|\n", text.replace("\ufeff", "")), 1))
    extras = take_extras(lines)
    number, rewards = extras.get("rewards", (0, "unit"))
    if rewards not in ("unit", "signed"):
        raise at(number, f"'rewards:' must be unit or signed, not {quote(rewards)}.")
    signed = rewards == "signed"

    nodes = read_nodes(lines, signed)
    check_totals(nodes)
    names = {name: move for move, name in enumerate(GENERATED)}
    built: dict[Typed, Given] = {}
    for node in reversed(nodes):  # children before their parents
        name_children(node)
        check_priors(node)
        children = tuple(
            built[child]._replace(move=names.setdefault(child.name, len(names)))
            for child in node.children
        )
        reward, visits = counts_of(node, children, signed)
        built[node] = Given(0, reward, visits, node.untried, children, node.prior)
    number, results = extras.get("results", (0, ""))
    try:
        return Outline(built[nodes[0]], tuple(names), read_results(results, signed))
    except InputError as error:
        raise at(number, error) from None


def at(line: int, problem: object) -> InputError:
    return InputError(f"Line {line}: {problem}")


def take_extras(lines: dict[int, str]) -> dict[str, tuple[int, str]]:
    """Remove the lines `results:` and `rewards:`, and return the number and text of each."""
    extras: dict[str, tuple[int, str]] = {}
    for number, line in list(lines.items()):
        if found := EXTRA.fullmatch(line):
            if (key := found[1].lower()) in extras:
                raise at(number, f"'{key}:' is already given in line {extras[key][0]}.")
            extras[key] = number, " ".join(found[2].lower().split())
            del lines[number]
    return extras


def read_nodes(lines: dict[int, str], signed: bool) -> list[Typed]:
    nodes: list[Typed] = []
    path: list[Typed] = []  # from the root to the latest node
    for number, line in lines.items():
        try:
            if node := read_line(number, line, signed):
                if len(nodes) == MOST_NODES:
                    raise InputError(f"An outline can hold at most {MOST_NODES:,} nodes.")
                if nodes and (node.visits is None or (node.reward is None and node.visits)):
                    raise unreadable(line.strip())  # only the root may leave a number out
                nodes.append(node)
                attach(node, path)
        except InputError as error:
            raise at(number, error) from None
    # A bare name above a single node is more likely a heading than a root.
    if not nodes or (nodes[0].visits is None and len(nodes[0].children) < 2):
        raise InputError("The outline needs a root, such as 'root 37/100'.")
    return nodes


def attach(node: Typed, path: list[Typed]) -> None:
    """Hang the node under the nearest line above it that is indented less."""
    # A root may head a bulleted list without an indent.
    top = int(bool(path) and node.bullet and not path[0].bullet)
    indents = [above.indent for above in path]
    if node.indent in indents[top:]:
        del path[indents.index(node.indent, top) :]
        if not path:
            raise InputError("A tree has one root: indent this line under the first.")
    elif path and (not node.indent.startswith(indents[-1]) or 0 <= node.branch <= path[-1].branch):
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


def check_totals(nodes: list[Typed]) -> None:
    """A number labelled Q is a total here and a mean in AlphaZero. One above 1 settles it."""
    labelled = [node for node in nodes if node.labelled_q]
    if all(abs(node.reward or 0) <= 1 for node in labelled):
        for node in labelled:
            if node.reward and (node.visits or 0) > 1:
                raise at(node.line, "Q could be a total or a mean: give the total, as W=60 N=79.")


def check_priors(node: Typed) -> None:
    """They may add up to less than 1, as a slide may leave moves out."""
    priors = [child.prior for child in node.children if child.prior is not None]
    for child in node.children:
        if priors and child.prior is None:
            raise at(child.line, "Its siblings have priors, so it needs one too, such as P=0.1.")
    if sum(priors) > 1 + PRIOR_ROUNDING * len(priors) + ROUNDING:
        raise at(node.line, f"Its children's priors add up to {sum(priors):.10g}, more than 1.")


def counts_of(node: Typed, children: tuple[Given, ...], signed: bool) -> tuple[float, int]:
    """Q and N. Each visit to a child also visited the node, and gave it the opposite reward."""
    theirs = sum(child.visits for child in children)
    visits = theirs if node.visits is None else node.visits
    if theirs > visits:
        raise at(node.line, f"N = {visits} is less than its children's {theirs} visits.")
    low = theirs - sum(child.reward for child in children)
    high = low + visits - theirs  # if it won all the rollouts of its own
    if node.reward is None:
        return (low + high) / 2, visits

    def as_typed(reward: float) -> str:
        return f"{round(2 * reward - visits if signed else reward, 9):.10g}"

    reward = (node.reward + visits) / 2 if signed else node.reward
    if not 0 <= reward <= visits:
        hint = " For rewards of +1, 0, −1, add the line 'rewards: signed'."
        raise at(
            node.line,
            f"Q = {node.reward:.10g} must be from {as_typed(0)} to N = {visits}."
            + (hint if node.reward < 0 and not signed else ""),
        )
    if not low - ROUNDING <= reward <= high + ROUNDING:
        allowed = f"from {as_typed(low)} to {as_typed(high)}" if high > low else as_typed(high)
        raise at(
            node.line,
            f"Q = {node.reward:.10g} does not fit its children: it must be {allowed}, "
            "since each Q counts for the player who moved into that node.",
        )
    return reward, visits


def read_results(text: str, signed: bool) -> tuple[float, ...]:
    results = []
    for word in re.split(r"[ ;]+", text):
        word = word.strip(",")
        if re.fullmatch("[-+−–]?[01],[01]", word):
            raise InputError(f"{quote(word)} could be one result or two: use a space or a point.")
        for item in [word] if re.fullmatch(r"[-+−–]?\d+,\d+", word) else word.split(","):
            if item in RESULT_WORDS:
                results.append(RESULT_WORDS[item])
            elif item:
                result = Real(-1 if signed else 0, 1).read("A result", item)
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
