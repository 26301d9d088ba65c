"""Searches as the labs run them, and settings as their users type them."""

import re
from collections.abc import Collection

from explainer.labs import limits
from games.state import State
from games.support.validation import InputError, Text, Whole, quote
from mcts.negamax import Answer
from mcts.runner.runner import Runner
from mcts.settings import Settings, read_settings
from mcts.trace.trace import Trace
from mcts.workspace import PolicyValueNetwork

SETTINGS_TEXT = Text(500)


def quick_search(
    state: State, settings: Settings, network: PolicyValueNetwork | None = None
) -> Trace:
    return Runner(state, settings, network=network, limits=limits.ONE_SEARCH).finish()


def timed_search(state: State, settings: Settings) -> tuple[Trace, float]:
    """A search and its seconds. It compiles first, so that all times can be compared."""
    runner = Runner(state, settings, limits=limits.ONE_SEARCH)
    runner.kernel.compile()
    trace = runner.finish()
    return trace, runner.cpu_seconds or runner.elapsed  # some processor clocks tick slowly


def move_within_limit(answer: Answer) -> str:
    """Alpha-beta's move, unless it ran out of nodes before its depth limit."""
    if answer.nodes >= limits.NEGAMAX_NODES or not answer.best_move:
        raise InputError(
            f"Alpha-beta reached the limit of {limits.NEGAMAX_NODES:,} positions. "
            "Choose a smaller depth_limit."
        )
    return answer.best_move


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
