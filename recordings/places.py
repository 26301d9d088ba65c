"""A run's nodes laid out as the engine's are: each node's moves side by side, untried ones too."""

from collections import Counter, defaultdict

import numpy as np

from games.state import MOVE_CODES, NO_MOVE
from games.support.validation import InputError
from mcts.runner import limits
from mcts.tree import NO_NODE, ROOT
from recordings.notation import text_of
from recordings.positions import Positions, name_of
from recordings.run import Move, Run

DEEPEST, WIDEST = 1000, 10_000


class Places:
    def __init__(self, run: Run, positions: Positions | None) -> None:
        self.run, self.positions = run, positions
        self.node, self.parent, self.move = [ROOT], [NO_NODE], [0]  # NO_NODE for an untried move
        self.written: list[tuple[Move, str]] = []  # the moves that are not the game's own
        self.codes: dict[tuple[Move, int], int] = {}
        children = defaultdict(list)
        for node, parent in enumerate(run.parent[1:].tolist(), 1):
            children[parent].append(node)
        require(run.depth.max(), DEEPEST, "levels")
        require(max(map(len, children.values()), default=0), WIDEST, "children of one node")
        for place, node in enumerate(self.node):  # which grows meanwhile
            if node in children:
                self.add_moves(place, node, children[node])
                require(len(self.node), limits.APP.nodes, "nodes and untried moves")
        self.of_node = np.zeros(len(run.parent), int)
        added = np.flatnonzero(np.array(self.node) != NO_NODE)
        self.of_node[np.array(self.node)[added]] = added

    def add_moves(self, place: int, node: int, children: list[int]) -> None:
        """The legal moves in the game's order, and then whatever else the program added."""
        positions, seen = self.positions, Counter[Move]()
        moves = dict.fromkeys(positions.legal.get(node, ()) if positions else (), NO_NODE)
        for child in children:
            own = positions.move[child] if positions else NO_MOVE
            if own == NO_MOVE or moves.get(own) != NO_NODE:
                given = self.run.moves[child]
                seen[given] += 1
                own = self.code(given, seen[given], child)
            moves[own] = child
        self.node += moves.values()
        self.move += moves
        self.parent += [place] * len(moves)

    def code(self, move: Move, occurrence: int = 1, node: int = NO_NODE) -> int:
        """A move that a node has twice gets two codes, so that the player tells them apart."""
        if (move, occurrence) not in self.codes:
            self.codes[move, occurrence] = MOVE_CODES + len(self.written)
            if move is None:
                name = f"#{occurrence}"
            elif self.positions and node != NO_NODE:
                name = name_of(self.run, self.positions, node)
            else:
                name = text_of(move)
            self.written.append((move, name))
        return self.codes[move, occurrence]


def require(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(
            f"The player shows at most {limit:,} {what}, and this tree has more. "
            "The command mcts-explainer check still reads it."
        )
