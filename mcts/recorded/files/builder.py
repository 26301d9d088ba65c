"""Puts a Run together, node by node and count by count, within the limits."""

import math
from typing import Any

import numpy as np

from games.support.validation import InputError, quote
from mcts.recorded.run import Flaw, Header, Move, Run, Updates
from mcts.recorded.totals import holds_means
from mcts.runner import limits
from mcts.tree import NO_NODE, ROOT

MOST_NODES = 2_000_000
MOST_VISITS = 2**31 - 1
LARGEST_REWARD = 1e100
NUMBERS = (int, float)  # by exact type, so that true and false are none


class Builder:
    def __init__(self) -> None:
        self.iteration = 0
        self.parent, self.depth, self.born = [NO_NODE], [0], [0]
        self.moves: list[Move] = [None]
        self.rows: list[float] = []  # the updates, four numbers each
        self.rollouts: dict[int, list[Move]] = {}
        self.repeats: dict[int, int] = {}
        self.flaws: dict[int, Flaw] = {}  # the first of each node
        self.notes: list[str] = []

    def next_iteration(self) -> None:
        if self.iteration == limits.APP.iterations:
            raise InputError(f"A recording holds at most {limits.APP.iterations:,} iterations.")
        self.iteration += 1

    def add(self, parent: int, move: object) -> int:
        if len(self.parent) == MOST_NODES:
            raise InputError(f"A tree can have at most {MOST_NODES:,} nodes.")
        self.parent.append(parent)
        self.depth.append(self.depth[parent] + 1)
        self.born.append(self.iteration)
        self.moves.append(checked_move(move))
        return len(self.parent) - 1

    def update(self, node: int, visits: Any, reward: Any) -> None:
        if type(visits) is not int or not 0 <= visits <= MOST_VISITS:
            visits, reward = self.odd_visits(node, visits, reward)
        elif type(reward) not in NUMBERS or not abs(reward) < LARGEST_REWARD:
            reward = self.odd_reward(node, visits)
        self.rows += (self.iteration, node, visits, reward)

    def odd_visits(self, node: int, visits: Any, reward: Any) -> tuple[int, float]:
        """Some programs count in floats, or start a hair above 0 to avoid dividing by it."""
        if type(visits) is float and 0 <= visits < MOST_VISITS and (visits + 0.01) % 1 <= 0.02:
            is_sound = type(reward) in NUMBERS and abs(reward) < LARGEST_REWARD
            return round(visits), reward if is_sound else self.odd_reward(node, round(visits))
        is_number = type(visits) in NUMBERS
        self.flaw(node, f"has {quote(visits)} visits" if is_number else "has no number of visits")
        return 0, math.nan

    def odd_reward(self, node: int, visits: int) -> float:
        """An unvisited node needs no reward, and nobody chooses the root by its own."""
        if visits and node != ROOT:
            self.flaw(node, "has no reward that is a finite number")
        return math.nan if visits else 0.0

    def flaw(self, node: int, problem: str) -> None:
        self.flaws.setdefault(node, Flaw(node, self.iteration, problem))

    def finish(self, header: Header) -> Run:
        *whole, reward = np.array(self.rows, float).reshape(-1, 4).T
        iteration, node, visits = (column.astype(np.int32) for column in whole)
        parent, depth, born = (np.array(c, np.int32) for c in (self.parent, self.depth, self.born))
        updates = Updates(iteration, node, visits, reward.copy())
        if are_means := holds_means(header, parent, updates):
            updates = updates._replace(reward=np.round(reward * visits, 9))
        nodes = parent, depth, self.moves, born
        more = self.rollouts, self.repeats, list(self.flaws.values()), self.notes
        return Run(header, self.iteration, *nodes, updates, are_means, *more)


def checked_move(move: object) -> Move:
    if move is None or type(move) is int:
        return move
    if isinstance(move, str):
        return move.encode(errors="replace").decode()  # JSON allows half a surrogate pair
    if isinstance(move, list) and all(type(part) is int for part in move):
        return tuple(move)
    raise InputError(f"The move {quote(move)} must be text, a whole number or a list of those.")
