"""Tic-tac-toe learnt from nothing, with a report after every round for those who watch."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from explainer.labs.alphazero.scoring import GAME, score_alone, score_with_search
from explainer.labs.alphazero.training import Trainer
from games.catalogue import position
from games.state import State
from games.support.clock import thread_time
from mcts.network.checkpoint import Checkpoint, untrained
from mcts.network.model import Losses, forward
from mcts.network.network import Network, features
from mcts.runner.runner import Runner
from mcts.settings import Settings
from mcts.tree import ROOT

ROUNDS = 30
SEARCH_SCORED = (0, 2, 5, 10, 20, ROUNDS)  # only after these rounds: it takes 4,520 searches
SAMPLED = 40  # an estimate searches one position in this many


class Figures(NamedTuple):
    """What is known of a round without its weights."""

    rounds: int
    games: int
    losses: Losses | None  # None before any training
    steps: int  # of gradient descent, so far
    seconds: float  # of training on one core, so far
    alone: float


class Round(NamedTuple):
    checkpoint: Checkpoint
    losses: Losses | None
    steps: int
    seconds: float
    alone: float

    @property
    def figures(self) -> Figures:
        checkpoint, losses, steps, seconds, alone = self
        return Figures(checkpoint.rounds, checkpoint.games, losses, steps, seconds, alone)


class SearchScore(NamedTuple):
    rounds: int
    score: float
    estimated: bool = False  # the full score follows


class Response(NamedTuple):
    """What a network makes of one position, from its inputs to its two heads."""

    inputs: list[float]
    layers: list[list[float]]  # each shared layer's output
    priors: dict[int, float]
    value: float  # the expected score of the player to move


@lru_cache(maxsize=32)
def before_training(seed: int) -> Round:
    checkpoint = untrained(GAME, seed=seed)
    return Round(checkpoint, None, 0, 0.0, score_alone(checkpoint.network))


def rounds_of(seed: int) -> Iterator[Round]:
    latest = before_training(seed)
    trainer = Trainer(latest.checkpoint)
    while True:
        yield latest
        began = thread_time()
        losses = trainer.round()
        seconds = latest.seconds + thread_time() - began
        alone = score_alone(trainer.checkpoint.network)
        latest = Round(trainer.checkpoint, losses, trainer.optimiser.steps, seconds, alone)


def demonstrate(seed: int, rounds: int = ROUNDS) -> Iterator[Round | SearchScore]:
    """The seed fixes every figure but the seconds. The order of the reports may vary."""
    unscored = []
    for number, latest in enumerate(islice(rounds_of(seed), rounds + 1)):
        yield latest
        network = latest.checkpoint.network
        if number in SEARCH_SCORED:
            unscored.append(latest.checkpoint)
            if not search_is_compiled(network):
                estimate = score_with_search(network, every=SAMPLED)
                yield SearchScore(number, estimate, estimated=True)
        # Uncompiled, scoring the search in full would hold up the training for too long.
        while unscored and (number == rounds or search_is_compiled(network)):
            old = unscored.pop()
            yield SearchScore(old.rounds, score_with_search(old.network))


def search_is_compiled(network: Network) -> bool:
    return Runner(position(GAME), Settings(), network=network).kernel.is_compiled


def priors(network: Network, state: State) -> dict[int, float]:
    """The network's first instinct: each legal move's prior."""
    tree = Runner(state, Settings(iterations=0, selection="puct"), network=network).start
    return {tree.move[child]: tree.prior[child] for child in tree.children(ROOT)}


def response(network: Network, state: State) -> Response:
    inputs, value = features(state), network.value(state)
    *_, layers = forward(network.layers, inputs[None], legal=np.array(True))
    outputs = [layer[0].tolist() for layer in layers]
    own_value = 1 - value if state.player else value
    return Response(inputs.tolist(), outputs, priors(network, state), own_value)
