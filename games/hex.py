"""Hex: Black joins top to bottom, White left to right. A move is a cell's number:

a1 b1 c1       0 1 2
 a2 b2 c2       3 4 5
  a3 b3 c3       6 7 8
"""

from typing import NamedTuple

from games.bits import lowest_bit
from games.board import Board, cell_name
from games.dice import Dice
from games.game import Game, Option, Preset
from games.hex_board import hex_board
from games.hex_cells import (
    NOWHERE,
    Cells,
    around,
    common,
    extended,
    first_cell,
    only,
    overlap,
    row_of,
    union,
    without,
)
from games.inputs import InputError, Whole
from games.state import FIRST, NO_MOVE, SECOND, UNDECIDED, Ints, State, ply, result_of
from games.stones import read_stones

LARGEST = 11
SWAP = 128  # added to the cell where the mirrored stone lands
SWAP_NAME = "swap-pieces"
RING = ((-1, 0), (-1, 1), (0, 1), (1, 0), (1, -1), (0, -1))  # a cell's neighbours, clockwise


class Side(NamedTuple):
    """One player's stones, and the cells that touch each of their edges through those stones."""

    stones: Cells
    near: Cells
    far: Cells

    def with_stone(self, cell: Cells) -> "Side":
        stones = union(self.stones, cell)
        near = extended(self.near, common(self.near, cell), stones)
        return Side(stones, near, extended(self.far, common(self.far, cell), stones))

    def links(self) -> Cells:
        """The cells where a stone joins both edges."""
        return common(self.near, self.far)

    def stones_needed(self, empty: Cells) -> int:
        """To join the edges, if the opponent never moved again."""
        reach, needed = self.near, 1
        while not overlap(common(reach, empty), self.far):
            reach, needed = extended(reach, common(reach, empty), self.stones), needed + 1
        return needed


class Stones(NamedTuple):
    size: int
    empty: Cells
    mine: Side  # of the player to move
    theirs: Side
    player: int


