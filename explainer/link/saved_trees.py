"""Saved searches and lessons with typed trees that release 7184d4e read differently.

Their text is rewritten to say plainly what was searched then, such as a p that was a prior.
"""

import re
from contextlib import suppress
from textwrap import dedent

from games.custom.outline import read_outline
from games.custom.outline.leaves import OpenRole
from games.custom.outline.node import Node
from games.custom.outline.states import MinimaxTree, TypedTree
from games.custom.outline.words import ROLE
from games.support.validation import InputError, write
from mcts.trace.saved.columns import Recording
from mcts.tree import ROOT


def as_searched(text: str, recording: Recording) -> tuple[str, Recording]:
    if not len(recording.arrays["value"]):
        labels = [without_roles(label) for label in recording.labels]
        return plain_counts(text), recording._replace(labels=labels)
    if has_other_leaves(text, recording):
        return text, recording
    text = minimax_outline(recording)
    tree = read_outline(text)
    labels = list(tree.labels[1:]) if isinstance(tree, TypedTree) else []
    return text, recording._replace(labels=labels)


def with_plain_tree(params: dict[str, str]) -> dict[str, str]:
    """The link of an old lesson's stop, whose tree may now have two readings."""
    text = params.get("position", "")
    for reading in (text, plain_counts(text)) if params.get("game") == "tree" and text else ():
        with suppress(InputError):
            return params | {"position": with_roles(dedent(reading))}
    return params


def with_roles(text: str) -> str:
    """A minimax node had the role of its depth, whatever its name."""
    lines = text.splitlines()
    while True:
        try:
            read_outline("\n".join(lines))
        except OpenRole as doubt:
            node = doubt.node
            if not node or node.name not in (line := lines[node.line - 1]) or ROLE.search(line):
                raise
            lines[node.line - 1] = line.replace(node.name, f"{node.name} ({doubt.role})", 1)
        else:
            return "\n".join(lines)


def plain_counts(text: str) -> str:
    return f"{without_roles(text)}\np: prior\nQ: total"


def has_other_leaves(text: str, recording: Recording) -> bool:
    """No reading makes a 13 of a 12, so such a file is a search of another tree."""
    with suppress(InputError):
        if isinstance(tree := read_outline(text), MinimaxTree) and not tree.has_chance:
            inner = set(recording.arrays["parent"].tolist())
            saved = {x for i, x in enumerate(recording.arrays["value"].tolist()) if i not in inner}
            return len(tree.labels) == len(recording.labels) + 1 and not saved <= leaves(tree.root)
    return False


def leaves(node: Node) -> set[float]:
    return {value for child in node.children for value in leaves(child)} or {node.value}


def without_roles(text: str) -> str:
    """MIN and chance were only names."""
    return ROLE.sub(r"_\1", text)


def minimax_outline(recording: Recording) -> str:
    """The file has every node and leaf value, and numbers the moves from the top line down."""
    parents, moves, values = (
        recording.arrays[name].tolist() for name in ("parent", "move", "value")
    )
    if not len(parents) == len(moves) == len(values):
        return ""
    lines, depths, inner = ["root"], {ROOT: 0}, set(parents)
    order = sorted(range(1, len(moves)), key=moves.__getitem__)
    for node, label in zip(order, recording.labels, strict=False):
        depths[node] = min(depths.get(parents[node], 0) + 1, 100)
        name = "_".join(re.findall(r"[^\W_]+", label))
        name = name if name[:1].isalpha() else f"node{node}" if node in inner else ""
        if node in inner:  # its name may suggest another role
            name = f"{without_roles(name)} ({'MIN' if depths[node] % 2 else 'MAX'})"
        value = "" if node in inner else write(values[node])
        lines.append("  " * depths[node] + f"{name}: {value}".removeprefix(": ").strip())
    return "\n".join(lines)
