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
TURN_PIECES, FACE_PIECES, DIGIT_PIECES = 1, 3, 9  # the first of each kind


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
        digits = "".join(f"{number:{PLACES}}" for number in (*scores, self.turn_total))
        return [*frames, face, *(EMPTY if d == " " else DIGIT_PIECES + int(d) for d in digits)]

    def board(self) -> Board:
        blue, red, die, total = (0.55, 0.35), (1.85, 0.35), (0.55, 1.15), (1.85, 1.15)
        centres = [blue, red, die, *[blue] * PLACES, *[red] * PLACES, *[total] * PLACES]
        boxes = (rectangle(x - 0.5, y - 0.28, 1, 0.56) for x, y in (blue, red, total))
        background = [
            Shape("".join(boxes), fill="panel", stroke="line", width=0.015),
            Shape(rectangle(0.22, 0.82, 0.66, 0.66), fill="paper", stroke="ink"),
        ]
        labels = [
            Label(blue[0], 0, self.players[FIRST], "top"),
            Label(1.2, 0, f"to {self.goal}", "top"),
            Label(red[0], 0, self.players[SECOND], "top"),
            Label(die[0], 1.5, "Last die", "bottom"),
            Label(total[0], 1.5, "Turn total", "bottom"),
        ]
        frame = rectangle(-0.5, -0.28, 1, 0.56)
        pieces = [
            *(Piece((Shape(frame, stroke=colour, width=0.07),)) for colour in self.colours),
            *(Piece((Shape("".join(map(pip, face)), fill="ink"),)) for face in PIPS),
            *(Piece((), str(digit)) for digit in range(10)),
        ]
        return Board(2.4, 1.5, centres, background, labels, pieces)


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
        Preset("Roll or hold?", "A short game, with exact values.", "6 4", {"target": 20}),
        Preset("The full game", "The first to 100 wins.", "6 5 6 5", {"target": 100}),
    ),
)
