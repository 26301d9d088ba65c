"""Layer arithmetic that gives the same bits whether or not it is compiled.

Floating-point sums depend on their order, and numpy's order is not a plain loop's. So weights
and activations are rounded to grids on which a layer's sums are exact: 15 bits of weight,
26 of activation and 8 for up to 256 terms fit in the 53 bits of a float.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

WEIGHT_STEPS, LARGEST_WEIGHT = 2.0**12, 8.0
ACTIVATION_STEPS, LARGEST_ACTIVATION = 2.0**16, 1024.0
WIDEST = 256


def rounded(weights: Array) -> Array:
    return np.round(weights.astype(np.float64) * WEIGHT_STEPS) / WEIGHT_STEPS


def relu(x: Array) -> Array:
    kept = np.minimum(np.maximum(x, 0.0), LARGEST_ACTIVATION)
    result: Array = np.floor(kept * ACTIVATION_STEPS) / ACTIVATION_STEPS
    return result


def dense(x: Array, weights: Array, bias: Array) -> Array:
    """A fully connected layer. Compiled code runs `dense_in_loops` in its place."""
    result: Array = x @ weights + bias
    return result


def dense_in_loops(x: Array, weights: Array, bias: Array) -> Array:
    result = bias.copy()
    for i in range(len(x)):
        activation = x[i]
        if activation:  # after a ReLU, most are 0
            for j in range(len(result)):
                result[j] += activation * weights[i, j]
    return result


# Python is fast only with `@`, and numba compiles `@` only with SciPy, so each gets its own form.
# `__numba__` is numba's hook for wrapped functions: it names the attribute to compile instead.
vars(dense).update(__numba__="compiled_form", compiled_form=dense_in_loops)
