"""Puts a Run together, node by node and count by count, within the limits."""

import math
from array import array
from typing import Any

import numpy as np

from games.support.validation import InputError, refusal
from mcts.runner import limits
from mcts.tree import NO_NODE, ROOT
from recordings.recorder import MOST_NODES, TOO_MANY
from recordings.run import Flaw, Header, Move, Run, Updates
from recordings.totals import holds_means

MOST_VISITS = 2**31 - 1
LARGEST_REWARD = 1e100
LONGEST_ROLLOUT, MOST_ROLLOUT_MOVES = 100_000, 1_000_000  # different ones, in all rollouts
NUMBERS = (int, float)  # by exact type, so that true and false are none


class Builder:
    def __init__(self) -> None:
        self.iteration = 0
        self.parent, self.depth, self.born = [NO_NODE], [0], [0]
        self.moves: list[Move] = [None]
        self.rows = array("d")  # the updates, four numbers each
        self.rollouts: dict[int, list[Move]] = {}
        self.rollout_moves: dict[Move, Move] = {}  # so that equal ones are stored once
        self.repeats: dict[int, int] = {}
        self.flaws: dict[int, Flaw] = {}  # the first of each node
        self.notes: list[str] = []
        self.played: Move = None

    def next_iteration(self) -> None:
        if self.iteration == limits.APP.iterations:
            raise InputError(f"A recording holds at most {limits.APP.iterations:,} iterations.")
        self.iteration += 1

    def add(self, parent: int, move: object) -> int:
        if len(self.parent) >= MOST_NODES:
            raise InputError(TOO_MANY)
        self.parent.append(parent)
        self.depth.append(self.depth[parent] + 1)
        self.born.append(self.iteration)
        self.moves.append(checked_move(move))
        return len(self.parent) - 1

    def add_rollout(self, moves: list[Any]) -> None:
        if len(moves) > LONGEST_ROLLOUT:
            raise InputError(f"A rollout holds at most {LONGEST_ROLLOUT:,} moves.")
        known = self.rollout_moves
        self.rollouts[self.iteration] = [known.setdefault(m, m) for m in map(checked_move, moves)]
        if len(known) > MOST_ROLLOUT_MOVES:
            raise InputError(f"The rollouts hold at most {MOST_ROLLOUT_MOVES:,} different moves.")

    def update(self, node: int, visits: Any, reward: Any) -> None:
        if type(visits) is not int or not 0 <= visits <= MOST_VISITS:
            visits, reward = self.odd_visits(node, visits, reward)
        elif type(reward) not in NUMBERS or not abs(reward) < LARGEST_REWARD:
            reward = self.odd_reward(node, visits)
        self.rows.fromlist([self.iteration, node, visits, reward])

    def odd_visits(self, node: int, visits: Any, reward: Any) -> tuple[int, float]:
        """Some programs count in floats, or start a hair above 0 to avoid dividing by it."""
        if type(visits) is float and 0 <= visits < MOST_VISITS and (visits + 0.01) % 1 <= 0.02:
            is_sound = type(reward) in NUMBERS and abs(reward) < LARGEST_REWARD
            return round(visits), reward if is_sound else self.odd_reward(node, round(visits))
        is_number = type(visits) in NUMBERS and abs(visits) < LARGEST_REWARD
        self.flaw(node, f"has {visits:.10g} visits" if is_number else "has no number of visits")
        return 0, math.nan

    def odd_reward(self, node: int, visits: int) -> float:
        """An unvisited node needs no reward, and nobody chooses the root by its own."""
        if visits and node != ROOT:
            self.flaw(node, "has no reward that is a finite number")
        return math.nan if visits else 0.0

    def flaw(self, node: int, problem: str) -> None:
        self.flaws.setdefault(node, Flaw(node, self.iteration, problem))

    def updates(self) -> Updates:
        """In an iteration parents come first, and of a node's several rows the last one holds."""
        rows = np.frombuffer(self.rows).reshape(-1, 4)[::-1]
        _, kept = np.unique(rows[:, 0] * MOST_NODES + rows[:, 1], return_index=True)
        iteration, node, visits = (rows[kept, column].astype(np.int32) for column in range(3))
        return Updates(iteration, node, visits, rows[kept, 3])

    def finish(self, header: Header) -> Run:
        parent, depth, born = (np.array(c, np.int32) for c in (self.parent, self.depth, self.born))
        require_counts(updates := self.updates())
        if are_means := holds_means(header, parent, updates):
            updates = updates._replace(reward=np.round(updates.reward * updates.visits, 9))
        nodes = parent, depth, self.moves, born
        more = self.rollouts, self.repeats, list(self.flaws.values()), self.notes
        return Run(header, self.iteration, *nodes, updates, are_means, *more, self.played)


def require_counts(updates: Updates) -> None:
    """Without any, every node would be marked, and nothing learned."""
    is_missing = np.isnan(updates.reward)
    if len(is_missing) > 1 and is_missing.all() and not updates.visits.any():
        raise InputError("No node has a whole number of visits, from 0 up.")
    if len(visited := is_missing[(updates.visits > 0) & (updates.node != ROOT)]) and visited.all():
        raise InputError("No visited node has a reward that is a finite number.")


def checked_move(move: object) -> Move:
    if move is None or type(move) is int:
        return move
    if isinstance(move, str):
        return printable(move)
    if isinstance(move, list) and move and all(type(part) is int for part in move):
        return tuple(move)
    raise refusal("A move", move, "text, a whole number or a list of whole numbers")


def printable(text: str) -> str:
    """Control characters would act on a terminal, and half a surrogate pair cannot be written."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\t\n" else ascii(c)[1:-1] for c in text)
