"""Sets of Hex cells. The largest board needs three words of five rows each.

A row takes 12 bits whatever the size, and its spare last bit keeps the rows apart:

0  1  2 ... 10
 12 13 14 ... 22
  24 25 26 ... 34
"""

from games.bits import lowest_bit

Cells = tuple[int, int, int]

STRIDE, ROWS = 12, 5
WORD = STRIDE * ROWS
ROW = (1 << STRIDE - 1) - 1
ALL_ROWS = sum(ROW << STRIDE * row for row in range(ROWS))
NOWHERE = (0, 0, 0)


def only(row: int, column: int) -> Cells:
    word, bit = row // ROWS, 1 << STRIDE * (row % ROWS) + column
    return bit * (word == 0), bit * (word == 1), bit * (word == 2)


def union(a: Cells, b: Cells) -> Cells:
    return a[0] | b[0], a[1] | b[1], a[2] | b[2]


def common(a: Cells, b: Cells) -> Cells:
    return a[0] & b[0], a[1] & b[1], a[2] & b[2]


def without(a: Cells, b: Cells) -> Cells:
    return a[0] & ~b[0], a[1] & ~b[1], a[2] & ~b[2]


def overlap(a: Cells, b: Cells) -> bool:
    return (a[0] & b[0] | a[1] & b[1] | a[2] & b[2]) != 0


def row_of(cells: Cells, row: int) -> int:
    """One bit for each column."""
    word = cells[0] if row < ROWS else cells[1] if row < 2 * ROWS else cells[2]
    return word >> STRIDE * (row % ROWS) & ROW


def first_cell(cells: Cells) -> tuple[int, int]:
    """The row and column of the first cell in reading order."""
    word = 0 if cells[0] else 1 if cells[1] else 2
    return divmod(WORD * word + lowest_bit(cells[word]), STRIDE)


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
