"""What a transition table leaves out: the actions' names, and where each state is on the map."""

from typing import Any

import numpy as np

from games.gridworld.picture import AGENT, grid_board
from games.gridworld.state import ACTIONS, DIRECTIONS
from games.support.board import EMPTY, Board, Piece, Shape, cell_name

WAYS = dict(zip(ACTIONS, DIRECTIONS, strict=True))


class Map:
    """A grid whose states are its cells."""

    def __init__(self, actions: tuple[str, ...], letters: str, columns: int) -> None:
        self.actions, self.letters, self.columns = actions, letters, columns

    def cell(self, observation: int) -> int:
        return observation

    def outcome_name(self, observation: int, reward: float) -> str:
        return cell_name(self.cell(observation), self.columns)

    def cells(self, observation: int) -> list[int]:
        return [int(cell == self.cell(observation)) for cell in range(len(self.letters))]

    def board(self) -> Board:
        return grid_board(self.letters, self.columns)


class FrozenLake(Map):
    def __init__(self, environment: Any) -> None:
        super().__init__(ACTIONS, environment.desc.tobytes().decode(), environment.ncol)


class CliffWalking(Map):
    def __init__(self, environment: Any) -> None:
        letters = np.where(environment._cliff.ravel(), "H", "F")
        letters[environment.start_state_index], letters[-1] = "S", "G"
        super().__init__(("up", "right", "down", "left"), "".join(letters), environment.shape[1])

    def outcome_name(self, observation: int, reward: float) -> str:
        """A fall leads to the start, as a step can."""
        return "fall" if reward < -1 else super().outcome_name(observation, reward)


class Taxi(Map):
    """The stands have frames, and the destination a star. A triangle is the passenger."""

    def __init__(self, environment: Any) -> None:
        self.decode, self.drawing, columns = environment.decode, environment.desc, 5
        self.stands = [row * columns + column for row, column in environment.locs]
        letters = ["S" if cell in self.stands else "F" for cell in range(columns**2)]
        *_, destination = self.decode(environment.s)
        letters[self.stands[destination]] = "G"
        actions = ("down", "up", "right", "left", "pickup", "dropoff")
        super().__init__(actions, "".join(letters), columns)

    def cell(self, observation: int) -> int:
        row, column, *_ = self.decode(observation)
        return int(row * self.columns + column)

    def cells(self, observation: int) -> list[int]:
        """The grid, and then a place for the passenger at each stand."""
        cells, (*_, stand, _) = super().cells(observation), self.decode(observation)
        if stand == len(self.stands):  # aboard
            cells[self.cell(observation)] = 2
        return cells + [3 if i == stand else EMPTY for i in range(len(self.stands))]

    def board(self) -> Board:
        grid = super().board()
        walls = np.argwhere(self.drawing[1:-1, ::2] == b"|")
        wall = Shape("".join(f"M{x} {y}v1" for y, x in walls), stroke="ink", width=0.08)
        places = [(x + 0.26, y - 0.24) for x, y in (grid.centres[cell] for cell in self.stands)]
        passenger = "M0 -.19l.18 .31h-.36z"
        pieces = [
            AGENT,
            Piece((*AGENT.shapes, Shape(passenger, fill="paper"))),
            Piece((Shape(passenger, fill="second", stroke="paper", width=0.03),)),
        ]
        return grid._replace(
            centres=grid.centres + places, background=[*grid.background, wall], pieces=pieces
        )


# By the entry point of an environment's registration
MAPS = {
    "gymnasium.envs.toy_text.frozen_lake:FrozenLakeEnv": FrozenLake,
    "gymnasium.envs.toy_text.cliffwalking:CliffWalkingEnv": CliffWalking,
    "gymnasium.envs.toy_text.taxi:TaxiEnv": Taxi,
}
