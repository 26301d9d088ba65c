"""AlphaZero's loop: play against yourself, learn from those games, play with the new network."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from explainer.labs.alphazero.adam import Adam
from explainer.labs.alphazero.memory import Memory
from explainer.labs.alphazero.self_play import play_game
from mcts.network.checkpoint import Checkpoint
from mcts.network.model import Examples, Losses, backward
from mcts.network.recipes import RECIPES

Watch = Callable[[], None]


class Trainer:
    """The seed fixes every round."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self.recipe = RECIPES[checkpoint.game]
        symmetries = self.recipe.symmetries(len(checkpoint.start.cells()))
        self.memory = Memory(self.recipe.window, symmetries)
        self.optimiser = Adam(checkpoint.parameters.copy())

    def round(self, watch: Watch = lambda: None) -> Losses:
        """Go once round the loop. `watch` is called before each game, and may raise to stop it."""
        old = self.checkpoint
        generator = np.random.default_rng([old.seed, old.rounds + 1])
        games = self.self_play(generator, watch)
        losses = self.learn(games, generator)
        self.checkpoint = replace(
            old,
            parameters=self.optimiser.parameters.copy(),
            rounds=old.rounds + 1,
            games=old.games + len(games),
        )
        return losses

    def self_play(self, generator: np.random.Generator, watch: Watch) -> list[Examples]:
        start, network, games = self.checkpoint.start, self.checkpoint.network, []
        for _ in range(self.recipe.games):
            watch()
            games.append(play_game(start, network, self.recipe, generator))
        return games

    def learn(self, games: list[Examples], generator: np.random.Generator) -> Losses:
        """Move the policy toward the visit shares and the value toward the results."""
        recipe, architecture = self.recipe, self.checkpoint.architecture
        self.memory.add(games)
        steps = 1 + recipe.reuse * sum(len(game.results) for game in games) // recipe.batch
        rate = recipe.rate / (1 + self.checkpoint.rounds / recipe.halving)
        gradient = np.zeros_like(self.optimiser.parameters)
        layers, slopes = map(architecture.layers, (self.optimiser.parameters, gradient))
        losses = []
        for _ in range(steps):
            losses.append(backward(layers, self.memory.batch(recipe.batch, generator), slopes))
            self.optimiser.step(gradient, rate)
        return Losses(*np.mean(losses, axis=0).tolist())
