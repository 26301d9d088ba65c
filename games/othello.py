"""Othello on bitboards. A move is its cell's bit, or PASS:

a1 b1 ... h1      0  1 ...  7
a2 b2 ... h2      8  9 ... 15
...              ...
a8 b8 ... h8     56 57 ... 63
"""

import re
from typing import NamedTuple

from games.game import Game, Preset
from games.state import DRAW, FIRST, NO_CELL, NO_MOVE, UNDECIDED, State
from games.support import board
from games.support.bits import as_int64, count_bits, lowest_bit, nth_bit
from games.support.board import Board, Shape
from games.support.buffers import Ints
from games.support.dice import Dice
from games.support.move_list import split_cells
from games.support.stones import stone_pieces

PASS = 64
# Only these discs can be outflanked in a direction, so no line wraps round the board's edge.
ACROSS, DOWN = 0x7E7E_7E7E_7E7E_7E7E, 0x00FF_FFFF_FFFF_FF00
SLANTED = ACROSS & DOWN
CORNERS = as_int64(0x8100_0000_0000_0081)
# How much the heuristic likes each cell of the top left quarter.
QUARTER = (
    (60.0, 0.5, 4.0, 3.0),
    (0.5, 0.1, 1.0, 1.0),
    (4.0, 1.0, 2.0, 2.0),
    (3.0, 1.0, 2.0, 2.0),
)
BAIZE, SEAM = "#2f9461", "#17543a"


def runs(starts: int, discs: int, step: int) -> tuple[int, int]:
    """The unbroken runs of `discs` that lead on from `starts`, forwards and backwards."""
    on, back = starts << step & discs, starts >> step & discs
    on, back = on | on << step & discs, back | back >> step & discs
    pairs = discs & discs << step
    for _ in range(2):  # two discs at a time: a run has six at most
        on, back = on | on << 2 * step & pairs, back | back >> 2 * step & pairs >> step
    return on, back


def run_ends(mine: int, theirs: int, step: int) -> int:
    on, back = runs(mine, theirs, step)
    return on << step | back >> step


def playable(mine: int, theirs: int) -> int:
    """The empty cells that outflank some of their discs."""
    ends = run_ends(mine, theirs & ACROSS, 1) | run_ends(mine, theirs & DOWN, 8)
    ends |= run_ends(mine, theirs & SLANTED, 7) | run_ends(mine, theirs & SLANTED, 9)
    return as_int64(ends) & ~(mine | theirs)


def outflanked(disc: int, mine: int, theirs: int, step: int) -> int:
    on, back = runs(disc, theirs, step)
    return (on if on << step & mine else 0) | (back if back >> step & mine else 0)


def flips(disc: int, mine: int, theirs: int) -> int:
    return (
        outflanked(disc, mine, theirs & ACROSS, 1)
        | outflanked(disc, mine, theirs & DOWN, 8)
        | outflanked(disc, mine, theirs & SLANTED, 7)
        | outflanked(disc, mine, theirs & SLANTED, 9)
    )


class Discs(NamedTuple):
    mine: int  # of the player to move
    theirs: int
    choices: int  # the cells where that player can move
    player: int


class Othello(Discs, State):
    truth_nodes = 1_000_000

    def winner(self) -> int:
        if self.choices or playable(self.theirs, self.mine):
            return UNDECIDED
        lead = count_bits(self.mine) - count_bits(self.theirs)
        return self.player if lead > 0 else 1 - self.player if lead < 0 else DRAW

    def legal_moves(self, moves: Ints) -> int:
        moves[0], choices = PASS, self.choices
        count = count_bits(choices)
        for i in range(count):
            moves[i] = lowest_bit(choices)
            choices &= choices - 1
        return max(count, 1)

    def play(self, move: int) -> "Othello":
        disc = 0 if move == PASS else as_int64(1 << move)
        flipped = flips(disc, self.mine, self.theirs)
        mine, theirs = self.mine | disc | flipped, self.theirs & ~flipped
        return Othello(theirs, mine, playable(theirs, mine), 1 - self.player)

    def random_move(self, dice: Dice, moves: Ints) -> int:
        if not self.choices:
            return PASS
        return nth_bit(self.choices, dice.below(count_bits(self.choices)))

    def weight(self, move: int) -> float:
        """Take corners, and avoid the cells that give them away."""
        if move == PASS:
            return 1.0
        row, column = divmod(move, 8)
        return QUARTER[min(row, 7 - row)][min(column, 7 - column)]

    def evaluate(self) -> float:
        """Corners and choice of moves. Discs count only once the board is nearly full."""
        mine, theirs = self.mine, self.theirs
        lead = 8 * (count_bits(mine & CORNERS) - count_bits(theirs & CORNERS))
        lead += count_bits(self.choices) - count_bits(playable(theirs, mine))
        if count_bits(mine | theirs) > 54:
            lead += count_bits(mine) - count_bits(theirs)
        return 0.5 + (lead if self.player == FIRST else -lead) / (2 * abs(lead) + 20)

    def label(self, move: int) -> str:
        return "pass" if move == PASS else board.cell_name(move, 8)

    def target(self, move: int) -> int:
        return NO_CELL if move == PASS else move

    def cells(self) -> list[int]:
        black, white = (self.theirs, self.mine) if self.player else (self.mine, self.theirs)
        return [1 if black >> bit & 1 else 2 * (white >> bit & 1) for bit in range(64)]

    def tally(self) -> str:
        black, white = map(self.cells().count, (1, 2))
        return f"Black has {black} disc{'s' * (black != 1)} and White has {white}."

    def board(self) -> Board:
        dots = "".join(board.circle(0.08, x, y) for x in (2, 6) for y in (2, 6))
        background = [
            Shape(board.rectangle(0, 0, 8, 8), fill=BAIZE),
            Shape(board.grid_lines(8, 8), stroke=SEAM),
            Shape(dots, fill=SEAM),
        ]
        centres, labels = board.grid_centres(8, 8), board.grid_labels(8, 8)
        return Board(8, 8, centres, background, labels, stone_pieces(0.41))


def start() -> Othello:
    black, white = 1 << 28 | 1 << 35, 1 << 27 | 1 << 36  # e4 d5, and d4 e5
    return Othello(black, white, playable(black, white), FIRST)


def split_moves(text: str) -> list[str]:
    """Some programs write a pass as PA, PS or --."""
    return split_cells(re.sub(r"(?i)(?<![a-z])(pa|ps|--)(?![a-z]\D|s)", " pass ", text))


def omitted_move(state: State, word: str) -> int:
    """Game records leave out forced passes."""
    return PASS if word.lower() != "pass" and state.moves() == [PASS] else NO_MOVE


GAME = Game(
    "othello",
    "Othello",
    start,
    "Cells from a1 (top left) to h8, such as d3 c3 or d3c3; a forced pass may be left out",
    split_moves=split_moves,
    omitted_move=omitted_move,
    presets=(
        Preset("Opening", "The four first moves are mirror images: any preference is noise."),
        Preset(
            "Greed loses",
            "White's c8 flips seven discs and h4 only three, yet h4 is the only move that wins.",
            "f5f4e3f6d3c4g6c5b5d2e6e7e2h7f3g5d1f2g2f1h6e1g7b3d8c3c1"
            "h2c2b4b2f7g4h5c6g3g8d7d6b7f8a3h3a6a2a4a8b6c7b1a7a1h8",
        ),
        Preset(
            "A forced pass",
            "Black's only move is pass, and play goes on.",
            "d3 c3 b3 b2 f5 a3 a1 c1",
        ),
    ),
)
