"""A network in training: its game, its weights, and how far it has come."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from games.catalogue import BUILT_IN, find_game
from games.state import State
from games.support.validation import Whole
from mcts.network.arithmetic import Array, rounded
from mcts.network.model import Architecture
from mcts.network.network import Layers, Network, features
from mcts.network.recipes import RECIPES, learnable

SEED = Whole(0, 2**64 - 1)


@dataclass(frozen=True, eq=False)
class Checkpoint:
    game: str
    options: Mapping[str, object]
    architecture: Architecture
    parameters: Array
    seed: int
    rounds: int = 0
    games: int = 0

    @property
    def start(self) -> State:
        return find_game(self.game).line("", self.options).state

    @property
    def layers(self) -> Layers:
        return self.architecture.layers(self.parameters)

    @property
    def network(self) -> Network:
        """A copy of the weights, for the search."""
        moves = RECIPES[self.game].moves(self.start)
        outputs = np.zeros(max(moves) + 1, np.int64)
        outputs[moves] = range(len(moves))
        layers = self.architecture.layers(rounded(self.parameters))
        return Network(list(BUILT_IN).index(self.game), outputs, layers)


def architecture_for(
    game: str, options: Mapping[str, object], width: int, blocks: int
) -> Architecture:
    start = find_game(game).line("", options).state
    return Architecture(len(features(start)), len(RECIPES[game].moves(start)), width, blocks)


def untrained(game: str, options: Mapping[str, object] | None = None, seed: int = 0) -> Checkpoint:
    rules, seed = learnable(game), SEED.read("seed", seed)
    recipe, options = RECIPES[rules.id], rules.read_options(options or {})
    architecture = architecture_for(rules.id, options, recipe.width, recipe.blocks)
    parameters = architecture.random_parameters(np.random.default_rng([seed, 0]))
    return Checkpoint(rules.id, options, architecture, parameters, seed)
