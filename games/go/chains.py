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

from games.support.board import EMPTY

BLACK, WHITE, EDGE = 1, 2, 4
BOTH = BLACK | WHITE  # so `BOTH - colour` is the other colour
NO_CHAIN = NO_KO = PASS = 0  # a point of the border

# One table holds four columns end to end: compiled code pays for each array that it passes on.
# table[point] is the colour there, table[CHAIN + point] its chain, and so on.
MOST_POINTS = 20 * 21 + 1
CHAIN = MOST_POINTS  # one of its points stands for each chain
NEXT = 2 * MOST_POINTS  # each chain is a ring of stones
LIBERTIES = 3 * MOST_POINTS  # by chain


class Goban(NamedTuple):
    """Unlike a state, it changes in place."""

    size: int
    table: NDArray[np.int16]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Goban) and self.stones().tobytes() == other.stones().tobytes()

    def __hash__(self) -> int:
        return hash(self.stones().tobytes())

    def copied(self) -> "Goban":
        return Goban(self.size, self.table.copy())

    def stones(self) -> NDArray[np.int16]:
        return self.table[: (self.size + 1) * (self.size + 2) + 1]

    def points(self) -> range:
        """From the first point of the board to the last, with the EDGE points between rows."""
        return range(self.size + 2, (self.size + 1) ** 2)

    def beside(self, point: int) -> tuple[int, int, int, int]:
        return point - self.size - 1, point - 1, point + 1, point + self.size + 1

    def diagonal_to(self, point: int) -> tuple[int, int, int, int]:
        return point - self.size - 2, point - self.size, point + self.size, point + self.size + 2

    def has_liberty(self, stone: int) -> bool:
        return bool(self.table[LIBERTIES + self.table[CHAIN + stone]] != 0)

    # Questions about an empty point

    def is_last_liberty(self, point: int, stone: int) -> bool:
        """Is the stone's chain in atari, with this point as its liberty?"""
        chain, touching = self.table[CHAIN + stone], 0
        for other in self.beside(point):
            touching += int(self.table[CHAIN + other] == chain)
        return bool(self.table[LIBERTIES + chain] == touching)

    def is_suicide(self, point: int, colour: int) -> bool:
        for other in self.beside(point):
            if self.table[other] == EMPTY:
                return False
        for other in self.beside(point):
            stone = self.table[other]
            # Joining a chain with another liberty will do, and so will capturing one without.
            if stone != EDGE and (stone == colour) != self.is_last_liberty(point, other):
                return False
        return True

    def is_ringed(self, point: int, colour: int) -> bool:
        ring = 0
        for other in self.beside(point):
            ring += int(self.table[other] & (colour | EDGE) != 0)
        return ring == 4

    def is_eye(self, point: int, colour: int) -> bool:
        """Two enemy stones on the diagonals make it a false eye; on the edge, one does."""
        if not self.is_ringed(point, colour):
            return False
        enemies = on_edge = 0
        for other in self.diagonal_to(point):
            enemies += int(self.table[other] == BOTH - colour)
            on_edge |= int(self.table[other] == EDGE)
        return enemies + on_edge < 2

    # Changes

    def add_and_capture(self, point: int, colour: int) -> tuple[int, int]:
        """Return how many stones were taken, and the point of the ko if that makes one."""
        table, enemy, taken, ko = self.table, BOTH - colour, 0, NO_KO
        in_enemy_eye = self.is_ringed(point, enemy)
        self.add_stone(point, colour)
        for other in self.beside(point):
            if table[other] == enemy and not self.has_liberty(other):
                taken, ko = taken + self.remove_chain(other), other
        return taken, ko if in_enemy_eye and taken == 1 else NO_KO

    def add_stone(self, point: int, colour: int) -> None:
        table = self.table
        table[point], table[LIBERTIES + point] = colour, 0
        table[CHAIN + point] = table[NEXT + point] = point
        for other in self.beside(point):
            table[LIBERTIES + point] += int(table[other] == EMPTY)
            table[LIBERTIES + table[CHAIN + other]] -= 1  # harmless for NO_CHAIN
        for other in self.beside(point):
            if table[other] == colour and table[CHAIN + other] != table[CHAIN + point]:
                self.join_chains(int(table[CHAIN + point]), int(table[CHAIN + other]))

    def join_chains(self, small: int, large: int) -> None:
        table = self.table
        if table[LIBERTIES + small] > table[LIBERTIES + large]:  # a fair guess at their sizes
            small, large = large, small
        stone = small
        while table[CHAIN + stone] == small:
            table[CHAIN + stone], stone = large, int(table[NEXT + stone])
        table[NEXT + small], table[NEXT + large] = table[NEXT + large], table[NEXT + small]
        table[LIBERTIES + large] += table[LIBERTIES + small]

    def remove_chain(self, stone: int) -> int:
        """Return how many stones were taken."""
        table, taken = self.table, 0
        while table[stone] != EMPTY:
            table[stone], table[CHAIN + stone] = EMPTY, NO_CHAIN
            for other in self.beside(stone):
                table[LIBERTIES + table[CHAIN + other]] += 1
            stone, taken = int(table[NEXT + stone]), taken + 1
        return taken

    def area_lead(self) -> int:
        """Black's stones and the empty points that reach only them, less White's."""
        reached, spreading = self.stones() & BOTH, True
        while spreading:
            spreading = False
            for point in self.points():
                if self.table[point] == EMPTY:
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
    goban = Goban(size, np.zeros(4 * MOST_POINTS, np.int16))
    goban.stones()[:] = EDGE
    goban.stones()[[point_of(cell, size) for cell in range(size**2)]] = EMPTY
    return goban
