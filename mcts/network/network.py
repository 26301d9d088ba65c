"""A trained network as the search uses it: one position at a time, and fit to compile."""

import math
from typing import NamedTuple

import numpy as np

from games.catalogue import BUILT_IN
from games.state import State
from games.support.buffers import Floats, Ints
from games.support.validation import InputError
from mcts.network.arithmetic import Array, dense, relu

LOWEST_LOGIT = -30.0  # keeps every move's weight above 0


def features(state: State) -> Array:
    """The network's input: the mover's pieces, the opponent's pieces, and who moves."""
    cells, mine = state.cells(), state.player + 1
    planes = np.zeros(2 * len(cells) + 1)
    for cell, piece in enumerate(cells):
        if piece:
            planes[cell if piece == mine else len(cells) + cell] = 1.0
    planes[-1] = state.player
    return planes


class Layers(NamedTuple):
    """A network's weights, or in training their gradient."""

    stem: Array
    stem_bias: Array
    tower: Array  # two layers for each residual block
    tower_bias: Array
    policy_head: Array
    policy_bias: Array
    value_head: Array
    value_bias: Array


class Network(NamedTuple):
    """A residual network with two heads. It is never written to, so threads may share it."""

    game_index: int  # in the catalogue: the compiled search takes only numbers
    outputs: Array  # each move's place in the policy head
    layers: Layers  # rounded, as arithmetic.py explains

    @property
    def game(self) -> str:
        return list(BUILT_IN)[self.game_index]

    def trunk(self, state: State) -> Array:
        """What the two heads share."""
        layers = self.layers
        x = relu(dense(features(state), layers.stem, layers.stem_bias))
        for i in range(0, len(layers.tower), 2):
            inner = relu(dense(x, layers.tower[i], layers.tower_bias[i]))
            x = relu(x + dense(inner, layers.tower[i + 1], layers.tower_bias[i + 1]))
        return x

    def policy(self, state: State, moves: Ints, count: int, weights: Floats) -> None:
        """Write a weight above 0 for each of the first `count` moves: a softmax, unscaled."""
        logits = dense(self.trunk(state), self.layers.policy_head, self.layers.policy_bias)
        highest = -math.inf
        for i in range(count):
            weights[i] = logits[self.outputs[moves[i]]]
            highest = max(highest, weights[i])
        for i in range(count):
            weights[i] = math.exp(max(weights[i] - highest, LOWEST_LOGIT))

    def value(self, state: State) -> float:
        """The first player's expected score, from 0 to 1."""
        logit = dense(self.trunk(state), self.layers.value_head, self.layers.value_bias)[0]
        score = 1 / (1 + math.exp(-max(logit, LOWEST_LOGIT)))  # for the player to move
        return 1 - score if state.player else score

    def check(self, state: State) -> None:
        """Refuse a position of another game, or on a board of another size."""
        title, module = BUILT_IN[self.game]
        if not f"{type(state).__module__}.".startswith(f"{module}."):  # in its file or its folder
            raise InputError(f"This network was trained for {title}: it cannot play another game.")
        cells, given = len(self.layers.stem) // 2, len(state.cells())
        if given != cells:
            raise InputError(
                f"This network was trained for {title} of size {math.isqrt(cells)}: "
                f"it cannot play size {math.isqrt(given)}."
            )

    def __repr__(self) -> str:
        return f"<Network for {BUILT_IN[self.game][0]}>"
