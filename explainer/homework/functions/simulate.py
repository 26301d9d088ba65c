"""simulate plays random moves to the end of the game, and returns player 0's score."""

from dataclasses import dataclass, field
from itertools import count
from numbers import Real
from typing import ClassVar, Self

from explainer.homework import fairness
from explainer.homework.fairness import Choice, Line
from explainer.homework.pictures import player_text, value_text
from explainer.homework.position import Position
from explainer.homework.trial import Trial
from explainer.homework.verdict import Mistake
from games import position
from games.state import DRAW, UNDECIDED, State, result_of
from games.support.dice import Dice, seeded
from games.support.plurals import counted

SMALL = position("tic-tac-toe", "XOX.O..X.")  # either player can win, and so can neither
OTHELLO_ENDING = (  # whoever moves last can lose, or pass
    "e6d6c7f3c4c6c5b6b5d7c8f6f5b8a8f4e7e8e3a4f7f8a7e2a5d3g4g6"
    "d2b3g3b4g8h4b2h8h3c3g5e1b7a6d1c2a2b1f1d8g7h2g2c1a3h5h7h1"
)
# Each with its number of rollouts: finished games, short ones, a wide one, and long ones
STARTS = (
    (position("tic-tac-toe", "XXXOO...."), 10),
    (position("tic-tac-toe", "XX.OOOX.."), 10),
    (position("tic-tac-toe", "XOXXOOOXX"), 10),
    (position("tic-tac-toe", "XOXOOX.X."), 60),
    (SMALL, 400),
    (position("nim", piles=(12,), max_take=12), 300),
    (position("nim", piles=(15,), max_take=3), 120),
    (position("othello", OTHELLO_ENDING), 30),
    (position("tic-tac-toe"), 20),
    (position("connect-four"), 20),
    (position("othello"), 2),
)


@dataclass(repr=False)
class Played(Position):
    """It knows how it was reached. It equals none of another rollout, which a cache could reuse."""

    rollout: int = field(default_factory=count().__next__)
    line: Line = field(default=(), compare=False)
    asked: ClassVar[list["Played"]] = []  # whether the game is over, in this rollout

    __hash__ = Position.__hash__

    def winner(self) -> int:
        self.asked.append(self)
        return self.game.winner()

    def after(self, index: int, moves: list[int]) -> Self:
        choice = Choice(self.game.name(moves[index]), index, len(moves))
        return type(self)(self.game.play(moves[index]), self.rollout, (*self.line, choice))


Played.__name__ = "Position"  # in the messages of Python's own errors


def check(trial: Trial) -> None:
    dice = seeded(0)
    for start, rollouts in STARTS:
        lines = [rollout(trial, start, dice) for _ in range(rollouts)]
        fairness.check_choices(start, lines)
        if start is SMALL:
            fairness.check_games(start, lines)
    trial.position = SMALL  # now as equal positions, which a result that is remembered would fit
    fairness.check_results(SMALL, [trial.call(Position(SMALL), dice) for _ in range(200)])


def rollout(trial: Trial, start: State, dice: Dice) -> Line:
    trial.position, given = start, Played(start)
    before = dict(vars(given))
    Played.asked.clear()
    got = trial.call(given, dice)
    if vars(given) != before:
        hint = "state.play(move) returns the next position. Which variable should hold that?"
        raise Mistake("It changes the position that it is given.", "no change", "a change", hint)
    reached = [given, *Played.asked]
    end = next((each for each in reversed(reached) if each.game.winner() != UNDECIDED), None)
    if end is None:
        last = max(reached, key=lambda each: len(each.line))
        trial.position, moves = last.game, counted(len(last.line), "move")
        message = f"It stops in this position, after {moves}, and the game is not over."
        hint = "How do you tell that the game is over? Until then, winner() is −1, and never None."
        raise Mistake(message, "another move", f"a return of {value_text(got)}", hint)
    winner = end.game.winner()
    if not (isinstance(got, Real) and got == result_of(winner)):
        trial.position = end.game
        outcome = "It is a draw" if winner == DRAW else f"{player_text(start, winner)} has won"
        where = "where your rollout ended" if end.line else "in this position"
        hint = "The result is always player 0's score, whoever moved last. What is winner()?"
        raise Mistake(f"{outcome} {where}.", value_text(result_of(winner)), value_text(got), hint)
    return end.line
