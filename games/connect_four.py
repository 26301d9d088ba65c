"""Connect Four on bitboards. A spare bit above each column stops lines from wrapping:

5 12 19 26 33 40 47
.  .  .  .  .  .  .
1  8 15 22 29 36 43
0  7 14 21 28 35 42
"""

import re
from typing import NamedTuple

from games.game import Game, Preset
from games.state import DRAW, FIRST, NO_MOVE, UNDECIDED, State
from games.support import board
from games.support.bits import count_bits, lowest_bit
from games.support.board import Board, Label, Piece, Shape
from games.support.buffers import Ints
from games.support.dice import Dice
from games.support.marks import read_marks
from games.support.move_list import split_moves
from games.support.validation import InputError

COLUMNS, ROWS, STRIDE = 7, 6, 7
COLUMN = (1 << ROWS) - 1
BOTTOM = sum(1 << STRIDE * column for column in range(COLUMNS))
TOP = BOTTOM << ROWS - 1
FULL = BOTTOM * COLUMN
MIDDLE = COLUMN << STRIDE * 3
# The bit of each cell, row by row from the top left.
BITS = tuple(STRIDE * column + row for row in reversed(range(ROWS)) for column in range(COLUMNS))


def fours(discs: int, step: int) -> int:
    pairs = discs & discs >> step
    return pairs & pairs >> 2 * step


def has_four(discs: int) -> bool:
    return (fours(discs, 1) | fours(discs, 6) | fours(discs, 7) | fours(discs, 8)) != 0


def threats(discs: int) -> int:
    """The cells that would complete four."""
    cells = discs << 1 & discs << 2 & discs << 3
    for step in (6, 7, 8):
        before, after = discs << step & discs << 2 * step, discs >> step & discs >> 2 * step
        cells |= before & (discs << 3 * step | discs >> step)
        cells |= after & (discs >> 3 * step | discs << step)
    return cells & FULL


class Discs(NamedTuple):
    mine: int = 0  # of the player to move
    theirs: int = 0
    player: int = FIRST


class ConnectFour(Discs, State):
    players = ("Blue", "Red")
    colours = ("first", "second")

    def winner(self) -> int:
        if has_four(self.theirs):
            return 1 - self.player
        return DRAW if self.mine | self.theirs == FULL else UNDECIDED

    def legal_moves(self, moves: Ints) -> int:
        count = 0
        for column in range(COLUMNS):
            if self.landing(column):
                moves[count] = column
                count += 1
        return count

    def play(self, move: int) -> "ConnectFour":
        return ConnectFour(self.theirs, self.mine | self.landing(move), 1 - self.player)

    def landing(self, column: int) -> int:
        """The bit where a disc would come to rest: the carry runs up the filled cells."""
        return (self.mine | self.theirs) + BOTTOM & COLUMN << STRIDE * column

    def random_move(self, dice: Dice, moves: Ints) -> int:
        unfilled = TOP & ~(self.mine | self.theirs)
        if unfilled == TOP:
            return dice.below(COLUMNS)
        # No loop: each column counts the open ones up to it, and reaches 8 from the chosen one on.
        counts = (unfilled >> ROWS - 1) * BOTTOM + (7 - dice.below(count_bits(unfilled))) * BOTTOM
        return COLUMNS - count_bits(counts & 8 * BOTTOM)

    def winning_move(self, moves: Ints) -> int:
        wins = threats(self.mine) & (self.mine | self.theirs) + BOTTOM
        return lowest_bit(wins) // STRIDE if wins else NO_MOVE

    def weight(self, move: int) -> float:
        """Win, else block, else prefer the middle; avoid playing under the opponent's four."""
        cell, danger = self.landing(move), threats(self.theirs)
        if cell & threats(self.mine):
            return 2000.0
        if cell & danger:
            return 200.0
        return 0.05 if cell << 1 & danger else 4.0 - abs(move - 3)

    def evaluate(self) -> float:
        """Open threats, and discs in the middle column."""
        mine, theirs = threats(self.mine) & ~self.theirs, threats(self.theirs) & ~self.mine
        lead = 3 * (count_bits(mine) - count_bits(theirs))
        lead += count_bits(self.mine & MIDDLE) - count_bits(self.theirs & MIDDLE)
        return 0.5 + (lead if self.player == FIRST else -lead) / (2 * abs(lead) + 12)

    def label(self, move: int) -> str:
        return str(move + 1)

    def cells(self) -> list[int]:
        first, second = (self.theirs, self.mine) if self.player else (self.mine, self.theirs)
        return [1 if first >> bit & 1 else 2 * (second >> bit & 1) for bit in BITS]

    def winning_lines(self) -> list[list[int]]:
        return [
            [BITS.index(bit + i * step) for i in range(4)]
            for step in (1, 6, 7, 8)
            if (starts := fours(self.theirs, step))
            for bit in BITS
            if starts >> bit & 1
        ]

    def target(self, move: int) -> int:
        return BITS.index(lowest_bit(self.landing(move)))

    def clicks(self, move: int) -> list[int]:
        return list(range(move, COLUMNS * ROWS, COLUMNS))

    def board(self) -> Board:
        centres = board.grid_centres(COLUMNS, ROWS)
        frame = Shape(board.rectangle(0, 0, COLUMNS, ROWS), fill="line")
        holes = Shape("".join(board.circle(0.43, x, y) for x, y in centres), fill="paper")
        labels = [Label(column + 0.5, 0, str(column + 1), "top") for column in range(COLUMNS)]
        blue = Piece((Shape(board.circle(0.4), fill="first"),))
        ring = Shape(board.circle(0.2), stroke="paper", width=0.07)  # not by colour alone
        red = Piece((Shape(board.circle(0.4), fill="second"), ring))
        return Board(COLUMNS, ROWS, centres, [frame, holes], labels, [blue, red])


def read_board(start: State, text: str) -> tuple[State, str, str]:
    """A board is 42 of X (Blue), O (Red) and `.`, row by row from the top."""
    if not (typed := read_marks(text, BITS)):
        return start, "", text
    filled = typed.mine | typed.theirs
    if floating := filled & filled + BOTTOM:
        raise InputError(f"A disc floats in column {lowest_bit(floating) // STRIDE + 1}.")
    if has_four(typed.mine):
        raise InputError("The board cannot arise: play went on after a win.")
    rows = "/".join(re.findall(".{7}", typed.marks))
    return ConnectFour(typed.mine, typed.theirs, typed.player), rows, typed.rest


def split_columns(text: str) -> list[str]:
    """Columns may be run together, as in 4453."""
    return [move for word in split_moves(text) for move in (word if word.isdigit() else [word])]


GAME = Game(
    "connect-four",
    "Connect Four",
    ConnectFour,
    "Columns 1 to 7, such as 4453; or six rows of X, O and dots from the top, parted by /",
    read_setup=read_board,
    split_moves=split_columns,
    presets=(
        Preset("Empty board", "Random rollouts alone discover that the middle column is best."),
        Preset("Open three", "Blue wins with 3 or 6: three in a row with both ends open.", "4455"),
        Preset("Must block", "Red loses at once unless it plays 4.", "41424"),
    ),
)
