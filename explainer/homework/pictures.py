"""Boards, little trees and values as text."""

import reprlib
from collections.abc import Iterator, Mapping
from itertools import groupby
from numbers import Real

from explainer.homework.snapshot import Fields, Snapshot
from games.state import State


def board_text(state: State) -> str:
    """A piece is its player's initial, or o where it belongs to nobody."""
    board = state.board()
    marks = [".", *(name[0] for name in state.players)] if len(board.pieces) > 1 else [".", "o"]
    left = {label.y: f"{label.text} " for label in board.labels if label.side == "left"}
    cells = zip(board.centres, state.cells(), strict=True)
    rows = [
        left.get(y, "  " * bool(left)) + " ".join(marks[piece] for _, piece in row)
        for y, row in groupby(cells, key=lambda cell: cell[0][1])
    ]
    top = " ".join(label.text for label in board.labels if label.side != "left")
    return "\n".join(["  " * bool(left) + top] * bool(top) + rows)


def tree_text(snapshot: Snapshot, notes: Mapping[int, str]) -> str:
    """Each node with its Q/N. The notes are by the ids of nodes."""

    def rows(node: Fields, name: str, below: str) -> Iterator[tuple[str, str, str]]:
        yield name, counts_text(node), notes.get(id(node.node), "")
        children = [each for each in snapshot.values() if each.parent == id(node.node)]
        for child in children:
            fork, rest = ("└ ", "  ") if child is children[-1] else ("├ ", "│ ")
            yield from rows(child, below + fork + child.move, below + rest)

    table = [("", "Q/N", ""), *rows(next(iter(snapshot.values())), "root", "")]
    names, counts, _ = (max(map(len, column)) for column in zip(*table, strict=True))
    return "\n".join(f"{a:{names}}  {b:>{counts}}  {c}".rstrip() for a, b, c in table)


def counts_text(node: Fields) -> str:
    return f"{value_text(node.reward)}/{value_text(node.visits)}"


def value_text(value: object, snapshot: Snapshot | None = None) -> str:
    """A node of the snapshot goes by the moves that lead to it."""
    if snapshot and id(value) in snapshot:
        moves, node = [], snapshot[id(value)]
        while node.parent in snapshot:
            moves.append(node.move)
            node = snapshot[node.parent]
        return f"node {' › '.join(reversed(moves))}" if moves else "the root"
    if isinstance(value, Real) and not isinstance(value, bool):
        return f"{round(float(value), 3):.10g}"
    if isinstance(value, State):
        return "a position"
    return "another node" if type(value).__name__ == "Node" else reprlib.repr(value)


def player_text(state: State, player: int) -> str:
    return f"{state.players[player]} (player {player})"
