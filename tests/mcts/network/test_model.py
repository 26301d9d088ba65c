import numpy as np
import pytest

from explainer.labs.alphazero.adam import DECAY, Adam
from mcts.network.arithmetic import LARGEST_WEIGHT
from mcts.network.model import Architecture, Examples, backward, forward


def problem(seed, blocks):
    generator = np.random.default_rng(seed)
    architecture = Architecture(inputs=5, moves=4, width=6, blocks=blocks)
    legal = generator.random((8, 4)) < 0.6
    legal[:, 0] = True
    visits = generator.random((8, 4)) * legal
    shares = visits / visits.sum(axis=1, keepdims=True)
    batch = Examples(generator.random((8, 5)), legal, shares, generator.integers(3, size=8) / 2)
    return architecture, generator.normal(0, 0.4, architecture.size), batch


@pytest.mark.parametrize(("seed", "blocks"), [(0, 1), (1, 2), (2, 3)])
def test_every_gradient_matches_finite_differences(seed, blocks):
    architecture, parameters, batch = problem(seed, blocks)

    def loss(parameters):
        log_priors, values, _ = forward(architecture.layers(parameters), *batch[:2])
        cross_entropy = -(batch.shares * log_priors)[batch.legal].sum() / 8
        return cross_entropy + np.mean(((2 * values - 1) - (2 * batch.results - 1)) ** 2)

    gradient = np.full(architecture.size, np.nan)
    losses = backward(architecture.layers(parameters), batch, architecture.layers(gradient))
    nudges = 1e-6 * np.eye(architecture.size)
    numerical = [(loss(parameters + d) - loss(parameters - d)) / 2e-6 for d in nudges]
    assert sum(losses) == pytest.approx(loss(parameters))
    np.testing.assert_allclose(gradient, numerical, atol=1e-7)
    assert all(layer.any() for layer in architecture.layers(gradient))


def test_priors_are_shared_among_the_legal_moves_only():
    architecture, parameters, batch = problem(0, 1)
    priors = np.exp(forward(architecture.layers(parameters), *batch[:2])[0])
    assert not priors[~batch.legal].any()
    np.testing.assert_allclose(priors.sum(axis=1), 1)


def test_a_block_without_weights_passes_its_input_on():
    architecture, parameters, batch = problem(0, 2)
    layers = architecture.layers(parameters)
    layers.tower[:] = layers.tower_bias[:] = 0
    outputs = forward(layers, *batch[:2])[2]
    assert outputs[0].any()
    np.testing.assert_array_equal(outputs[-1], outputs[0])


def test_adams_first_step_is_the_rate_whatever_the_slope():
    parameters = np.array([0.0, 0.0, 1.0])
    Adam(parameters).step(np.array([1000.0, -0.01, 0.0]), rate=0.1)
    np.testing.assert_allclose(parameters, [-0.1, 0.1, 1 - 0.1 * DECAY], atol=1e-6)


def test_adam_keeps_weights_within_what_a_file_may_hold():
    parameters = np.zeros(2)
    Adam(parameters).step(np.array([1.0, -1.0]), rate=100)
    assert parameters.tolist() == [-LARGEST_WEIGHT, LARGEST_WEIGHT]
