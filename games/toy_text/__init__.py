"""Gymnasium's toy-text environments as problems for one player."""

from dataclasses import dataclass

from games.game import Game, Preset
from games.state import FIRST, NO_CELL, NO_MOVE, OVER, UNDECIDED, Problem
from games.support.board import Board
from games.support.buffers import Ints
from games.support.move_list import split_moves
from games.support.validation import listing
from games.toy_text.maps import WAYS
from games.toy_text.table import Arrival, Table, registered_id, table_of


@dataclass(frozen=True)
class Episode(Problem):
    table: Table
    observation: int
    has_ended: bool = False
    action: int = NO_MOVE  # while it waits for its outcome

    compiles = False

    @property
    def horizon(self) -> int:  # type: ignore[override]
        return self.table.horizon

    @property
    def has_chance(self) -> bool:
        return self.table.has_chance

    @property
    def player(self) -> int:
        return FIRST

    def winner(self) -> int:
        return OVER if self.has_ended else UNDECIDED

    def is_chance(self) -> bool:
        return self.action != NO_MOVE

    def outcomes(self, action: int) -> dict[int, float]:
        return self.table.outcomes[self.observation, action]

    def legal_moves(self, moves: Ints) -> int:
        actions = range(len(self.table.map.actions))
        legal = self.outcomes(self.action) if self.is_chance() else actions
        for i, move in enumerate(legal):
            moves[i] = move
        return len(legal)

    def probability(self, outcome: int) -> float:
        return self.outcomes(self.action)[outcome]

    def arrival(self, move: int) -> Arrival | None:
        """None for an action that chance completes."""
        if self.has_chance:
            return self.table.arrivals.get(move)
        (outcome,) = self.outcomes(move)
        return self.table.arrivals[outcome]

    def play(self, move: int) -> "Episode":
        if arrival := self.arrival(move):
            return Episode(self.table, arrival.observation, arrival.ends)
        return Episode(self.table, self.observation, action=move)

    def step_reward(self, move: int) -> float:
        return arrival.reward if (arrival := self.arrival(move)) else 0.0

    def label(self, move: int) -> str:
        if arrival := self.table.arrivals.get(move):
            return self.table.map.outcome_name(arrival.observation, arrival.reward)
        return self.table.map.actions[move]

    def agent_cell(self) -> int:
        return self.table.map.cell(self.observation)

    def direction(self, move: int) -> tuple[int, int]:
        return WAYS.get(self.label(move), (0, 0))

    def target(self, move: int) -> int:
        return self.play(move).agent_cell() if self.arrival(move) else NO_CELL

    def clicks(self, move: int) -> list[int]:
        """None for a cell that several moves lead to."""
        is_alone = [*map(self.target, self.moves())].count(self.target(move)) == 1
        return super().clicks(move) if is_alone else []

    def cells(self) -> list[int]:
        return self.table.map.cells(self.observation)

    def board(self) -> Board:
        return self.table.map.board()


def open_environment(name: str) -> Game:
    table = table_of(registered_id(name))
    outcomes = " After each, add the cell that was reached." if table.has_chance else ""
    return Game(
        table.id,
        table.id,
        lambda: Episode(table, table.start),
        f"Moves: {listing(table.map.actions)}.{outcomes}",
        presets=(Preset("Start", "The search knows nothing but Gymnasium's transition table."),),
        split_moves=split_moves,
    )
