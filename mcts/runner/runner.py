"""Running a search in batches, between which it can grow, change settings or stop."""

import math
from collections.abc import Callable
from dataclasses import replace
from time import perf_counter, thread_time

import numpy as np

from games.state import UNDECIDED, State
from games.support.dice import Dice
from games.support.validation import InputError, Real, Whole
from mcts.expansion import add_all, list_moves
from mcts.phases import run
from mcts.runner import compiler
from mcts.runner.limits import PYTHON, Limits
from mcts.runner.storage import Storage
from mcts.runner.workspace import (
    ITERATIONS,
    NODES,
    PLIES,
    PUCT,
    PolicyValueNetwork,
    Rules,
    rules_for,
)
from mcts.settings import Settings
from mcts.trace.trace import Trace
from mcts.trace.typed_tree import given_results, given_tree
from mcts.tree import ROOT, Tree
from mcts.variants.script import dice_for

BATCH_SECONDS = 0.05  # seconds


def search(
    state: State, settings: Settings | None = None, *, network: PolicyValueNetwork | None = None
) -> Trace:
    """Search a position and return the record of every step."""
    return Runner(state, settings or Settings(), network=network).finish()


class Runner:
    """One search under way.

    `start` is a tree to carry on from. A runner that is not `patient` never waits for the
    compiler, and switches over when that is done.
    """

    def __init__(
        self,
        state: State,
        settings: Settings,
        *,
        network: PolicyValueNetwork | None = None,
        start: Tree | None = None,
        limits: Limits = PYTHON,
        patient: bool = True,
    ) -> None:
        if not isinstance(state, State):
            raise InputError("A search needs a state, such as games.position('tic-tac-toe').")
        if not isinstance(settings, Settings):
            raise InputError("A search's settings must be a Settings, such as Settings(c=1.4).")
        if network is not None and not hasattr(network, "policy"):
            raise InputError("network must be what mcts.load_network(file) returns.")
        Whole(0, limits.iterations).read("iterations", settings.iterations)
        Real(0, limits.seconds).read("seconds", settings.seconds or 0)
        if network is not None:
            network.check(state)
        self.state, self.settings, self.limits, self.patient = state, settings, limits, patient
        self.dice = dice_for(state, settings.seed, settings.script, given_results(state))
        self.rules = {
            first: rules_for(settings.at(first), state, network is not None)
            for first in (1, *(change.iteration for change in settings.changes))
        }
        self.storage = Storage(self.rules[1], network, start or given_tree(state, settings))
        self.plant_root(self.rules[1])
        self.start = self.storage.copy_tree()
        self.budget = settings.iterations if settings.seconds is None else limits.iterations
        self.compiles = state.compiles and type(self.dice) is Dice
        self.key = compiler.key_of(run, self.arguments(self.rules[1], 0))
        self.elapsed = self.cpu_seconds = 0.0
        self.pace = 0.0  # seconds an iteration, in the last batch

    def plant_root(self, rules: Rules) -> None:
        search = self.storage.search(rules, self.dice)
        tree = search.tree
        tree.mover[ROOT] = 1 - self.state.player
        if self.state.winner() != UNDECIDED:
            tree.proof[ROOT] = self.state.winner()
            return
        list_moves(search, ROOT, self.state)
        if rules.expand_all:
            add_all(search, ROOT, 0)
        if rules.selection == PUCT and (weight := self.settings.noise):
            children = tree.children(ROOT)
            # AlphaZero's alpha is about ten over the number of moves.
            noise = self.dice.generator.dirichlet(np.full(len(children), 10 / len(children)))
            for child, share in zip(children, noise, strict=True):
                tree.prior[child] = (1 - weight) * tree.prior[child] + weight * share

    @property
    def done(self) -> int:
        return int(self.storage.used[ITERATIONS])

    @property
    def finished(self) -> bool:
        seconds = self.settings.seconds
        if self.storage.arrays["proof"][ROOT] != UNDECIDED:
            return True
        return self.done >= self.budget if seconds is None else self.elapsed >= seconds

    @property
    def seconds_left(self) -> float:
        if self.settings.seconds is not None:
            return self.settings.seconds - self.elapsed
        return (self.budget - self.done) * self.pace

    def finish(self, watch: Callable[["Runner"], None] | None = None) -> Trace:
        """Search to the end. `watch` is called between batches, and may raise to stop it."""
        while not self.finished:
            self.check_limits()
            self.advance()
            if watch:
                watch(self)
        settings = self.settings
        if settings.seconds is not None:  # iterations, unlike seconds, can be repeated
            settings = replace(settings, seconds=None, iterations=self.done)
        tree, log = self.storage.finish()
        return Trace(self.state, settings, tree, log, self.start, self.storage.network is not None)

    def advance(self) -> None:
        """Search for about one batch, and no further than the next change of settings."""
        kernel, done = self.kernel(), self.done
        seconds = min(BATCH_SECONDS, self.seconds_left) if self.settings.seconds else BATCH_SECONDS
        stride = min(math.ceil(seconds / self.pace), 100 * done) if self.pace else 1
        changes = [first - 1 for first in self.rules if first - 1 > done]
        until = min(done + stride, self.budget, *changes)
        rules = self.rules[max(first for first in self.rules if first <= done + 1)]
        self.storage.make_room(until)
        arguments = self.arguments(rules, until, compiled=kernel is not run)
        began, cpu_began = perf_counter(), thread_time()
        kernel(*arguments)
        spent = max(perf_counter() - began, 1e-9)
        self.elapsed += spent
        self.cpu_seconds += thread_time() - cpu_began
        self.pace = spent / max(self.done - done, 1)
        if kernel is run and self.compiles:
            compiler.uncompiled_seconds[self.key] += spent

    def arguments(self, rules: Rules, until: int, compiled: bool = False) -> tuple[object, ...]:
        return self.storage.search(rules, self.dice, compiled), self.state, until

    def kernel(self) -> compiler.Function:
        """The search loop: compiled if that is ready, or worth waiting for."""
        if not self.compiles:
            return run
        if self.key not in compiler.kernels:
            if not self.patient:
                if self.key not in compiler.requested:
                    compiler.compile_in_background(run, *self.arguments(self.rules[1], 0, True))
            elif self.worth_compiling():
                compiler.compiled(run, *self.arguments(self.rules[1], 0, True))
        return compiler.kernels.get(self.key, run)

    def worth_compiling(self) -> bool:
        if self.settings.seconds is not None:  # a short deadline is not to be overrun
            return self.settings.seconds > compiler.WORTH_COMPILING
        expected = self.seconds_left if self.elapsed > BATCH_SECONDS else 0
        return compiler.uncompiled_seconds[self.key] + expected > compiler.WORTH_COMPILING

    def check_limits(self) -> None:
        used, limits = self.storage.used, self.limits
        for count, limit, what in (
            (used[ITERATIONS], limits.iterations, "iterations"),
            (used[NODES], limits.nodes, "nodes and untried moves"),
            (used[PLIES], limits.plies, "rollout moves"),
            (self.cpu_seconds, limits.seconds, "seconds"),
        ):
            if count >= limit:
                raise InputError(
                    f"The search reached the limit of {limit:,} {what} after {self.done:,} "
                    "iterations. Choose a smaller budget."
                )
