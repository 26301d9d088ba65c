"""A minimax tree: bare numbers are its leaves."""

import math
import re

from games.custom.outline import words
from games.custom.outline.lines import DEEPEST, MOST_NODES, TITLE, TOO_DEEP, TOO_MANY, Options, nest
from games.custom.outline.node import CHANCE, MAX, MIN, Node, name_nodes
from games.custom.outline.states import MinimaxTree, expectation
from games.support.validation import InputError, quote

# Where the numbers begin. A name such as S1 or n-2 goes on through its digits.
FIRST_NUMBER = re.compile(
    r"(?i)(?:^|(?<=[\s:=>→])|(?=[(\[{]))(?:[(\[{] ?){0,99}"
    r"[-+−–]?(?:\.?\d|[¼½¾∞]|(?:inf|infinity|nan)\b)"
)
PROBABILITY = re.compile(  # p=0.5. But `P: 3 12` is a node named P.
    rf"{words.START}(?!^P[ :]|^[Pp] ?[=:] ?(?!0?[.,]\d|\d+[⁄%]))"
    rf"(?P<label>[Pp](?:r|rob|robability)?) ?[=:] ?(?P<number>{words.NUMBER})"
)
NO_NAME = re.compile(r"\d ?[%⁄]|(?<![\w.])0?\.\d|\s(?:= ?[-−\d]|(?:\d\S* .*|α|β|alpha|beta) ?=)")
HINTS = {  # how a word begins that suggests a role, but does not give it
    MAX: "max(?:im|node|player|(?![a-z]))",
    MIN: "min(?:im(?!ax)|node|player|(?![a-z]))|opponent|adversary",
    CHANCE: r"chance|rand|expect(?!i)|av(?:era)?g|nature|dice|die\b|coin|roll|flip|toss|[○●◯🎲]",
}
OUTCOMES = "give each outcome of chance a line, as in '4 p=0.5'"
CLOSING = {"[": "]", "(": ")", "{": "}"}
SPACED = re.compile(r"\d,? +[-+−–\d.]")  # two numbers, so that a semicolon parts more than leaves
ROW = re.compile(r" *[-+−–]?[\d.]++[, ]++[-+−–\d.][-+−–\d., ]*")  # of 3 12 8 / 2 4 6


class OpenRole(InputError):
    """A node's name speaks against the role that its depth gives it."""

    def __init__(self, problem: object, node: Node | None = None, role: str = "") -> None:
        super().__init__(str(problem))
        self.node, self.role = node, role


def with_whole_lists(nodes: list[Node]) -> list[Node]:
    """A nested list that runs over several lines, or rows parted by / or ;, as one list."""
    line, first = nodes[0].line, nodes[0].text
    if first.count("[") > first.count("]") and "]" in nodes[-1].text[-2:]:
        return [Node(line, " ".join(f"{node.bullet} {node.text}".strip() for node in nodes))]
    rows = re.split("[/|;]" if SPACED.search(first) else "[/|]", first)
    if len(nodes) == 1 < len(rows) and all(map(ROW.fullmatch, rows)):
        return [Node(line, " ".join(f"[{row}]" for row in rows))]
    return nodes


def read_minimax(lines: list[Node], options: Options) -> MinimaxTree:
    for option in (options[key] for key in ("results", "rewards", "q", "p", "wins")):
        if option.line:
            raise option.error("Bare numbers make a minimax tree, with no rollouts: remove this.")
    nodes = [root := read_root(lines)]
    if not root.children or root.fields:
        raise InputError("A minimax tree needs a root with leaves below it, such as 'A 3 12 8'.")
    for node in nodes:  # level by level
        nodes += node.children
        if len(nodes) > MOST_NODES:
            raise InputError(TOO_MANY)
        read_chance(node)
    name_nodes(nodes)
    root.player, labels = int(root.role == MIN), list[str]()
    solve(root, labels, 0)
    has_chance = any(node.role == CHANCE for node in nodes)
    is_prose = not root.role and (" " in root.name or TITLE.fullmatch(root.name))
    if is_prose and len(root.children) == 1 and nodes[1].children and nodes[1].line > root.line:
        raise root.error("This could be a heading or the root: begin a note with #, or add (MAX).")
    if "expecti" in root.name.lower() and not has_chance:
        raise root.error("No node is marked (chance): mark some, or rename the root for minimax.")
    return MinimaxTree(root, root, tuple(labels), has_chance)


def read_root(nodes: list[Node]) -> Node:
    """Lines of numbers that all stand on one level get a root of their own."""
    plain = {node.indent for node in nodes[1:] if not node.bullet}
    for node in nodes:
        read_leaves(node)
        if node.bullet in ("-", "–") and node.indent in plain and not node.name:
            raise node.error(f"The dash before {quote(node.text)} could be a bullet or a minus.")
    own = {node.line: len(node.children) for node in nodes if node.children or node.is_leaf}
    if len(own) == len(nodes) > 1 and len({node.indent for node in nodes}) == 1:
        return Node(nodes[0].line, children=nodes)
    nest(nodes)
    for node in nodes:
        if len(node.children) > own.get(node.line, math.inf):
            raise node.error("It has lines below it, so it takes no number: end a name with :")
        row = node.children[0] if len(node.children) == 1 else node
        if row.line > node.line and own.get(row.line) and not (row.name or row.role or row.fields):
            node.children = [*row.children]  # a row that stands alone belongs to the line above
    return nodes[0]


