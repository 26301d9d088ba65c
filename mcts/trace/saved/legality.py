"""Whether the moves of a recording from elsewhere are legal, and which moves they are here.

A recording numbers its moves as it likes and gives each number a label. Our own numbers may
differ, so they are learnt from the legal moves of the positions on the way.
"""

from collections import defaultdict
from collections.abc import Sequence
from time import thread_time

import numpy as np

from games.state import MOST_MOVES, NO_MOVE, UNDECIDED, State
from games.support.buffers import Ints
from games.support.validation import InputError, quote
from mcts.runner import compiler
from mcts.runner.storage import TYPES, Array

TIMEABLE = 0.2  # seconds: this much work tells the pace


def follow(state: State, plies: Ints, codes: Ints, moves: Ints) -> tuple[int, int]:
    """Play plies while they are legal. Return how many were, and the winner after them."""
    for i in range(len(plies)):
        move, legal = codes[plies[i] // 2], False
        if state.winner() == UNDECIDED and state.player == plies[i] % 2:
            for j in range(state.legal_moves(moves)):
                legal = legal or moves[j] == move
        if not legal:
            return i, UNDECIDED
        state = state.play(move)
    return len(plies), state.winner()


class MoveChecker:
    def __init__(self, root: State, labels: Sequence[str], plies: int) -> None:
        """`plies` is how many will be followed in all."""
        self.labels, self.total = labels, plies
        self.codes = np.full(len(labels), NO_MOVE, "i4")  # ours, for each of their numbers
        self.unknown: dict[str, list[int]] = defaultdict(list)
        for number, label in enumerate(labels):
            self.unknown[label].append(number)
        self.moves = np.zeros(MOST_MOVES, "i4")
        example = (root, np.zeros(0, TYPES["plies"]), self.codes, self.moves)
        self.kernel = compiler.Kernel(follow, *example, compiles=root.compiles, wait=True)
        self.kernel.threshold *= 2  # this is compiled for one use only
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

    def winner_after(self, state: State, plies: Array) -> int:
        """Raises an InputError at an illegal ply."""
        while True:
            count, winner = self.follow(state, plies)
            if count == len(plies):
                return winner
            for ply in plies[:count]:
                state = state.play(int(self.codes[ply // 2]))
            plies = plies[count:]
            if not self.learn(state, state.moves()):
                raise InputError(f"a rollout plays {quote(self.labels[plies[0] // 2])} illegally.")

    def follow(self, state: State, plies: Array) -> tuple[int, int]:
        pace = self.seconds / (self.followed + 1) if self.seconds > TIMEABLE else 0
        function = self.kernel.choose(pace * self.total)
        arrays, began = (plies, self.codes, self.moves), thread_time()
        count, winner = function(state, *(a.data if function is follow else a for a in arrays))
        self.seconds += thread_time() - began
        self.followed += count
        return count, winner