class Hex(Stones, State):
    def winner(self) -> int:
        joined = overlap(self.theirs.stones, self.theirs.links())
        return 1 - self.player if joined else UNDECIDED

    def legal_moves(self, moves: Ints) -> int:
        count = 0
        for row in range(self.size):
            columns = row_of(self.empty, row)
            for column in range(self.size):
                moves[count] = row * self.size + column
                count += columns >> column & 1
        return count

    def play(self, move: int) -> "Hex":
        state = self if move < SWAP else empty_board(self.size, self.player)
        cell = self.cell(move % SWAP)
        mine = state.mine.with_stone(cell)
        return Hex(self.size, without(state.empty, cell), state.theirs, mine, 1 - self.player)

    def cell(self, move: int) -> Cells:
        return only(move // self.size, move % self.size)

    def winning_move(self, moves: Ints) -> int:
        if not overlap(self.mine.links(), self.empty):
            return NO_MOVE
        row, column = first_cell(common(self.mine.links(), self.empty))
        return row * self.size + column

    def playout(self, dice: Dice, moves: Ints, plies: Ints) -> tuple[int, float]:
        """The empty cells are listed once, and drawn like cards from a deck."""
        state, length, count = self, 0, self.legal_moves(moves)
        while state.winner() == UNDECIDED:
            i = dice.below(count - length)
            move, moves[i] = moves[i], moves[count - length - 1]
            plies[length] = ply(move, state.player)
            state, length = state.play(move), length + 1
        return length, result_of(state.winner())

    def weight(self, move: int) -> float:
        """Win, else block, else save a bridge, else prefer the middle."""
        cell, last = self.cell(move), self.size - 1
        if overlap(cell, self.mine.links()):
            return 10_000.0
        if overlap(cell, self.theirs.links()):
            return 1000.0
        row, column = divmod(move, self.size)
        if overlap(around(cell), self.theirs.stones) and self.saves_bridge(row, column):
            return 50.0
        return 1.0 + min(row, column, last - row, last - column)

    def saves_bridge(self, row: int, column: int) -> bool:
        """Do three neighbours in turn hold my stone, theirs and mine?"""
        mine = theirs = 0
        for down, right in RING:
            r, c = row + down, column + right
            inside = min(r, c) >= 0 and max(r, c) < self.size
            mine = 2 * mine + (row_of(self.mine.stones, r) >> c & 1 if inside else 0)
            theirs = 2 * theirs + (row_of(self.theirs.stones, r) >> c & 1 if inside else 0)
        mine, theirs = mine | mine << 6, theirs | theirs << 6  # twice round the ring
        return (mine & theirs >> 1 & mine >> 2) != 0

    def evaluate(self) -> float:
        """Who needs fewer stones to join their edges. The move is worth half a stone."""
        lead = self.theirs.stones_needed(self.empty) - self.mine.stones_needed(self.empty) + 0.5
        return 0.5 + (lead if self.player == FIRST else -lead) / (2 * abs(lead) + 3)

    def label(self, move: int) -> str:
        return SWAP_NAME if move >= SWAP else cell_name(move, self.size)

    def parse(self, word: str) -> int:
        if word.casefold() != SWAP_NAME:
            return super().parse(word)
        if self.mine.stones != NOWHERE or sum(map(int.bit_count, self.theirs.stones)) != 1:
            raise InputError(f"{SWAP_NAME} can only be the second move of a game.")
        row, column = first_cell(self.theirs.stones)
        return SWAP + column * self.size + row

    def target(self, move: int) -> int:
        return move % SWAP

    def cells(self) -> list[int]:
        cells = [0] * self.size**2
        for side, piece in ((self.mine, 1 + self.player), (self.theirs, 2 - self.player)):
            for row in range(self.size):
                columns = row_of(side.stones, row)
                while columns:
                    cells[row * self.size + lowest_bit(columns)] = piece
                    columns &= columns - 1
        return cells

    def board(self) -> Board:
        return hex_board(self.size)


def empty_board(size: int, player: int = FIRST) -> Hex:
    empty = top = bottom = left = right = NOWHERE
    for i in range(size):
        top, bottom = union(top, only(0, i)), union(bottom, only(size - 1, i))
        left, right = union(left, only(i, 0)), union(right, only(i, size - 1))
        for j in range(size):
            empty = union(empty, only(i, j))
    black, white = Side(NOWHERE, top, bottom), Side(NOWHERE, left, right)
    if player == FIRST:
        return Hex(size, empty, black, white, FIRST)
    return Hex(size, empty, white, black, SECOND)


def read_setup(start: State, text: str) -> tuple[State, str, str]:
    assert isinstance(start, Hex)
    setup = read_stones(text, [start.label(cell) for cell in range(start.size**2)])
    empty, sides = start.empty, [start.mine, start.theirs]
    for move, player in setup.stones.items():
        cell = start.cell(move)
        empty, sides[player] = without(empty, cell), sides[player].with_stone(cell)
    player = setup.player
    if overlap(sides[player].stones, sides[player].links()):
        player = 1 - player  # the game is over, and the winner moved last
    return Hex(start.size, empty, sides[player], sides[1 - player], player), setup.text, setup.rest


PROOF_SCRIPT = "a2 b1 b2  a2 b2  b2 b1  a2 a1 b1  b2 a1 a2  a1 b1  b2 a1  b1"

GAME = Game(
    "hex",
    "Hex",
    empty_board,
    "Cells from a1 (top left), such as b2 c1, after any set-up: black:a1+b2 white:c3 turn:white",
    options={"size": Option("Board size", Whole(2, LARGEST), 5)},
    read_setup=read_setup,
    presets=(
        Preset("Empty 5×5", "Random rollouts alone lead Black to the centre.", values={"size": 5}),
        Preset(
            "A proof, step by step",
            "The solver proves in 11 iterations that a2 wins 2×2 Hex (from Alberta's CMPUT 355).",
            values={
                "size": 2,
                "c": 0.3,
                "solver": True,
                "expansion": "all",
                "ties": "first",
                "logarithm": "root",
                "script": " ".join(PROOF_SCRIPT.split()),
            },
        ),
    ),
)