def read_leaves(node: Node) -> None:
    """`B 3` is a leaf with a name, and `B 3 12 8` is a node with three leaves."""
    name, numbers = split_name(words.take_fields(node, node.text, PROBABILITY))
    name = words.take_role(node, name)
    if NO_NAME.search(name) or re.search(r"%|^[^(\[]*\d ?\([\d.]+\)", numbers):  # 4 (0.5)
        forms = "'B 3 12 8' for leaves, '4 p=0.5' for an outcome, or 'A 70% N=20' for a mean"
        raise node.error(f"{quote(node.text)} must read like {forms}.")
    node.name = words.read_name(node, name, before_signed=bool(numbers))
    items = read_list(node, numbers.replace("∞", "inf"))
    if len(items) > 1 or (node.role and items and items[0].is_leaf):
        node.children = items
    elif items:
        [only] = items
        node.children, node.is_leaf, node.value = only.children, only.is_leaf, only.value


def split_name(text: str) -> tuple[str, str]:
    """Before a colon or an equals sign, a name may hold numbers: `move 1: 3 12 8`."""
    found = FIRST_NUMBER.search(text, max(text.rfind(":"), text.rfind("=")) + 1)
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def read_list(node: Node, text: str) -> list[Node]:
    """Leaves, and a node for each pair of brackets."""
    path = [Node(node.line)]
    for part in re.split(r"([()\[\]{}])", text):
        if part in CLOSING:
            path[-1].children.append(inner := Node(node.line, CLOSING[part]))
            path.append(inner)
        elif part in CLOSING.values():
            if path[-1].text != part or not path.pop().children:
                raise node.error(f"The brackets in {quote(text)} must pair up, around numbers.")
        elif ";" in part.strip(" ;") and SPACED.search(part):
            raise node.error(f"The semicolon in {quote(part)} could part leaves or nodes: use [ ].")
        else:
            for word in words.split_numbers(node, part.replace(",", " ") if path[1:] else part):
                if word.endswith("."):  # a list's number
                    raise node.error(f"{quote(word)} is not clearly a leaf: write it as 3 or 3.5.")
                value = words.read_number(node, "A leaf", word)
                path[-1].children.append(Node(node.line, is_leaf=True, value=value))
    if path[1:]:
        raise node.error(f"A bracket in {quote(text)} is never closed.")
    return path[0].children


def read_chance(node: Node) -> None:
    """Minimax has no priors, so a p means chance. Without any, outcomes are equally likely."""
    said = any(child.fields for child in node.children)
    if said and node.role in (MAX, MIN):
        raise node.error(f"Its children have probabilities, so write (chance), not {node.role}.")
    node.role = CHANCE if said else node.role
    for child in node.children if node.role == CHANCE and not said else ():
        if any(0 < leaf.value < 1 for leaf in (child, *child.children)):
            raise child.error(f"A fraction here could be a leaf or a probability: {OUTCOMES}.")
        child.fields["p"] = f"1/{len(node.children)}"
    words.read_odds(node)


def solve(node: Node, labels: list[str], depth: int) -> None:
    """Number the moves, hand the turn down, and bring the values up."""
    if depth > DEEPEST:
        raise node.error(TOO_DEEP)
    if not (node.is_leaf or node.children):
        raise node.error(f"{quote(node.name)} needs a number, or lines indented below it.")
    node.move = len(labels)
    labels.append(node.name)
    for child in node.children:
        child.player = node.player if child.role == CHANCE else 1 - node.player
        if node.role == CHANCE != child.role and child.children:
            if not child.role:
                raise child.error(f"After chance either may move: say MAX or MIN, or {OUTCOMES}.")
            child.player = int(child.role == MIN)
        elif child.role == (MIN, MAX)[child.player]:
            rule = "the players alternate, from MAX unless the root says MIN"
            raise child.error(f"{(MAX, MIN)[child.player]} moves here, not {child.role}: {rule}.")
        solve(child, labels, depth + 1)
    if node.role == CHANCE:
        node.value = expectation((child.odds or 0, child.value) for child in node.children)
    elif node.children:
        node.value = (max, min)[node.player](child.value for child in node.children)
        check_unmarked(node)


def check_unmarked(node: Node) -> None:
    """Without a mark, a node's role comes from its depth. Nothing may speak against that."""
    mover, other = (MIN, MAX) if node.player else (MAX, MIN)
    doubt = rf"(?i)(?<![a-z])(?:{HINTS[other]}|{HINTS[CHANCE]})|[(\[{{]\W*[^\W\d]"
    if not node.role and re.search(doubt, node.name):
        advice = f"add ({mover}) if so, and otherwise write ({other}) or (chance)"
        problem = node.error(
            f"{quote(node.name)} leaves open whether {mover} moves here: {advice}."
        )
        raise OpenRole(problem, node, mover)
    rows = [row.children for row in node.children if not row.role and row.children[1:]]
    for place in (0, -1) if all(len(row) == 2 for row in rows) else (0,):
        if words.look_like_odds([row[place].value for row in rows if not row[place].children[1:]]):
            advice = f"{OUTCOMES}, or mark the children ({other}) if they hold leaves"
            raise node.error(f"Its children's fractions add up to 1: {advice}.")
