"""Reading a minimax tree: bare numbers are its leaves."""

from collections import Counter
from collections.abc import Mapping

from games.custom.outline.extras import Extras
from games.custom.outline.leaf_lines import read_leaves
from games.custom.outline.lines import Typed, at, in_line, read_line
from games.custom.outline.minimax_tree import PLAYERS, Branch, MinimaxTree
from games.custom.outline.nesting import (
    DEEPEST,
    MOST_NODES,
    TOO_DEEP,
    TOO_MANY,
    attach,
    check_names,
    free_letters,
)
from games.support.validation import InputError, quote, write


def read_minimax(lines: Mapping[int, str], extras: Extras) -> MinimaxTree:
    if line := extras.results.line or extras.rewards.line:
        raise at(line, "Bare numbers make a minimax tree, which has no rollouts: remove this line.")
    root = read_root(lines)
    if not root.children:
        raise InputError("A minimax tree needs a root with leaves below it, such as 'A 3 12 8'.")
    name_nodes(root)
    names: list[str] = []

    def build(node: Typed, depth: int) -> Branch:
        check_place(node, depth)
        move = len(names)
        names.append(node.name)
        children = tuple(build(child, depth + 1) for child in node.children)
        best = min if depth % 2 else max
        value = best(child.value for child in children) if node.value is None else node.value
        return Branch(move, value, children)

    branch = build(root, 0)
    return MinimaxTree(branch, tuple(names), branch)


def read_root(lines: Mapping[int, str]) -> Typed:
    """Lines of numbers that all stand on one level get a root of their own."""
    nodes: list[Typed] = []
    for number, line in lines.items():
        with in_line(number):
            nodes += filter(None, [read_line(number, line.replace("∞", "inf"), read_leaves)])
    check_bullets(nodes, lines)
    numbered = {node for node in nodes if node.children or node.value is not None}
    if len(numbered) == len(nodes) > 1 and len({node.indent for node in nodes}) == 1:
        return Typed(nodes[0].line, "", children=nodes)
    path: list[Typed] = []
    for node in nodes:
        with in_line(node.line):
            attach(node, path)
        if len(path) > 1 and path[-2] in numbered:
            problem = (
                "It has lines below it, so it takes no number. End a name such as 'B 1' with :"
            )
            raise at(path[-2].line, problem)
    for node in nodes:  # a row of numbers that stands alone holds the leaves of the line above
        row = node.children[0] if len(node.children) == 1 else None
        if row in numbered and row and row.children and not (row.name or row.role):
            node.children = row.children
    return nodes[0]


def check_bullets(nodes: list[Typed], lines: Mapping[int, str]) -> None:
    """`- 3` is 3 in a bulleted list. Among lines without bullets it may be −3."""
    plain = {node.indent for node in nodes[1:] if not node.bullet}
    for node in nodes:
        line = lines[node.line].strip()
        if node.bullet and node.indent in plain and line[0] in "-–" and not node.name:
            raise at(node.line, f"The dash in {quote(line)} could be a bullet or a minus.")


def name_nodes(root: Typed) -> None:
    """A nameless leaf is called by its number. Other nodes get letters, level by level."""
    nodes = [root]
    for node in nodes:
        nodes += node.children
        if len(nodes) > MOST_NODES:
            raise InputError(TOO_MANY)
    letters = free_letters({node.name.casefold() for node in nodes})
    for node in nodes:
        seen = Counter[float]()
        for child in node.children:
            if not child.name and child.value is not None:
                seen[child.value] += 1
                twin = f" #{seen[child.value]}" if seen[child.value] > 1 else ""
                child.name = write(child.value) + twin
            child.name = child.name or next(letters)
        check_names(node)


def check_place(node: Typed, depth: int) -> None:
    if depth > DEEPEST:
        raise at(node.line, TOO_DEEP)
    if node.value is None and not node.children:
        raise at(node.line, f"{quote(node.name)} needs a number, or lines indented below it.")
    if node.role not in ("", PLAYERS[depth % 2]):
        rule = "MAX moves at the root, and the players alternate"
        raise at(node.line, f"{PLAYERS[depth % 2]} moves here, not {node.role}: {rule}.")
