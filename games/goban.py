"""The stones on a Go board, kept as chains. A border of EDGE points surrounds them:

 0  1  2  3      #  #  #  #
 4  5  6  7      # a3 b3 c3
 8  9 10 11      # a2 b2 c2
12 13 14 15      # a1 b1 c1
16 17 18 19 20   #  #  #  #  #

A chain counts pseudo-liberties: an empty point once for each of its stones beside it. That
is cheap to keep up, and is zero exactly when the chain has no liberty.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.board import EMPTY

Points = NDArray[np.int32]

BLACK, WHITE, EDGE = 1, 2, 4
BOTH = BLACK | WHITE  # so `BOTH - colour` is the other colour
NO_CHAIN = 0


class Goban(NamedTuple):
    """Unlike a state, it changes in place."""

    size: int
    stones: Points
    chain: Points  # one of its points stands for each chain
    next_stone: Points  # each chain is a ring
    liberties: Points  # by chain

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Goban) and self.stones.tobytes() == other.stones.tobytes()

    def __hash__(self) -> int:
        return hash(self.stones.tobytes())

    def copied(self) -> "Goban":
        stones, chain = self.stones.copy(), self.chain.copy()
        return Goban(self.size, stones, chain, self.next_stone.copy(), self.liberties.copy())

    def points(self) -> range:
        """From the first point of the board to the last, with the EDGE points between rows."""
        return range(self.size + 2, (self.size + 1) ** 2)

    def beside(self, point: int) -> tuple[int, int, int, int]:
        return point - self.size - 1, point - 1, point + 1, point + self.size + 1

    def diagonal_to(self, point: int) -> tuple[int, int, int, int]:
        return point - self.size - 2, point - self.size, point + self.size, point + self.size + 2

    # Questions about an empty point

    def is_last_liberty(self, point: int, stone: int) -> bool:
        """Is the stone's chain in atari, with this point as its liberty?"""
        chain, touching = self.chain[stone], 0
        for other in self.beside(point):
            touching += int(self.chain[other] == chain)
        return bool(self.liberties[chain] == touching)

    def is_suicide(self, point: int, colour: int) -> bool:
        for other in self.beside(point):
            if self.stones[other] == EMPTY:
                return False
        for other in self.beside(point):
            stone = self.stones[other]
            # Joining a chain with another liberty will do, and so will capturing one without.
            if stone != EDGE and (stone == colour) != self.is_last_liberty(point, other):
                return False
        return True

    def is_ringed(self, point: int, colour: int) -> bool:
        allowed = colour | EDGE
        for other in self.beside(point):  # noqa: SIM110 (numba has no generators)
            if not self.stones[other] & allowed:
                return False
        return True

    def is_eye(self, point: int, colour: int) -> bool:
        """Two enemy stones on the diagonals make it a false eye; on the edge, one does."""
        if not self.is_ringed(point, colour):
            return False
        enemies = on_edge = 0
        for other in self.diagonal_to(point):
            enemies += int(self.stones[other] == BOTH - colour)
            on_edge |= int(self.stones[other] == EDGE)
        return enemies + on_edge < 2

    # Changes

    def add_stone(self, point: int, colour: int) -> None:
        self.stones[point], self.liberties[point] = colour, 0
        self.chain[point] = self.next_stone[point] = point
        for other in self.beside(point):
            self.liberties[point] += int(self.stones[other] == EMPTY)
            self.liberties[self.chain[other]] -= 1  # harmless for NO_CHAIN
        for other in self.beside(point):
            if self.stones[other] == colour and self.chain[other] != self.chain[point]:
                self.join_chains(self.chain[point], self.chain[other])

    def join_chains(self, small: int, large: int) -> None:
        if self.liberties[small] > self.liberties[large]:  # a good enough guess at their sizes
            small, large = large, small
        stone, ring = small, self.next_stone
        while self.chain[stone] == small:
            self.chain[stone], stone = large, ring[stone]
        ring[small], ring[large] = ring[large], ring[small]
        self.liberties[large] += self.liberties[small]

    def remove_chain(self, stone: int) -> int:
        """Return how many stones were taken."""
        taken = 0
        while self.stones[stone] != EMPTY:
            self.stones[stone], self.chain[stone] = EMPTY, NO_CHAIN
            for other in self.beside(stone):
                self.liberties[self.chain[other]] += 1
            stone, taken = self.next_stone[stone], taken + 1
        return taken

    def area_lead(self) -> int:
        """Black's stones and the empty points that reach only them, less White's."""
        reached, spreading = self.stones & BOTH, True
        while spreading:
            spreading = False
            for point in self.points():
                if self.stones[point] == EMPTY:
                    up, left, right, down = self.beside(point)
                    colours = reached[up] | reached[left] | reached[right] | reached[down]
                    if colours != reached[point]:
                        reached[point], spreading = colours, True
        lead = 0
        for point in self.points():
            lead += int(reached[point] == BLACK) - int(reached[point] == WHITE)
        return lead


def point_of(cell: int, size: int) -> int:
    """Cells count row by row from the top left, without the border."""
    return cell + cell // size + size + 2


def cell_of(point: int, size: int) -> int:
    return point - point // (size + 1) - size - 1


def empty_goban(size: int) -> Goban:
    stones = np.full((size + 1) * (size + 2) + 1, EDGE, np.int32)
    stones[[point_of(cell, size) for cell in range(size**2)]] = EMPTY
    return Goban(size, stones, *(np.zeros_like(stones) for _ in range(3)))
