"""Nodes as they are at one moment, to compare with what a function has made of them."""

from typing import Any, NamedTuple

Node = Any  # of the student's own class


class Fields(NamedTuple):
    """Other nodes stand here by their ids. The order of children and moves is the student's."""

    node: Node
    state: Any
    parent: int
    move: str
    mover: int
    children: list[int]
    untried: list[int]
    visits: int
    reward: float


Snapshot = dict[int, Fields]  # by id, the root first


def fields_of(node: Node) -> Fields:
    children, untried = sorted(map(id, node.children)), sorted(node.untried)
    given = (node.state, id(node.parent), node.move, node.mover)
    return Fields(node, *given, children, untried, node.visits, node.reward)


def fields_when_new(node: Node, state: Any, parent: Node = None, move: str = "") -> Fields:
    """What they should be."""
    mover = 1 - state.player if parent is None else parent.state.player
    return Fields(node, state, id(parent), move, mover, [], sorted(state.moves()), 0, 0.0)


def path_to(node: Node) -> list[Node]:
    """From the root down."""
    return [] if node is None else [*path_to(node.parent), node]


def around(node: Node) -> Snapshot:
    """The path to a node, and the children of all that are on it."""
    path = path_to(node)
    nodes = [path[0], *(child for each in path for child in each.children)]
    return {id(each): fields_of(each) for each in nodes}


def difference(expected: Fields) -> str:
    """The first attribute in which the node is not as expected, if any."""
    pairs = zip(Fields._fields[1:], expected[1:], fields_of(expected.node)[1:], strict=True)
    return next((name for name, wanted, found in pairs if wanted != found), "")
