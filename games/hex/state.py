"""Hex: Black joins top to bottom, White left to right. A move is a cell of cells.py."""

from typing import NamedTuple

from games.hex.cells import (
    NOWHERE,
    STRIDE,
    Cells,
    common,
    extended,
    first_cell,
    holds,
    list_cells,
    only,
    overlap,
    ring_of,
    shortest_chain,
    union,
    without,
)
from games.hex.picture import hex_board
from games.state import FIRST, NO_MOVE, SECOND, UNDECIDED, State, ply, result_of
from games.support.board import EMPTY, Board, cell_name
from games.support.buffers import Ints
from games.support.dice import Dice
from games.support.validation import InputError

SWAP = 256  # added to the cell where the mirrored stone lands
SWAP_NAME = "swap-pieces"


class Side(NamedTuple):
    """One player's stones, and the cells that touch each of their edges through those stones."""

    stones: Cells
    near: Cells
    far: Cells

    def with_stones(self, added: Cells) -> "Side":
        stones, near, far = self.from_near_edge(added)
        return Side(stones, near, extended(far, common(far, added), stones))

    def from_near_edge(self, added: Cells) -> "Side":
        """Half the work of adding stones, and enough to see a win."""
        stones = union(self.stones, added)
        return Side(stones, extended(self.near, common(self.near, added), stones), self.far)

    def links(self) -> Cells:
        """The cells where a stone joins both edges."""
        return common(self.near, self.far)

    def has_won(self) -> bool:
        return overlap(self.stones, self.links())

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
    truth_nodes = 700_000

    def winner(self) -> int:
        return 1 - self.player if self.theirs.has_won() else UNDECIDED

    def legal_moves(self, moves: Ints) -> int:
        return list_cells(self.empty, moves)

    def play(self, move: int) -> "Hex":
        state = self if move < SWAP else empty_board(self.size, self.player)
        cell = only(move % SWAP)
        mine = state.mine.with_stones(cell)
        return Hex(self.size, without(state.empty, cell), state.theirs, mine, 1 - self.player)

    def winning_move(self, moves: Ints) -> int:
        wins = common(self.mine.links(), self.empty)
        return NO_MOVE if wins == NOWHERE else first_cell(wins)

    def playout(self, dice: Dice, moves: Ints, plies: Ints) -> tuple[int, float]:
        """Shuffle the empty cells. The full board has one winner, who had won at some stone."""
        count = self.legal_moves(moves)
        for turn in range(count):  # drawn apart from the swaps, which then need not wait for them
            plies[turn] = turn + dice.below(count - turn)
        for turn in range(count):
            i = plies[turn]
            moves[turn], moves[i] = moves[i], moves[turn]
            plies[turn] = ply(moves[turn], (self.player + turn) % 2)
        if self.theirs.has_won():
            return 0, result_of(1 - self.player)
        early = count // 3 * 2  # few games end before this turn, so add those stones at once
        mine = self.mine.from_near_edge(every_other(moves, 0, early))
        first = 0 if mine.from_near_edge(every_other(moves, early, count)).has_won() else 1
        side = self.theirs.from_near_edge(every_other(moves, 1, early)) if first else mine
        turn = early + first
        if side.has_won():
            side, turn = self.theirs if first else self.mine, first
        while not side.has_won():
            side, turn = side.from_near_edge(only(moves[turn])), turn + 2
        return turn - 1, result_of((self.player + first) % 2)

    def weight(self, move: int) -> float:
        """Win, else block, else save a bridge, else prefer the middle."""
        if holds(self.mine.links(), move):
            return 10_000.0
        if holds(self.theirs.links(), move):
            return 1000.0
        if self.saves_bridge(move):
            return 50.0
        row, column = divmod(move, STRIDE)
        return 1.0 + min(row, column, self.size - 1 - row, self.size - 1 - column)

    def saves_bridge(self, move: int) -> bool:
        """Do three neighbours in turn hold my stone, theirs and mine?"""
        mine, theirs = ring_of(self.mine.stones, move), ring_of(self.theirs.stones, move)
        mine, theirs = mine | mine << 6, theirs | theirs << 6  # twice round
        return (mine & theirs >> 1 & mine >> 2) != 0

    def evaluate(self) -> float:
        """Who needs fewer stones to join their edges. The move is worth half a stone."""
        lead = self.theirs.stones_needed(self.empty) - self.mine.stones_needed(self.empty) + 0.5
        return 0.5 + (lead if self.player == FIRST else -lead) / (2 * abs(lead) + 3)

    def label(self, move: int) -> str:
        return SWAP_NAME if move >= SWAP else cell_name(move, STRIDE)

    def parse(self, word: str) -> int:
        if word.casefold() != SWAP_NAME:
            return super().parse(word)
        stones = [piece for piece in self.cells() if piece != EMPTY]
        if stones != [1 + FIRST] or self.player != SECOND:
            raise InputError(f"{SWAP_NAME} can only be the second move, White's first.")
        row, column = divmod(first_cell(self.theirs.stones), STRIDE)
        return SWAP + column * STRIDE + row

    def target(self, move: int) -> int:
        row, column = divmod(move % SWAP, STRIDE)
        return row * self.size + column

    def cells(self) -> list[int]:
        cells, stones = [EMPTY] * self.size**2, [0] * self.size**2
        for side, piece in ((self.mine, 1 + self.player), (self.theirs, 2 - self.player)):
            for cell in stones[: list_cells(side.stones, stones)]:
                cells[self.target(cell)] = piece
        return cells

    def winning_lines(self) -> list[list[int]]:
        if not self.theirs.has_won():
            return []
        edges = empty_board(self.size, self.player).theirs
        chain = shortest_chain(self.theirs.stones, edges.near, edges.far)
        return [[self.target(cell) for cell in chain]]

    def board(self) -> Board:
        return hex_board(self.size)


def every_other(moves: Ints, start: int, end: int) -> Cells:
    cells = NOWHERE
    for turn in range(start, end, 2):
        cells = union(cells, only(moves[turn]))
    return cells


def empty_board(size: int, player: int = FIRST) -> Hex:
    empty = top = bottom = left = right = NOWHERE
    for i in range(size):
        top, bottom = union(top, only(i)), union(bottom, only(STRIDE * (size - 1) + i))
        left, right = union(left, only(STRIDE * i)), union(right, only(STRIDE * i + size - 1))
        for j in range(size):
            empty = union(empty, only(STRIDE * i + j))
    black, white = Side(NOWHERE, top, bottom), Side(NOWHERE, left, right)
    if player == FIRST:
        return Hex(size, empty, black, white, FIRST)
    return Hex(size, empty, white, black, SECOND)
