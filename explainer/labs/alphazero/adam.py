"""The Adam optimiser (Kingma and Ba 2015), with weight decay."""

import numpy as np

from mcts.network.arithmetic import LARGEST_WEIGHT, Array

BETA_1, BETA_2, EPSILON = 0.9, 0.99, 1e-8
DECAY = 0.05
TINY = 1e-15


class Adam:
    """Changes `parameters` in place."""

    def __init__(self, parameters: Array) -> None:
        self.parameters, self.steps = parameters, 0
        self.mean, self.square = np.zeros_like(parameters), np.zeros_like(parameters)

    def step(self, gradient: Array, rate: float) -> None:
        self.steps += 1
        gradient = gradient + TINY  # or a dead unit's averages sink to slow, subnormal floats
        self.mean += (1 - BETA_1) * (gradient - self.mean)
        self.square += (1 - BETA_2) * (gradient**2 - self.square)
        mean = self.mean / (1 - BETA_1**self.steps)
        square = self.square / (1 - BETA_2**self.steps)
        self.parameters -= rate * (mean / (np.sqrt(square) + EPSILON) + DECAY * self.parameters)
        np.clip(self.parameters, -LARGEST_WEIGHT, LARGEST_WEIGHT, out=self.parameters)
