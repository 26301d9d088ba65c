"""Running a search in batches, between which it can grow, change settings or stop."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace
from time import perf_counter
from typing import Any

from games.state import UNDECIDED, State
from games.support.clock import thread_time
from games.support.dice import Dice
from games.support.validation import InputError, Real, Whole
from mcts.phases import run
from mcts.plugins.hooks import PlugInHooks
from mcts.runner.compiler import Kernel
from mcts.runner.limits import BATCH_SECONDS, PYTHON, LimitReached, Limits
from mcts.runner.numeric_settings import fixed_fields, numeric_settings
from mcts.runner.storage import Storage
from mcts.settings import Settings
from mcts.trace.trace import Trace
from mcts.trace.typed_tree import given_results, given_tree
from mcts.tree import ROOT, Log, Tree, root_mover
from mcts.variants.hooks import root_hook
from mcts.variants.script import dice_for
from mcts.workspace import ITERATIONS, NODES, PLIES, PolicyValueNetwork

FIRST_SECONDS = 0.2  # before a search judges its work, so that no first picture waits for numba


def search(
    state: State,
    settings: Settings | None = None,
    *,
    network: PolicyValueNetwork | None = None,
    selection: Callable[..., object] | None = None,
    rollout: Callable[..., object] | None = None,
) -> Trace:
    """Search a position and return the record of every step.

    `selection` and `rollout` are your own formula and policy, as docs/own-game.md describes.
    """
    settings = settings or Settings()
    given = {"selection": selection, "rollout": rollout}
    own: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if own and isinstance(settings, Settings):  # the Runner refuses anything else
        settings = replace(settings, **own)
    return Runner(state, settings, network=network).finish()


class Runner:
    """One search under way. `start` is a tree to carry on from."""

    def __init__(
        self,
        state: State,
        settings: Settings,
        *,
        network: PolicyValueNetwork | None = None,
        start: Tree | None = None,
        limits: Limits = PYTHON,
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
        self.state, self.settings, self.limits = state, settings, limits
        self.dice = dice_for(state, settings.seed, settings.script, given_results(state))
        self.plug_ins = PlugInHooks(state, settings, self.dice) if settings.plug_ins else None
        self.periods = {  # the settings from each of these iterations on
            first: numeric_settings(settings.at(first), state, network is not None)
            for first in (1, *(change.iteration for change in settings.changes))
        }
        self.storage = Storage(state, settings, network, start or given_tree(state, settings))
        self.prepare_root()
        self.start, _ = self.storage.copy()
        self.budget = settings.iterations if settings.seconds is None else limits.iterations
        self.elapsed = self.cpu_seconds = 0.0
        self.before_compiling = 0.0  # of those seconds: they count toward no limit
        self.pace = 0.0  # seconds an iteration, in the last batch

        example = (self.storage.search(self.periods[1], self.dice, compiled=True), state, 0)
        compiles = state.compiles and type(self.dice) is Dice and not self.plug_ins
        fixed = fixed_fields(self.periods.values(), state)
        self.kernel = Kernel(run, *example, compiles=compiles, fixed=fixed)

    def prepare_root(self) -> None:
        search = self.storage.search(self.periods[1], self.dice)
        search.tree.mover[ROOT] = root_mover(self.state)
        if self.state.winner() == UNDECIDED:
            root_hook(search, self.state)
        else:
            search.tree.proof[ROOT] = self.state.winner()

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

    @property
    def work_left(self) -> float:
        """In the processor's time, because a busy machine slows the compiler just as much."""
        if self.elapsed > FIRST_SECONDS:
            return self.seconds_left * self.cpu_seconds / self.elapsed
        return self.settings.seconds or 0  # too early to tell from the pace

    @property
    def share_done(self) -> float:
        seconds = self.settings.seconds
        return max(self.done / self.budget, self.elapsed / seconds if seconds else 0)

    def finish(self, watch: Callable[["Runner"], None] | None = None) -> Trace:
        """Search to the end. `watch` is called between batches, and may raise to stop it."""
        try:
            while not self.finished:
                self.advance()
                if watch:
                    watch(self)
        except LimitReached as limit:
            if self.settings.seconds is None:
                raise
            logging.getLogger(__name__).warning("%s", limit)  # no number of iterations was promised
        return self.trace(*self.storage.finish(), is_whole=self.settings.seconds is None)

    def so_far(self) -> Trace:
        """The same as a search with only these iterations as its budget. This one can go on."""
        return self.trace(*self.storage.copy(), is_whole=False)

    def stop(self) -> Trace:
        """Like `so_far`, but it ends the search, and so needs no copy."""
        return self.trace(*self.storage.finish(), is_whole=False)

    def trace(self, tree: Tree, log: Log, *, is_whole: bool) -> Trace:
        settings = self.settings
        if not is_whole:
            settings = replace(settings, seconds=None, iterations=self.done)
        has_network = self.storage.network is not None
        scores = self.plug_ins.scores() if self.plug_ins else None
        return Trace(self.state, settings, tree, log, self.start, has_network, scores)

    def advance(self) -> None:
        """Search for about one batch, and no further than the next change of settings."""
        self.check_limits()
        loop, done = self.kernel.choose(self.work_left), self.done
        seconds = min(BATCH_SECONDS, self.seconds_left) if self.settings.seconds else BATCH_SECONDS
        is_steady = self.pace and not self.state.asks_model  # whose answers may be on record or not
        stride = min(math.ceil(seconds / self.pace), 100 * done) if is_steady else 1
        changes = [first - 1 for first in self.periods if first - 1 > done]
        until = min(done + stride, self.budget, *changes)
        settings = self.periods[max(first for first in self.periods if first <= done + 1)]
        self.storage.make_room(until)
        search = self.storage.search(settings, self.dice, compiled=loop is not run)
        began, cpu_began = perf_counter(), thread_time()
        if self.plug_ins:
            loop(search._replace(plug_ins=self.plug_ins), self.state, until)
            self.plug_ins.add_squares(search)
        else:
            loop(search, self.state, until)
        spent, work = max(perf_counter() - began, 1e-9), thread_time() - cpu_began
        self.elapsed += spent
        self.cpu_seconds += work
        if self.kernel.is_awaited:
            self.before_compiling += work
        self.pace = spent / max(self.done - done, 1)
        self.kernel.count(loop, work)

    def check_limits(self) -> None:
        used, limits = self.storage.used, self.limits
        for count, limit, what in (
            (used[ITERATIONS], limits.iterations, "iterations"),
            (used[NODES], limits.nodes, "nodes and untried moves"),
            (used[PLIES], limits.plies, "rollout moves"),
            (self.cpu_seconds - self.before_compiling, limits.seconds, "seconds"),
        ):
            if count >= limit:
                is_timed = self.settings.seconds is not None
                spent = f"{self.elapsed:.2g} seconds" if is_timed else f"{self.done:,} iterations"
                raise LimitReached(
                    f"The search reached the limit of {limit:,} {what} after {spent}. "
                    + ("It stopped there." if is_timed else "Choose a smaller budget.")
                )
