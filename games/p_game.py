"""The random game trees of Kocsis and Szepesvári (2006).

Each move of MAX adds 0 to 127 to a running sum, each move of MIN takes as much away, and
the sign of the final sum decides the game. A move's value comes from a hash of the path,
so no tree is stored.
"""

from typing import NamedTuple

from games.game import Game, Option, Preset
from games.state import DRAW, FIRST, NO_CELL, NO_MOVE, SECOND, UNDECIDED, State
from games.support import board
from games.support.board import EMPTY, Board, Label, Piece, Shape
from games.support.buffers import Ints
from games.support.dice import Dice
from games.support.move_list import split_moves
from games.support.validation import Whole

LARGEST_VALUE = 127
MOST_BRANCHES, DEEPEST = 32, 64
KEY = (1 << 62) - 1
DIGITS = "0123456789+\N{MINUS SIGN}"
PLACES = 5  # for the sign and digits of a sum


def scramble(key: int) -> int:
    """SplitMix64's mixer cut to 62 bits, which Python and compiled code compute alike."""
    key = (key ^ key >> 30) * 0x3F58476D1CE4E5B9 & KEY
    key = (key ^ key >> 27) * 0x14D049BB133111EB & KEY
    return key ^ key >> 31


def child_key(key: int, move: int) -> int:
    return scramble(key + (move + 1) * 0x1E3779B97F4A7C15 & KEY)


class Path(NamedTuple):
    branching: int
    depth: int
    key: int  # the hash of the tree's seed and the moves so far
    level: int = 0
    total: int = 0
    player: int = FIRST


class PGame(Path, State):
    players = ("MAX", "MIN")
    colours = ("first", "second")

    def winner(self) -> int:
        if self.level < self.depth:
            return UNDECIDED
        return FIRST if self.total > 0 else SECOND if self.total < 0 else DRAW

    def legal_moves(self, moves: Ints) -> int:
        for move in range(self.branching):
            moves[move] = move
        return self.branching

    def play(self, move: int) -> "PGame":
        key = child_key(self.key, move)
        total = self.total + (1 - 2 * self.player) * (key & LARGEST_VALUE)
        return PGame(self.branching, self.depth, key, self.level + 1, total, 1 - self.player)

    def random_move(self, dice: Dice, moves: Ints) -> int:
        return dice.below(self.branching)

    def winning_move(self, moves: Ints) -> int:
        if self.level == self.depth - 1:
            for move in range(self.branching):
                if self.play(move).winner() == self.player:
                    return move
        return NO_MOVE

    def weight(self, move: int) -> float:
        """In proportion to the move's own value."""
        return 1.0 + (child_key(self.key, move) & LARGEST_VALUE)

    def evaluate(self) -> float:
        """The sum to expect after random play, against the moves that are left to change it."""
        left = self.depth - self.level
        lead = self.total + (1 - 2 * self.player) * (left % 2) * LARGEST_VALUE / 2
        return 0.5 + lead / (2 * abs(lead) + 40 + 10 * left)

    def label(self, move: int) -> str:
        return str(move + 1)

    # The picture has a cell for each level of the path, then the places of the sum.

    def target(self, move: int) -> int:
        return NO_CELL

    def cells(self) -> list[int]:
        path = [1 + level % 2 if level < self.level else EMPTY for level in range(self.depth)]
        text = f"{self.total:+}".replace("-", "\N{MINUS SIGN}") if self.total else "0"
        return path + [EMPTY] * (PLACES - len(text)) + [3 + DIGITS.index(sign) for sign in text]

    def board(self) -> Board:
        columns = max(4, round(self.depth**0.5 / 2) * 2)
        rows = -(-self.depth // columns)
        path = board.grid_centres(columns, rows)[: self.depth]
        total = [(columns / 2, rows + 0.7)] * PLACES  # signs in one place are drawn as one word
        background = [
            Shape("".join(board.circle(0.08, x, y) for x, y in path), fill="line"),
            Shape(f"M0 {rows + 0.1}h{columns}", stroke="muted"),
        ]
        pieces = [
            Piece((Shape("M0 -.35l.38 .66h-.76z", fill="first"),)),
            Piece((Shape("M0 .35l.38 -.66h-.76z", fill="second"),)),
            *(Piece((), sign) for sign in DIGITS),
        ]
        labels = [Label(0, row + 0.5, str(row * columns + 1), "left") for row in range(rows)]
        labels.append(Label(0, rows + 0.7, "Σ", "left"))
        return Board(columns, rows + 1.2, path + total, background, labels, pieces)


def start(branching: int, depth: int, tree_seed: int) -> PGame:
    return PGame(branching, depth, child_key(tree_seed, 0))


GAME = Game(
    "p-game",
    "P-game",
    start,
    "Child numbers from 1, such as 2 1 2. MAX wins if the moves' values add up to more than 0.",
    options={
        "branching": Option("Branching", Whole(1, MOST_BRANCHES), 2),
        "depth": Option("Depth", Whole(1, DEEPEST), 6),
        "tree_seed": Option("Tree seed", Whole(0, 2**32 - 1), 0),
    },
    split_moves=split_moves,
    presets=(
        Preset(
            "Averages mislead",
            "Random play favours move 3, but only move 2 wins. The growing tree finds that out.",
            values={"branching": 3, "depth": 4, "tree_seed": 5},
        ),
        Preset(
            "Without a tree",
            "On the same game, flat Monte Carlo settles on move 3, which loses.",
            values={"branching": 3, "depth": 4, "tree_seed": 5, "selection": "flat"},
        ),
        Preset(
            "The paper's deep tree",
            "A million leaves, and 1,000 iterations reach none of them except by rollouts.",
            values={"branching": 2, "depth": 20},
        ),
    ),
)
