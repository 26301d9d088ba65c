"""Tic-tac-toe. Each side's marks are a set of bits:

a1 b1 c1     0 1 2
a2 b2 c2     3 4 5
a3 b3 c3     6 7 8
"""

from typing import NamedTuple

import numpy as np

from games.game import Game, Preset
from games.state import DRAW, FIRST, UNDECIDED, State
from games.support import board
from games.support.bits import count_bits, nth_bit
from games.support.board import Board, Piece, Shape
from games.support.buffers import Ints
from games.support.dice import Dice
from games.support.marks import read_marks
from games.support.move_list import split_cells
from games.support.validation import InputError

FULL = 0b111_111_111
LINES = (
    *(0b000_000_111, 0b000_111_000, 0b111_000_000),  # rows
    *(0b001_001_001, 0b010_010_010, 0b100_100_100),  # columns
    *(0b100_010_001, 0b001_010_100),  # diagonals
)
LINES_THROUGH = (3, 2, 3, 2, 4, 2, 3, 2, 3)  # each cell
# For each of the 512 sets of marks, whether it holds a line
HAS_LINE = np.array([any(marks & line == line for line in LINES) for marks in range(FULL + 1)])


class Marks(NamedTuple):
    mine: int = 0  # of the player to move
    theirs: int = 0
    player: int = FIRST


class TicTacToe(Marks, State):
    players = ("X", "O")
    colours = ("first", "second")

    def winner(self) -> int:
        if HAS_LINE[self.theirs]:
            return 1 - self.player
        return DRAW if self.mine | self.theirs == FULL else UNDECIDED

    def legal_moves(self, moves: Ints) -> int:
        count = 0
        for cell in range(9):
            if not (self.mine | self.theirs) >> cell & 1:
                moves[count] = cell
                count += 1
        return count

    def play(self, move: int) -> "TicTacToe":
        return TicTacToe(self.theirs, self.mine | 1 << move, 1 - self.player)

    def random_move(self, dice: Dice, moves: Ints) -> int:
        """The same as choosing among `legal_moves`, without listing them."""
        empty = FULL & ~(self.mine | self.theirs)
        return nth_bit(empty, dice.below(count_bits(empty)))

    def weight(self, move: int) -> float:
        """Win, else block, else prefer the centre and then the corners."""
        if HAS_LINE[self.mine | 1 << move]:
            return 400.0
        if HAS_LINE[self.theirs | 1 << move]:
            return 40.0
        return 2.0 ** (LINES_THROUGH[move] - 2)

    def evaluate(self) -> float:
        """Lines still open to X, less those open to O."""
        lead = 0
        for line in LINES:
            lead += (line & self.theirs == 0) - (line & self.mine == 0)
        return 0.5 + (lead if self.player == FIRST else -lead) / 18

    def label(self, move: int) -> str:
        return board.cell_name(move, 3)

    def cells(self) -> list[int]:
        mine, theirs = self.player + 1, 2 - self.player
        return [(self.mine >> i & 1) * mine + (self.theirs >> i & 1) * theirs for i in range(9)]

    def winning_lines(self) -> list[list[int]]:
        won = (line for line in LINES if self.theirs & line == line)
        return [[cell for cell in range(9) if line >> cell & 1] for line in won]

    def board(self) -> Board:
        cross = Shape("M-.27 -.27l.54 .54m0 -.54l-.54 .54", stroke="first", width=0.1)
        nought = Shape(board.circle(0.29), stroke="second", width=0.1)
        lines = [Shape(board.grid_lines(3, 3), stroke="line")]
        pieces = [Piece((cross,)), Piece((nought,))]
        return Board(3, 3, board.grid_centres(3, 3), lines, board.grid_labels(3, 3), pieces)


def read_board(start: State, text: str) -> tuple[State, str, str]:
    """A board is nine of X, O and `.`, row by row; spaces, `/` and `|` may part them."""
    if not (typed := read_marks(text, range(9))):
        return start, "", text
    if HAS_LINE[typed.mine]:
        raise InputError(f"The board {typed.marks} cannot arise: play went on after a win.")
    return TicTacToe(typed.mine, typed.theirs, typed.player), typed.marks, typed.rest


GAME = Game(
    "tic-tac-toe",
    "Tic-tac-toe",
    TicTacToe,
    "Moves from a1 (top left) to c3, such as b2 a1; or a board row by row, such as XX..O....",
    read_setup=read_board,
    split_moves=split_cells,
    presets=(
        Preset("Corner trap", "Both corners lose for O, but only two moves later.", "X...O...X"),
        Preset("Forced block", "Only c1 saves O: watch the visits gather there.", "XX..O...."),
        Preset("Hold the draw", "O's best is a draw, worth ½, with c1 or a3.", "O...X...X"),
        Preset("Empty board", "Every opening draws, yet random rollouts favour the centre."),
    ),
)
