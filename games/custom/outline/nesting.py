"""From an outline's lines to its tree: what hangs under what, and what each node is called."""

from collections.abc import Iterator, Mapping
from itertools import count
from string import ascii_uppercase

from games.custom.outline.lines import NodeReader, Typed, at, in_line, read_line
from games.support.validation import InputError, quote

MOST_NODES, DEEPEST = 1000, 50
TOO_MANY = f"An outline can hold at most {MOST_NODES:,} nodes."
TOO_DEEP = f"An outline can be nested at most {DEEPEST} levels deep."
NO_ROOT = "The outline needs a root, such as 'root 37/100'."


def read_nodes(lines: Mapping[int, str], read: NodeReader) -> list[Typed]:
    """In the order of their lines, so the root comes first."""
    nodes: list[Typed] = []
    path: list[Typed] = []  # from the root to the latest node
    for number, line in lines.items():
        with in_line(number):
            if node := read_line(number, line, read):
                if len(nodes) == MOST_NODES:
                    raise InputError(TOO_MANY)
                nodes.append(node)
                attach(node, path)
    if not nodes:
        raise InputError(NO_ROOT)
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
        raise InputError(TOO_DEEP)
    if not path and node.untried:
        raise InputError("The root cannot be untried: give it 0/0.")
    if path and path[-1].untried:
        raise InputError(f"The untried move in line {path[-1].line} cannot have children.")
    if path:
        path[-1].children.append(node)
    path.append(node)


def name_children(node: Typed) -> None:
    """Give the nameless a letter."""
    check_names(node)
    taken = {child.name.casefold() for child in node.children}
    letters = free_letters(taken)
    for child in node.children:
        child.name = child.name or next(letters)


def free_letters(taken: set[str]) -> Iterator[str]:
    letters = (f"{letter}{lap or ''}" for lap in count() for letter in ascii_uppercase)
    return (letter for letter in letters if letter.casefold() not in taken)


def check_names(node: Typed) -> None:
    taken: dict[str, Typed] = {}
    for child in node.children:
        if child.name and (twin := taken.setdefault(child.name.casefold(), child)) is not child:
            raise at(
                child.line, f"Its sibling in line {twin.line} is named {quote(twin.name)} too."
            )
