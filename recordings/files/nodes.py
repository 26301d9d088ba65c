"""A tree as it stands: someone's node objects, or the same as nested JSON."""

from dataclasses import replace
from typing import Any

from games.support.validation import InputError
from mcts.tree import ROOT
from recordings.files.builder import Builder, printable
from recordings.recorder import NodeReader, Reader, attributes_of
from recordings.run import Header, Run

NO_GAME = Header()


def read_nodes(root: Any, header: Header = NO_GAME, **given: Reader | None) -> Run:
    """`given` has a function of a node for any of children, visits, reward and move."""
    builder = Builder()
    try:
        reader = NodeReader(root, **given)
        reader.require_counts(add_nodes(root, reader, builder))
    except ValueError as error:
        raise InputError(printable(str(error))) from error.__cause__
    taken = {role: printable(name) for role, name in reader.taken.items()}
    names = tuple(map(printable, attributes_of(root)))
    return builder.finish(replace(header, taken=taken, attributes=names))


def add_nodes(root: Any, reader: NodeReader, builder: Builder) -> list[Any]:
    """Level by level, so that a shared node counts where it is nearest to the root."""
    nodes, indices = [root], {reader.identity(root): ROOT}
    for node in nodes:  # it grows on the way, and keeps each id() from being used again
        index = indices[reader.identity(node)]
        builder.update(index, *reader.counts(node))
        try:
            children = reader.children(node)
        except ValueError as error:
            builder.flaw(index, f"has children that cannot be read ({cause_of(error)})")
            continue
        for key, child in children:
            place = builder.add(index, move_of(reader, child, key, builder))
            if (first := indices.setdefault(reader.identity(child), place)) == place:
                nodes.append(child)
            else:
                builder.repeats[place] = first
    return nodes


def move_of(reader: NodeReader, node: Any, key: Any, builder: Builder) -> Any:
    """Of the node that is added next. A function that fails on the very first is itself wrong."""
    try:
        return reader.move(node, key)
    except ValueError as error:
        if len(builder.parent) == 1:
            raise
        builder.flaw(len(builder.parent), f"has a move that cannot be read ({cause_of(error)})")
        return None


def cause_of(error: ValueError) -> str:
    return printable(str(error).partition(": ")[2].removesuffix("."))
