"""The residual network as training sees it: many positions at once, with gradients."""

import math
from typing import NamedTuple

import numpy as np

from mcts.network.arithmetic import Array
from mcts.network.network import Layers


class Examples(NamedTuple):
    """One row a position."""

    features: Array
    legal: Array  # true for each legal move
    shares: Array  # of the search's visits, by move
    results: Array  # how the game ended for the player to move: 1, ½ or 0


class Losses(NamedTuple):
    policy: float
    value: float


class Architecture(NamedTuple):
    inputs: int
    moves: int
    width: int
    blocks: int

    @property
    def shapes(self) -> list[tuple[int, ...]]:
        """In the order of `Layers`."""
        inputs, moves, width, blocks = self
        return [
            *((inputs, width), (width,)),
            *((2 * blocks, width, width), (2 * blocks, width)),
            *((width, moves), (moves,)),
            *((width, 1), (1,)),
        ]

    @property
    def size(self) -> int:
        return sum(map(math.prod, self.shapes))

    def layers(self, parameters: Array) -> Layers:
        """Views of one flat vector, so that the optimiser can treat all weights alike."""
        views, start = [], 0
        for shape in self.shapes:
            views.append(parameters[start : start + math.prod(shape)].reshape(shape))
            start += math.prod(shape)
        return Layers(*views)

    def random_parameters(self, generator: np.random.Generator) -> Array:
        """He's initialisation, but with blocks and heads that say next to nothing at first."""
        parameters = np.zeros(self.size, np.float32)
        layers = self.layers(parameters)
        quiet = (layers.tower[1::2], layers.policy_head, layers.value_head)
        for scale, group in ((1.0, (layers.stem, layers.tower[::2])), (0.05, quiet)):
            for weights in group:
                spread = scale * math.sqrt(2 / weights.shape[-2])
                weights[:] = generator.normal(0, spread, weights.shape)
        return parameters


def forward(layers: Layers, features: Array, legal: Array) -> tuple[Array, Array, list[Array]]:
    """The logarithm of each move's prior, each position's value, and every layer's output.

    It is `Network`'s computation for a whole batch, without the rounding, which has no gradient.
    """
    x = np.maximum(features @ layers.stem + layers.stem_bias, 0)
    outputs = [x]
    for i in range(0, len(layers.tower), 2):
        inner = np.maximum(x @ layers.tower[i] + layers.tower_bias[i], 0)
        x = np.maximum(x + inner @ layers.tower[i + 1] + layers.tower_bias[i + 1], 0)
        outputs += [inner, x]
    logits = np.where(legal, x @ layers.policy_head + layers.policy_bias, -1e9)
    logits -= logits.max(axis=1, keepdims=True)
    log_priors = logits - np.log(np.exp(logits).sum(axis=1, keepdims=True))
    values = (1 + np.tanh((x @ layers.value_head + layers.value_bias)[:, 0] / 2)) / 2  # a sigmoid
    return log_priors, values, outputs


def backward(layers: Layers, batch: Examples, gradient: Layers) -> Losses:
    """The two mean losses. The gradient of their sum is written into `gradient`.

    They are AlphaZero's: cross-entropy for the policy, and squared error for the value,
    which the paper measures on a scale from -1 to 1.
    """
    log_priors, values, outputs = forward(layers, batch.features, batch.legal)
    count, errors = len(values), 2 * (values - batch.results)
    losses = Losses(float(-(batch.shares * log_priors).sum() / count), float((errors**2).mean()))

    # d_name is the loss's derivative by that layer's output, before its ReLU.
    d_policy = (np.exp(log_priors) - batch.shares) / count
    d_value = (4 * errors * values * (1 - values) / count)[:, None]
    x = outputs[-1]
    gradient.policy_head[:], gradient.policy_bias[:] = x.T @ d_policy, d_policy.sum(axis=0)
    gradient.value_head[:], gradient.value_bias[:] = x.T @ d_value, d_value.sum(axis=0)
    d_x = (d_policy @ layers.policy_head.T + d_value * layers.value_head.T) * (x > 0)
    for i in reversed(range(0, len(layers.tower), 2)):
        x, inner = outputs[i], outputs[i + 1]
        gradient.tower[i + 1], gradient.tower_bias[i + 1] = inner.T @ d_x, d_x.sum(axis=0)
        d_inner = (d_x @ layers.tower[i + 1].T) * (inner > 0)
        gradient.tower[i], gradient.tower_bias[i] = x.T @ d_inner, d_inner.sum(axis=0)
        d_x = (d_x + d_inner @ layers.tower[i].T) * (x > 0)  # the skip passes d_x straight on
    gradient.stem[:], gradient.stem_bias[:] = batch.features.T @ d_x, d_x.sum(axis=0)
    return losses
