"""One game of the search against itself, kept as examples to learn from."""

import numpy as np

from games.state import NO_MOVE, UNDECIDED, State, result_of
from mcts.network.model import Examples
from mcts.network.network import Network, features
from mcts.network.recipes import Recipe
from mcts.runner.runner import Runner
from mcts.settings import Settings
from mcts.tree import ROOT

C, NOISE = 1.0, 0.25


def random_opening(start: State, longest: int, generator: np.random.Generator) -> State:
    """An unfinished position. Without these, the network would see only its favourite lines."""
    state = start
    for _ in range(generator.integers(longest + 1)):
        moves = state.moves()
        after = state.play(moves[generator.integers(len(moves))])
        if after.winner() != UNDECIDED:
            break
        state = after
    return state


def play_game(
    start: State, network: Network, recipe: Recipe, generator: np.random.Generator
) -> Examples:
    state = random_opening(start, int(recipe.opening * len(start.cells())), generator)
    states: list[State] = []
    legal, shares, outputs = [], [], len(network.layers.policy_bias)
    while state.winner() == UNDECIDED:
        seed = int(generator.integers(2**63))
        settings = Settings(
            iterations=recipe.simulations, selection="puct", c=C, noise=NOISE, seed=seed
        )
        tree = Runner(state, settings, network=network).finish().nodes
        moves, visits = np.full(outputs, NO_MOVE), np.zeros(outputs)
        for child in tree.children(ROOT):
            output = network.outputs[tree.move[child]]
            moves[output], visits[output] = tree.move[child], tree.visits[child]
        legal.append(moves != NO_MOVE)
        shares.append(visits / recipe.simulations)
        early = len(states) < recipe.sampled
        choice = generator.choice(outputs, p=shares[-1]) if early else visits.argmax()
        states.append(state)
        state = state.play(int(moves[choice]))
    result = result_of(state.winner())
    return Examples(
        np.array([features(state) for state in states], np.float32),
        np.array(legal),
        np.array(shares, np.float32),
        np.array([1 - result if state.player else result for state in states], np.float32),
    )
