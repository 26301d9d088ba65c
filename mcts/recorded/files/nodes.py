"""A tree as it stands: someone's node objects, or the same as nested JSON."""

from collections import deque
from dataclasses import replace
from typing import Any

from games.support.validation import InputError, quote
from mcts.recorded.files import attributes
from mcts.recorded.files.attributes import Reader, identity, keyed, number, plain, reader_of
from mcts.recorded.files.builder import Builder
from mcts.recorded.run import Header, Run
from mcts.tree import ROOT

ROLES = ("children", "visits", "reward", "move")
NO_GAME = Header()


def read_nodes(root: Any, header: Header = NO_GAME, **given: Reader | None) -> Run:
    """`given` has a function of a node for any of the ROLES that has no usual name."""
    taken, readers = find_readers(root, given)
    builder, known, waiting = Builder(), {identity(root): (ROOT, root)}, deque([(ROOT, root)])
    while waiting:
        index, node = waiting.popleft()
        builder.update(index, number(readers["visits"], node), number(readers["reward"], node))
        try:
            children = [
                (move_of(readers, *each), each[1]) for each in keyed(readers["children"](node))
            ]
        except Exception as error:
            builder.flaw(index, f"has children that cannot be read ({described(error)})")
            continue
        for move, child in children:
            place = builder.add(index, move)
            first, _ = known.setdefault(identity(child), (place, child))  # held, so its id stays
            if first == place:
                waiting.append((place, child))
            else:
                builder.repeats[place] = first
    names = tuple(attributes.attributes_of(root))
    return builder.finish(replace(header, taken=taken, attributes=names))


def move_of(readers: dict[str, Reader], key: Any, child: Any) -> Any:
    move = readers["move"](child) if "move" in readers else None
    return plain(key if move is None else move)


def find_readers(
    root: Any, given: dict[str, Reader | None]
) -> tuple[dict[str, str], dict[str, Reader]]:
    """What a root lacks, such as a move, its first child may have."""
    taken, readers, samples = {}, {}, [root]
    for role in ROLES:
        if not callable(function := given.get(role)) and function is not None:
            raise InputError(f"{role} must be a function of a node, not {quote(function)}.")
        if found := next(filter(None, (reader_of(each, role, function) for each in samples)), None):
            taken[role], readers[role] = found
        elif role != "move":
            raise InputError(attributes.not_found(root, role))
        try:
            if role == "children":
                samples[:0] = [child for _, child in keyed(readers[role](root))[:1]]
            elif function is not None and (role == "visits" or is_visited(readers, samples)):
                function(samples[0])
        except Exception as error:
            raise InputError(f"Reading a node's {role} failed: {described(error)}.") from error
    return taken, readers


def is_visited(readers: dict[str, Reader], samples: list[Any]) -> bool:
    """Whether there is a visited child to try a function on. On other nodes it may well fail."""
    return len(samples) > 1 and bool(number(readers["visits"], samples[0]))


def described(error: Exception) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())[:120]
