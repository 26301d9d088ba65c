"""Whether the moves of a recording from elsewhere are legal, and which moves they are here.

A recording numbers its moves as it likes and gives each number a label. Our own numbers may
differ, so they are learnt from the legal moves of the positions on the way.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from games.state import MOST_MOVES, NO_MOVE, UNDECIDED, State
from games.support.buffers import Ints
from games.support.clock import thread_time
from games.support.validation import InputError, quote
from mcts.runner import compiler
from mcts.runner.storage import TYPES, Array

TIMEABLE = 0.2  # seconds: this much work tells the pace


def follow(
    state: State, plies: Ints, codes: Ints, moves: Ints, discount: float
) -> tuple[int, int, float]:
    """Play plies while they are legal. Return how many were, the winner, and their return."""
    total, weight = 0.0, 1.0
    for i in range(len(plies)):
        move, legal = codes[plies[i] // 2], False
        if state.winner() == UNDECIDED and state.player == plies[i] % 2:
            for j in range(state.legal_moves(moves)):
                legal = legal or moves[j] == move
        if not legal:
            return i, UNDECIDED, total
        total += weight * state.step_reward(move)
        state = state.play(move)
        weight *= 1.0 if state.is_chance() else discount
    return len(plies), state.winner(), total


class MoveChecker:
    def __init__(self, root: State, labels: Sequence[str], plies: int, discount: float) -> None:
        """`plies` is how many will be followed in all."""
        self.labels, self.total, self.discount = labels, plies, float(discount)
        self.codes = np.full(len(labels), NO_MOVE, "i4")  # ours, for each of their numbers
        self.unknown: dict[str, list[int]] = defaultdict(list)
        for number, label in enumerate(labels):
            self.unknown[label].append(number)
        self.moves = np.zeros(MOST_MOVES, "i4")
        example = (root, np.zeros(0, TYPES["plies"]), self.codes, self.moves, self.discount)
        self.kernel = compiler.Kernel(follow, *example, compiles=root.compiles)
        self.followed, self.seconds = 0, 0.0

    def learn(self, state: State, moves: list[int]) -> bool:
        """Note our numbers for some legal moves. Return whether any was new."""
        known = len(self.unknown)
        for move in moves if self.unknown else ():
            if numbers := self.unknown.pop(state.label(move), None):
                self.codes[numbers] = move
        return len(self.unknown) < known

    def are_all_moves(self, state: State, numbers: Array) -> bool:
        moves = state.moves()
        self.learn(state, moves)
        return sorted(self.codes[numbers].tolist()) == sorted(moves)

    def end_of(self, start: State, plies: Array) -> tuple[int, float]:
        """A rollout's winner and its return. Raises an InputError at an illegal ply."""
        state, played = start, 0
        while True:
            count, winner, total = self.follow(state, plies[played:])
            if played + count == len(plies):  # the return must be added up from the start
                return self.follow(start, plies)[1:] if played else (winner, total)
            for ply in plies[played : played + count]:
                state = state.play(int(self.codes[ply // 2]))
            played += count
            label = self.labels[plies[played] // 2]
            if not self.learn(state, state.moves()):
                raise InputError(f"a rollout plays {quote(label)} illegally.")

    def follow(self, state: State, plies: Array) -> tuple[int, int, float]:
        pace = self.seconds / (self.followed + 1) if self.seconds > TIMEABLE else 0
        function = self.kernel.choose(pace * self.total)
        arrays, began = (plies, self.codes, self.moves), thread_time()
        buffers = (array.data if function is follow else array for array in arrays)
        count, winner, total = function(state, *buffers, self.discount)
        self.seconds += thread_time() - began
        self.followed += count
        return count, winner, total
