"""A minimax tree: bare numbers are its leaves."""

import math
import re

from games.custom.outline import words
from games.custom.outline.lines import DEEPEST, MOST_NODES, TOO_DEEP, TOO_MANY, Options, nest
from games.custom.outline.minimax_tree import MinimaxTree, expectation
from games.custom.outline.node import CHANCE, MAX, MIN, Node
from games.custom.outline.siblings import name_nodes, read_odds
from games.support.validation import InputError, quote

# Where the numbers begin. A name such as S1 or n-2 goes on through its digits.
FIRST_NUMBER = re.compile(
    r"(?i)(?:^|(?<=[\s:=>→])|(?=[(\[{]))(?:[(\[{] ?){0,99}"
    r"[-+−–]?(?:\.?\d|[¼½¾∞]|(?:inf|infinity|nan)\b)"
)
PROBABILITY = re.compile(  # p=0.5, 50% or `0.5:`. But `P: 3 12` is a node named P.
    rf"{words.START}(?:(?!^P[ :]|^[Pp] ?[=:] ?(?!0?[.,]\d|\d+[⁄%]))"
    rf"(?P<label>[Pp](?:r|rob|robability)?) ?[=:] ?(?P<number>{words.NUMBER})|{words.PERCENT})"
    r"|^(?P<count>0?\.\d+|\d+⁄\d+) ?(?::|->|→)"
)
CLOSING = {"[": "]", "(": ")", "{": "}"}
SPACED = re.compile(r"\d,? +[-+−–\d.]")  # two numbers, so that a semicolon parts more than leaves
ROW = re.compile(r" *[-+−–]?[\d.]++[, ]++[-+−–\d.][-+−–\d., ]*")  # of 3 12 8 / 2 4 6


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
        if option.line and option.text != "probability":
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
    return MinimaxTree(root, root, tuple(labels), any(node.role == CHANCE for node in nodes))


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
            advice = "End a name such as 'B 1' with :"
            raise node.error(f"It has lines below it, so it takes no number. {advice}")
        row = node.children[0] if len(node.children) == 1 else node
        if row.line > node.line and own.get(row.line) and not (row.name or row.role or row.fields):
            node.children = [*row.children]  # a row that stands alone belongs to the line above
    return nodes[0]


def read_leaves(node: Node) -> None:
    """`B 3` is a leaf with a name, and `B 3 12 8` is a node with three leaves."""
    name, numbers = split_name(words.take_fields(node, node.text, PROBABILITY))
    if (mark := words.ROLE.search(numbers)) and mark.end() == len(numbers):
        name, numbers = f"{name} {mark[0]}", numbers[: mark.start()]
    name = words.take_role(node, name)
    is_annotated = re.match(r"[^(\[]*\d ?\([\d.]+\)", numbers)  # 4 (0.5)
    if is_annotated or re.search(r"\s= ?[-−\d]|(?:\s\d\S*\s.*\S|\s(?:α|β|alpha|beta)) ?=", name):
        raise node.error(f"{quote(node.text)} must read like 'B 3 12 8', or like '4 p=0.5'.")
    if re.search("(^| )[-–—]$", name) and numbers:
        raise node.error(f"The dash in {quote(node.text)} could be a minus: write B: 3 or B: −3.")
    node.name, items = words.read_name(node, name), read_list(node, numbers.replace("∞", "inf"))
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
                if word.endswith((".", "%")):  # a list's number, or a probability
                    raise node.error(f"{quote(word)} is not clearly a leaf: write it as 3 or 3.5.")
                value = words.read_number(node, "A leaf", word)
                path[-1].children.append(Node(node.line, is_leaf=True, value=value))
    if path[1:]:
        raise node.error(f"A bracket in {quote(text)} is never closed.")
    return path[0].children


def read_chance(node: Node) -> None:
    """Minimax has no priors, so a p means chance. Without any, outcomes are equally likely."""
    if node.children and (numbered := re.fullmatch(r"(?i)(max|min|chance)[-_]?\d+", node.name)):
        node.role = node.role or words.meaning(numbered[1], words.ROLES)
    said = {key for child in node.children for key in child.fields}
    node.role = node.role or (CHANCE if said - {"share"} else "")
    for child in node.children:
        if child.fields and node.role != CHANCE:
            advice = f"write (chance) in line {node.line}. For a mean, give N, as in 'A 70% N=20'"
            raise child.error(f"{quote(child.text)} has a probability, so {advice}.")
        if node.role == CHANCE and not said:
            if any(0 < leaf.value < 1 for leaf in (child, *child.children)):
                advice = "give each outcome a line, as in '4 p=0.5'"
                raise child.error(f"A fraction here could be a leaf or a probability: {advice}.")
            child.fields["p"] = f"1/{len(node.children)}"
        elif "share" in child.fields:
            child.fields["prior"] = child.fields.pop("share")
    read_odds(node)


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
                advice = "as in 'MIN 3 12', or write a probability as in '4 p=0.5'"
                raise child.error(f"After chance either may move: say MAX or MIN, {advice}.")
            child.player = int(child.role == MIN)
        elif child.role == (MIN, MAX)[child.player]:
            rule = "the players alternate, from MAX unless the root says MIN"
            raise child.error(f"{(MAX, MIN)[child.player]} moves here, not {child.role}: {rule}.")
        solve(child, labels, depth + 1)
    if node.role == CHANCE:
        node.value = expectation((child.odds or 0, child.value) for child in node.children)
    elif node.children:
        node.value = (max, min)[node.player](child.value for child in node.children)
