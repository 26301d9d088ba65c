"""The rules of Gymnasium's FrozenLake, on any map, with any slip and a reward for each step."""

from typing import NamedTuple

from games.gridworld.maps import GOAL, HOLE, LETTERS
from games.gridworld.picture import grid_board
from games.state import FIRST, NO_CELL, NO_MOVE, OVER, UNDECIDED, Problem
from games.support.board import Board, cell_name
from games.support.buffers import Ints

ACTIONS = ("left", "down", "right", "up")
DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))
OUTCOMES = len(ACTIONS)  # the outcome OUTCOMES + k puts the agent on cell k


class Grid(NamedTuple):
    terrain: tuple[int, ...]  # a number for each row, with two bits for each cell
    columns: int
    rows: int
    slip: float
    reward_per_step: float
    goal: int  # the one nearest to the start, or NO_CELL
    cell: int
    action: int = NO_MOVE  # while it waits for its outcome
    player: int = FIRST


class Gridworld(Grid, Problem):
    heuristic = "a pull toward the goal"
    horizon = 500

    @property
    def has_chance(self) -> bool:
        return self.slip > 0

    def ground(self, cell: int) -> int:
        return self.terrain[cell // self.columns] >> 2 * (cell % self.columns) & 3

    def neighbour(self, action: int) -> int:
        """The cell that lies that way. A wall leaves the agent where it is."""
        across, down = DIRECTIONS[action % 4]
        column, row = self.cell % self.columns + across, self.cell // self.columns + down
        is_inside = 0 <= column < self.columns and 0 <= row < self.rows
        return row * self.columns + column if is_inside else self.cell

    def winner(self) -> int:
        return OVER if self.ground(self.cell) in (HOLE, GOAL) else UNDECIDED

    def is_chance(self) -> bool:
        return self.action != NO_MOVE

    def legal_moves(self, moves: Ints) -> int:
        if not self.is_chance():
            for action in range(4):
                moves[action] = action
            return 4
        count, has_stayed = 0, False
        for turn in (0, -1, 1):
            cell = self.neighbour(self.action + turn)
            if self.probability(OUTCOMES + cell) > 0 and not (has_stayed and cell == self.cell):
                moves[count] = OUTCOMES + cell
                count, has_stayed = count + 1, has_stayed or cell == self.cell
        return count

    def probability(self, outcome: int) -> float:
        total = 0.0
        for turn in (0, -1, 1):
            if OUTCOMES + self.neighbour(self.action + turn) == outcome:
                total += self.slip / 2 if turn else 1 - self.slip
        return total

    def will_slip(self, move: int) -> bool:
        return move < OUTCOMES and self.slip > 0

    def play(self, move: int) -> "Gridworld":
        cell, action = (self.cell, move) if self.will_slip(move) else (self.target(move), NO_MOVE)
        terrain, columns, rows, slip, reward, goal, _, _, player = self
        return Gridworld(terrain, columns, rows, slip, reward, goal, cell, action, player)

    def step_reward(self, move: int) -> float:
        """A step is paid for when the agent arrives."""
        if self.will_slip(move):
            return 0.0
        return self.reward_per_step + (self.ground(self.target(move)) == GOAL)

    def weight(self, move: int) -> float:
        """Head for the goal, and not into a hole."""
        cell = self.target(move)
        if self.ground(cell) == HOLE:
            return 0.1
        before = distance(self.cell, self.goal, self.columns)
        is_nearer = self.goal != NO_CELL and distance(cell, self.goal, self.columns) < before
        return 4.0 if is_nearer else 1.0

    def label(self, move: int) -> str:
        return ACTIONS[move] if move < OUTCOMES else cell_name(move - OUTCOMES, self.columns)

    def target(self, move: int) -> int:
        """Where an action aims, or where an outcome lands."""
        return self.neighbour(move) if move < OUTCOMES else move - OUTCOMES

    def clicks(self, move: int) -> list[int]:
        """None for a walk into a wall, because a corner has two walls."""
        return [] if move < OUTCOMES and self.target(move) == self.cell else [self.target(move)]

    def agent_cell(self) -> int:
        return self.cell

    def direction(self, move: int) -> tuple[int, int]:
        return DIRECTIONS[move] if move < OUTCOMES else (0, 0)

    def cells(self) -> list[int]:
        return [int(cell == self.cell) for cell in range(self.columns * self.rows)]

    def board(self) -> Board:
        letters = (LETTERS[self.ground(cell)] for cell in range(self.columns * self.rows))
        return grid_board("".join(letters), self.columns)


def distance(cell: int, other: int, columns: int) -> int:
    return abs(cell % columns - other % columns) + abs(cell // columns - other // columns)
