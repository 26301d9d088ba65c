"""What the four phases work with. All of it is tuples of numbers, so that it compiles."""

from typing import NamedTuple, Protocol

from games.state import NO_MOVE, Floats, Ints, State
from games.support.dice import Dice
from games.support.validation import InputError
from mcts.settings import PRIORS, ROLLOUTS, SELECTIONS, Settings
from mcts.tree import Log, Tree

RANDOM, DECISIVE, HEURISTIC, NETWORK = range(len(ROLLOUTS))
UCB1, RAVE, PUCT, FLAT = range(len(SELECTIONS))
UNIFORM_PRIORS, HEURISTIC_PRIORS, NETWORK_PRIORS = range(len(PRIORS))
NO_CUTOFF = -1
NODES, ITERATIONS, PLIES = range(3)  # the counters in `Search.used`


class PolicyValueNetwork(Protocol):
    """A network, as the search sees it."""

    def check(self, state: State) -> None:
        """Raise an InputError unless the network is for this game. Never compiled."""

    def policy(self, state: State, moves: Ints, count: int, weights: Floats) -> None:
        """Write a weight above 0 for each of the first `count` moves."""

    def value(self, state: State) -> float:
        """The first player's expected score, from 0 to 1."""


class NoNetwork(NamedTuple):
    """Stands in for a network, so that one compiled search serves every setting."""

    even: float = 0.5

    def check(self, state: State) -> None:
        pass

    def policy(self, state: State, moves: Ints, count: int, weights: Floats) -> None:
        for i in range(count):
            weights[i] = 1.0

    def value(self, state: State) -> float:
        return self.even


class Rules(NamedTuple):
    """`Settings` as plain numbers."""

    c: float
    selection: int
    rollout: int
    priors: int
    expand_all: bool
    solver: bool
    shortcuts: bool
    signed: bool
    first_tie: bool
    root_logarithm: bool
    scripted: bool
    cutoff: int
    rave_k: float
    mix: float
    force: int

    def reward_for(self, player: int, result: float) -> float:
        score = 1.0 - result if player else result
        return 2.0 * score - 1.0 if self.signed else score


def rules_for(settings: Settings, state: State, has_network: bool) -> Rules:
    priors = settings.priors or ("network" if has_network else "uniform")
    mix = settings.mix
    if mix is None:
        mix = 0.0 if has_network and settings.rollout != "network" else 1.0
    if not has_network and ("network" in (priors, settings.rollout) or mix < 1):
        raise InputError("These settings (rollout, priors or mix) need a network: none is loaded.")
    plays_out = state.has_rollouts
    return Rules(
        c=settings.c,
        selection=SELECTIONS.index(settings.selection),
        rollout=ROLLOUTS.index(settings.rollout) if plays_out else RANDOM,
        priors=PRIORS.index(priors),
        expand_all=settings.expansion == "all" or settings.selection == "puct",
        solver=settings.solver,
        shortcuts=settings.solver and settings.shortcuts,
        signed=settings.rewards == "signed",
        first_tie=settings.ties == "first",
        root_logarithm=settings.logarithm == "root",
        scripted=bool(settings.script) and plays_out,
        cutoff=settings.cutoff if settings.cutoff is not None and plays_out else NO_CUTOFF,
        rave_k=settings.rave_k,
        mix=mix,
        force=state.parse(settings.force) if settings.force else NO_MOVE,
    )


class Search(NamedTuple):
    tree: Tree
    log: Log
    rules: Rules
    dice: Dice
    network: PolicyValueNetwork
    used: Ints
    # Scratch space
    moves: Ints
    replies: Ints
    weights: Floats
    plies: Ints  # the rollout under way
    first_played: Ints  # for RAVE

    def iteration(self) -> int:
        """The number of the iteration under way, from 1."""
        return self.used[ITERATIONS] + 1
