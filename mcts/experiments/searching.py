"""Searches as the labs run them, and settings as their users type them."""

import re
from collections.abc import Collection

from games.state import State
from games.support.validation import InputError, Text, Whole, quote
from mcts.experiments import limits
from mcts.phases import run
from mcts.runner import compiler
from mcts.runner.runner import Runner
from mcts.runner.workspace import PolicyValueNetwork
from mcts.settings import Settings, read_settings
from mcts.trace.trace import Trace

SETTINGS_TEXT = Text(500)
SHORT_SEARCH = 500  # iterations
SMALL_EXPERIMENT = 8.0  # seconds of short searches, uncompiled


class LabRunner(Runner):
    """Leaves the compiler alone during a small experiment, which it would only slow down."""

    def kernel(self) -> compiler.Function:
        return super().kernel() if self.key in compiler.kernels or self.worth_compiling() else run

    def worth_compiling(self) -> bool:
        if self.budget > SHORT_SEARCH or self.patient or self.storage.network:
            return super().worth_compiling()
        return compiler.uncompiled_seconds[self.key] > SMALL_EXPERIMENT


def quick_search(
    state: State,
    settings: Settings,
    network: PolicyValueNetwork | None = None,
    *,
    patient: bool = False,
) -> Trace:
    """Unless `patient` it never waits for the compiler, so that results keep coming."""
    return LabRunner(
        state, settings, network=network, limits=limits.ONE_SEARCH, patient=patient
    ).finish()


def timed_search(state: State, settings: Settings) -> tuple[Trace, float]:
    """A search and its seconds. It compiles first, so that all times can be compared."""
    runner = Runner(state, settings, limits=limits.ONE_SEARCH)
    if runner.compiles:
        compiler.compiled(run, *runner.arguments(runner.rules[1], 0, compiled=True))
    trace = runner.finish()
    return trace, runner.cpu_seconds or runner.elapsed  # some processor clocks tick slowly


def assignments(text: str) -> dict[str, str]:
    """Read `c=0.5 rollout=decisive`."""
    pairs = [word.rstrip(",;").partition("=") for word in re.sub(r"\s*=\s*", "=", text).split()]
    for name, sign, _ in pairs:
        if not sign:
            raise InputError(f"{quote(name)} has no value: settings read like c=0.5 solver=on.")
    return {name: value for name, _, value in pairs}


def settings_from(text: str, fixed: Collection[str] = (), **defaults: object) -> Settings:
    """Typed settings on top of `defaults`. The experiment itself decides those in `fixed`."""
    typed = assignments(text)
    for name in typed:
        if name == "seconds":
            raise InputError("A budget in seconds cannot be repeated: give iterations.")
        if name in fixed:
            raise InputError(f"{name} cannot be among these settings: the experiment sets it.")
    settings = read_settings(defaults | typed)
    Whole(0, limits.LAB_ITERATIONS).read("iterations", settings.iterations)
    return settings
