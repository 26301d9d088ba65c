"""A gridworld: one agent walks from the start to a goal, past holes, on a floor that may slip."""

from fractions import Fraction

from games.game import Game, Option, Preset
from games.gridworld.maps import LETTERS, LONGEST_SIDE, MapKind
from games.gridworld.state import ACTIONS, OUTCOMES, Gridworld, distance
from games.state import NO_CELL, NO_MOVE, State
from games.support.move_list import split_moves
from games.support.validation import Real

FROZEN_LAKE = "SFFF/FHFH/FFFH/HFFG"
CLIFF = "FFFF/SFFG/HHHH"


class Ratio(float):
    """Is written as 2/3, and not as 0.6666666666666666."""

    def __repr__(self) -> str:
        decimal, fraction = repr(float(self)), Fraction(self).limit_denominator(100)
        return str(fraction) if len(decimal) > 10 and float(fraction) == self else decimal


class RatioKind(Real):
    def read(self, name: str, value: object) -> float:
        return Ratio(super().read(name, value))


def start(map: str, slip: float, step_reward: float) -> Gridworld:
    rows, letters = map.split("/"), map.replace("/", "")
    columns, cell = len(rows[0]), letters.index("S")
    terrain = [sum(LETTERS.index(letter) << 2 * i for i, letter in enumerate(row)) for row in rows]
    terrain += [0] * (LONGEST_SIDE - len(rows))  # compiled code takes tuples of one length
    goals = [goal for goal, letter in enumerate(letters) if letter == "G"]
    goal = min(goals, key=lambda goal: distance(cell, goal, columns), default=NO_CELL)
    return Gridworld(tuple(terrain), columns, len(rows), float(slip), step_reward, goal, cell)


def omitted_move(state: State, word: str) -> int:
    """An action that is followed by another went as intended."""
    if not (isinstance(state, Gridworld) and state.is_chance() and word.casefold() in ACTIONS):
        return NO_MOVE
    intended = OUTCOMES + state.neighbour(state.action)
    return intended if intended in state.moves() else NO_MOVE


GAME = Game(
    "gridworld",
    "Gridworld",
    start,
    "Moves: left, down, right, up. After a slip, name the cell reached: right a2.",
    options={
        "map": Option("Map", MapKind(), FROZEN_LAKE),
        "slip": Option("Slip", RatioKind(0, 1), 0.0),
        "step_reward": Option("Step reward", Real(-1000, 1000), 0.0),
    },
    split_moves=split_moves,
    omitted_move=omitted_move,
    presets=(
        Preset(
            "A small slippery map",
            "UCT settles on the best action, and its mean climbs toward the true value.",
            values={"map": "SFG/FHF", "slip": 0.2, "discount": 0.9, "c": 0.7, "iterations": 2000},
        ),
        Preset(
            "FrozenLake",
            "Rewards are rare on the ice: UCT's means stay far below the true values.",
            values={"map": FROZEN_LAKE, "slip": 2 / 3, "discount": 0.9, "c": 0.3},
        ),
        Preset(
            "A cliff",
            "On a firm floor, the best route runs straight along the edge.",
            values={"map": CLIFF, "discount": 0.99, "c": 1},
        ),
        Preset(
            "A slippery cliff",
            "With slip, the best route begins with a step away from the edge.",
            values={"map": CLIFF, "slip": 2 / 3, "discount": 0.99, "c": 1},
        ),
    ),
)
