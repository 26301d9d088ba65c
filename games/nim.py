"""Nim: take stones from one pile, and whoever takes the last stone wins.

The move `b3` takes three stones from pile b. Pile sizes are packed six bits each.
"""

from string import ascii_lowercase
from typing import NamedTuple

from games.game import Game, Option, Preset
from games.state import FIRST, UNDECIDED, State
from games.support import board
from games.support.board import Board, Label, Piece, Shape
from games.support.buffers import Ints
from games.support.move_list import split_cells
from games.support.validation import Several, Whole

MOST_PILES, LARGEST_PILE, BITS = 8, 63, 6
ROW = 8  # stones drawn side by side


def pile_size(piles: int, pile: int) -> int:
    return piles >> BITS * pile & LARGEST_PILE


class Piles(NamedTuple):
    piles: int
    max_take: int
    start: int  # the piles before any move, which fix the picture
    player: int = FIRST


class Nim(Piles, State):
    players = ("Blue", "Red")
    colours = ("first", "second")

    def winner(self) -> int:
        return UNDECIDED if self.piles else 1 - self.player

    def legal_moves(self, moves: Ints) -> int:
        count = 0
        for pile in range(MOST_PILES):
            for taken in range(1, min(pile_size(self.piles, pile), self.max_take) + 1):
                moves[count] = pile << BITS | taken
                count += 1
        return count

    def play(self, move: int) -> "Nim":
        left = self.piles - ((move & LARGEST_PILE) << BITS * (move >> BITS))
        return Nim(left, self.max_take, self.start, 1 - self.player)

    def nim_sum(self) -> int:
        """Zero exactly when the player to move loses (Sprague and Grundy)."""
        total = 0
        for pile in range(MOST_PILES):
            total ^= pile_size(self.piles, pile) % (self.max_take + 1)
        return total

    def weight(self, move: int) -> float:
        """Prefer to leave a nim-sum of zero."""
        return 1.0 if self.play(move).nim_sum() else 20.0

    def evaluate(self) -> float:
        return 0.9 if (self.nim_sum() != 0) == (self.player == FIRST) else 0.1

    def label(self, move: int) -> str:
        return f"{ascii_lowercase[move >> BITS]}{move & LARGEST_PILE}"

    def stones(self) -> list[tuple[int, int]]:
        """Each cell's pile, and its place in that pile."""
        return [(p, i) for p in range(MOST_PILES) for i in range(pile_size(self.start, p))]

    def cells(self) -> list[int]:
        return [int(place < pile_size(self.piles, pile)) for pile, place in self.stones()]

    def target(self, move: int) -> int:
        pile = move >> BITS
        return self.stones().index((pile, pile_size(self.piles, pile) - (move & LARGEST_PILE)))

    def board(self) -> Board:
        centres: list[tuple[float, float]] = []
        labels = []
        for pile, place in self.stones():
            if place == 0:
                top = centres[-1][1] + 1.3 if centres else 0.5
                labels.append(Label(0, top, ascii_lowercase[pile], "left"))
            centres.append((place % ROW + 0.5, top + place // ROW))
        places = Shape("".join(board.circle(0.06, x, y) for x, y in centres), fill="line")
        stone = Piece((Shape(board.circle(0.36), fill="muted"),))
        width = max(x for x, _ in centres) + 0.5
        return Board(width, centres[-1][1] + 0.5, centres, [places], labels, [stone])


def start(piles: tuple[int, ...], max_take: int) -> Nim:
    packed = sum(size << BITS * pile for pile, size in enumerate(piles))
    return Nim(packed, max_take, packed)


GAME = Game(
    "nim",
    "Nim",
    start,
    "A pile and a count: a3 takes three stones from pile a. The last stone wins.",
    options={
        "piles": Option("Piles", Several(Whole(1, LARGEST_PILE), MOST_PILES), (15,)),
        "max_take": Option("Most taken a turn", Whole(1, LARGEST_PILE), 3),
    },
    split_moves=split_cells,
    presets=(
        Preset(
            "One pile of 15",
            "Taking 3 wins, but random rollouts hardly show it: the tree has to find out.",
            values={"iterations": 10_000},
        ),
        Preset("One pile of 6", "Small enough to see it all: take 2.", values={"piles": (6,)}),
        Preset(
            "Piles of 3, 4 and 5",
            "Only a2 leaves a nim-sum of zero.",
            values={"piles": (3, 4, 5), "max_take": 5, "iterations": 20_000},
        ),
    ),
)
