"""Sets of Hex cells. The largest board needs three words of five rows each.

A cell's number is its bit. A row takes 12 whatever the size, the last to keep rows apart:

0  1  2 ... 10
 12 13 14 ... 22
  24 25 26 ... 34
"""

from games.support.bits import lowest_bit
from games.support.buffers import Ints

Cells = tuple[int, int, int]

STRIDE, ROWS = 12, 5
WORD = STRIDE * ROWS
ROW = (1 << STRIDE - 1) - 1
ALL_ROWS = sum(ROW << STRIDE * row for row in range(ROWS))
NOWHERE = (0, 0, 0)


def only(cell: int) -> Cells:
    word = (cell >= WORD) + (cell >= 2 * WORD)
    bit = 1 << cell - WORD * word
    return bit * (word == 0), bit * (word == 1), bit * (word == 2)


def union(a: Cells, b: Cells) -> Cells:
    return a[0] | b[0], a[1] | b[1], a[2] | b[2]


def common(a: Cells, b: Cells) -> Cells:
    return a[0] & b[0], a[1] & b[1], a[2] & b[2]


def without(a: Cells, b: Cells) -> Cells:
    return a[0] & ~b[0], a[1] & ~b[1], a[2] & ~b[2]


def overlap(a: Cells, b: Cells) -> bool:
    return (a[0] & b[0] | a[1] & b[1] | a[2] & b[2]) != 0


def holds(cells: Cells, cell: int) -> bool:
    return overlap(cells, only(cell))


def first_cell(cells: Cells) -> int:
    word = 0 if cells[0] else 1 if cells[1] else 2
    return WORD * word + lowest_bit(cells[word])


def list_cells(cells: Cells, listed: Ints) -> int:
    """Write the cells in reading order and return their count."""
    count = 0
    for word, bits in enumerate(cells):
        while bits:
            listed[count] = WORD * word + lowest_bit(bits)
            count, bits = count + 1, bits & bits - 1
    return count


def ring_of(cells: Cells, cell: int) -> int:
    """Which neighbours are among the cells: six bits, in order round the cell."""
    ring = 0
    for step in (-STRIDE, 1 - STRIDE, 1, STRIDE, STRIDE - 1, -1):
        ring = 2 * ring + (cell + step >= 0 and holds(cells, cell + step))
    return ring


def spread(above: int, word: int, below: int) -> int:
    up = word | word >> STRIDE | (below & ROW) << WORD - STRIDE
    down = word | word << STRIDE | above >> WORD - STRIDE
    return (up | up << 1 | down | down >> 1) & ALL_ROWS


def around(cells: Cells) -> Cells:
    """The cells and their neighbours, some of which may lie beyond a small board."""
    top, middle, bottom = cells
    return spread(0, top, middle), spread(top, middle, bottom), spread(middle, bottom, 0)


def extended(reach: Cells, new: Cells, stones: Cells) -> Cells:
    """`reach` with all that touches the `new` cells, directly or along a chain of `stones`."""
    while overlap(new, new):
        fresh = without(around(new), reach)
        reach, new = union(reach, fresh), common(fresh, stones)
    return reach


def shortest_chain(stones: Cells, start: Cells, end: Cells) -> list[int]:
    """Neighbouring stones that lead from `end` back to `start`. There must be such a chain."""
    reached = [common(stones, start)]  # within 0, 1, 2… steps
    while not overlap(reached[-1], end):
        reached.append(common(stones, around(reached[-1])))
    chain = []
    for cells in reversed(reached):
        chain.append(first_cell(common(cells, end)))
        end = around(only(chain[-1]))
    return chain
