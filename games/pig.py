"""Pig: roll a die as often as you dare, and hold to score the turn's total. A 1 loses it.

A turn begins with a roll, so nobody can pass. Whoever's score and turn total reach the target
wins at once, without having to hold.
"""

import math
from typing import NamedTuple

from games.game import Game, Option, Preset
from games.state import FIRST, NO_CELL, NO_MOVE, SECOND, UNDECIDED, State
from games.support.board import EMPTY, Board, Label, Piece, Shape, circle, rectangle
from games.support.buffers import Ints
from games.support.dice import Dice
from games.support.move_list import split_moves
from games.support.validation import Whole

ROLL, HOLD = 0, 7  # the outcomes between them are the die's faces
NO_FACE, ROLLING = 0, -1
HOLD_AT = 20  # from here on, a roll loses as many points as it gains, on average
LARGEST_TARGET, PLACES = 500, 3
PIPS = ("4", "26", "246", "0268", "02468", "023568")  # each face's places in a 3×3 grid
TURN_PIECES, FACE_PIECES, SIGN_PIECES = 1, 3, 9  # the first of each kind
SIGNS = "0123456789/"  # the stroke's piece has the target after it


class Scores(NamedTuple):
    goal: int
    mine: int = 0  # the score of the player whose turn it is
    theirs: int = 0
    turn_total: int = 0
    die: int = NO_FACE  # the last face, or ROLLING
    player: int = FIRST


class Pig(Scores, State):
    players = ("Blue", "Red")
    colours = ("first", "second")
    question = "Roll or hold?"
    heuristic = f"the rule “hold at {HOLD_AT}”"

    @property
    def has_chance(self) -> bool:
        return True

    def winner(self) -> int:
        return 1 - self.player if self.theirs >= self.goal else UNDECIDED

    def is_chance(self) -> bool:
        return self.die == ROLLING

    def legal_moves(self, moves: Ints) -> int:
        if self.is_chance():
            for i in range(6):
                moves[i] = i + 1
            return 6
        moves[0], moves[1] = ROLL, HOLD
        return 2 if self.turn_total else 1

    def probability(self, outcome: int) -> float:
        return 1 / 6

    def play(self, move: int) -> "Pig":
        goal, mine, theirs, total, _, player = self
        if move == ROLL:
            return Pig(goal, mine, theirs, total, ROLLING, player)
        face = NO_FACE if move == HOLD else move
        total = 0 if face == 1 else total + face
        if face > 1 and mine + total < goal:
            return Pig(goal, mine, theirs, total, face, player)
        return Pig(goal, theirs, mine + total, 0, face, 1 - player)

    def random_outcome(self, dice: Dice, moves: Ints) -> int:
        return 1 + dice.below(6)

    def weight(self, move: int) -> float:
        return 20.0 if (move == HOLD) == (self.turn_total >= HOLD_AT) else 1.0

    def evaluate(self) -> float:
        """The lead, with four points for having the turn, against the way that is left."""
        lead = self.mine + self.turn_total + 4 - self.theirs
        left = 2 * self.goal - self.mine - self.turn_total - self.theirs
        chance = 0.5 + lead / (2 * abs(lead) + 4 * math.sqrt(left))
        return chance if self.player == FIRST else 1 - chance

    def identity(self) -> "Pig":
        return self if self.is_chance() else self._replace(die=NO_FACE)

    def label(self, move: int) -> str:
        return {ROLL: "roll", HOLD: "hold"}.get(move, str(move))

    # The picture's cells: a frame for each player's turn, the die, then the digits of three numbers

    def target(self, move: int) -> int:
        return NO_CELL

    def cells(self) -> list[int]:
        framed = self.player if self.winner() == UNDECIDED else self.winner()
        frames = [TURN_PIECES + side if side == framed else EMPTY for side in (FIRST, SECOND)]
        face = FACE_PIECES + self.die - 1 if self.die > 0 else EMPTY
        scores = (self.mine, self.theirs) if self.player == FIRST else (self.theirs, self.mine)
        text = "/".join(f"{number:{PLACES}}" for number in (*scores, self.turn_total))
        return [*frames, face, *(EMPTY if s == " " else SIGN_PIECES + SIGNS.index(s) for s in text)]

    def board(self) -> Board:
        blue, red, die, total = (0.65, 0.35), (1.95, 0.35), (0.65, 1.15), (1.95, 1.15)
        centres = [blue, red, die, *[blue] * (PLACES + 1), *[red] * (PLACES + 1), *[total] * PLACES]
        boxes = (rectangle(x - 0.6, y - 0.28, 1.2, 0.56) for x, y in (blue, red, total))
        background = [
            Shape("".join(boxes), fill="panel", stroke="line", width=0.015),
            Shape(rectangle(0.32, 0.82, 0.66, 0.66), fill="paper", stroke="ink"),
        ]
        labels = [
            Label(blue[0], 0, self.players[FIRST], "top"),
            Label(red[0], 0, self.players[SECOND], "top"),
            Label(die[0], 1.5, "Last die", "bottom"),
            Label(total[0], 1.5, "Turn total", "bottom"),
        ]
        frame = rectangle(-0.6, -0.28, 1.2, 0.56)
        pieces = [
            *(Piece((Shape(frame, stroke=colour, width=0.05),)) for colour in self.colours),
            *(Piece((Shape("".join(map(pip, face)), fill="ink"),)) for face in PIPS),
            *(Piece((), str(digit)) for digit in range(10)),
            Piece((), f"/{self.goal}"),
        ]
        return Board(2.6, 1.5, centres, background, labels, pieces)


def pip(place: str) -> str:
    row, column = divmod(int(place), 3)
    return circle(0.055, 0.19 * (column - 1), 0.19 * (row - 1))


def start(target: int) -> Pig:
    return Pig(target)


def omitted_move(state: State, word: str) -> int:
    """A face says that the die was rolled."""
    return ROLL if word in tuple("123456") and ROLL in state.moves() else NO_MOVE


GAME = Game(
    "pig",
    "Pig",
    start,
    "The die's faces, and hold: roll 6 roll 4 hold, or just 6 4 hold. A 1 loses the turn's total.",
    options={"target": Option("Target", Whole(1, LARGEST_TARGET), 100)},
    split_moves=split_moves,
    omitted_move=omitted_move,
    presets=(
        Preset(
            "Halfway to 20",
            "With 10 points at stake, rolling wins 75% of games and holding 50%. The search rolls.",
            "6 4",
            {"target": 20},
        ),
        Preset(
            "Far behind",
            "Rolling on wins 46% of games, but random rollouts hold too soon to show that.",
            "6 6 5 hold 2",
            {"target": 20},
        ),
        Preset(
            "The full game",
            "In a game to 100, a turn total of 36 is too much to risk: the search holds.",
            "6 6 6 6 6 6",
            {"iterations": 5000},
        ),
    ),
)
