"""Telling an outline from a game record or a list of moves."""

import re
from contextlib import suppress

from games.custom.outline.extras import PLAYERS
from games.custom.outline.leaf_lines import read_leaves
from games.custom.outline.lines import LONGEST_LINE, read_line, read_node
from games.support.validation import InputError

NESTED_LIST = re.compile(r"\s*(?:\w+ ?= ?)?\[[-+−\d.,\s]*\[[\[\s]*[-+−]?\d")


def is_outline(text: str) -> bool:
    """Whether the text begins like a tree, though one of its lines may be at fault."""
    lines = [line[: 10 * LONGEST_LINE] for line in text.strip().split("\n", 8)[:8]]
    if NESTED_LIST.match(text) or any(map(PLAYERS.fullmatch, lines)):
        return True
    counted, is_indented = sum(map(has_visits, lines)), "\n " in text
    if counted > 1 or (counted == 1 and (is_indented or text.lower().split()[0] == "root")):
        return True
    # Numbers alone, with no name and no indent, are more likely moves.
    is_laid_out = any(re.match(r"[^\d-]", line) for line in lines if line.strip())
    return is_laid_out and sum(map(has_leaves, lines)) > 1


def has_visits(line: str) -> bool:
    with suppress(InputError):
        node = read_line(0, line, read_node)
        return bool(node and node.visits is not None and not re.match(r"\d+\.", node.name))
    return False


def has_leaves(line: str) -> bool:
    with suppress(InputError):
        node = read_line(0, line, read_leaves)
        return bool(node and (node.children or node.value is not None))
    return False
