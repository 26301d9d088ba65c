"""Two searches of one position on one seed, and where they part."""

from functools import partial

import numpy as np

from explainer.labs import lab
from explainer.labs.lab import Experiment, Lab, Report, Task, Values
from explainer.labs.searching import SETTINGS_TEXT, quick_search, settings_from
from games.game import Option
from games.state import State
from mcts.runner.storage import Array, columns
from mcts.settings import KINDS, Settings
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace
from mcts.tree import ROOT


def first_difference(trace_a: Trace, trace_b: Trace) -> int | None:
    """The first iteration whose path, new nodes, rollout or result differ.

    None if the searches agree for as long as both run. Results are compared before they turn
    into rewards, so ±1 with twice the c is the same search.
    """
    count = min(trace_a.iterations, trace_b.iterations)
    differs = paths_differ(trace_a, trace_b, count)
    for in_a, in_b in zip(outline(trace_a, count), outline(trace_b, count), strict=True):
        differs |= in_a != in_b
    # Rollouts lie end to end, and in step for as long as their lengths agree.
    plies = min(len(trace_a.log.plies), len(trace_b.log.plies))
    unequal = np.asarray(trace_a.log.plies)[:plies] != np.asarray(trace_b.log.plies)[:plies]
    if unequal.any():
        ends = np.asarray(trace_a.log.rollout_end)
        differs[np.searchsorted(ends, unequal.argmax(), side="right") :] = True
    return int(differs.argmax()) + 1 if differs.any() else None


def paths_differ(trace_a: AnyTrace, trace_b: AnyTrace, count: int) -> Array:
    """Climb both trees together, comparing moves: equal nodes may have unequal numbers."""
    a, b = columns(trace_a.nodes), columns(trace_b.nodes)
    in_a, in_b = (np.asarray(trace.log.child)[:count] for trace in (trace_a, trace_b))
    differs = np.zeros(count, bool)
    while in_a.any() or in_b.any():
        differs |= ((in_a == ROOT) != (in_b == ROOT)) | (a["move"][in_a] != b["move"][in_b])
        in_a, in_b = np.maximum(a["parent"][in_a], ROOT), np.maximum(b["parent"][in_b], ROOT)
    return differs


def outline(trace: Trace, count: int) -> list[Array]:
    """For each iteration: nodes added, whether it stayed at the leaf, rollout's end, result."""
    log, born = columns(trace.log), np.asarray(trace.nodes.born)
    added = np.bincount(born[born <= count], minlength=count + 1)[1:]
    each = (added, log["leaf"] == log["child"], log["rollout_end"], log["result"])
    return [column[:count] for column in each]


def compare(state: State, settings_a: Settings, settings_b: Settings) -> Report:
    traces = quick_search(state, settings_a), quick_search(state, settings_b)
    parting, (a, b) = first_difference(*traces), (trace.summary() for trace in traces)
    shared = min(a["iterations"], b["iterations"])
    verdict = f"part at iteration {parting:,}" if parting else f"agree for {shared:,} iterations"
    rows = [
        {
            "move": in_a["move"],
            "visits_a": in_a["visits"],
            "reward_a": in_a["reward"],
            "visits_b": in_b["visits"],
            "reward_b": in_b["reward"],
        }
        for in_a, in_b in zip(a["moves"], b["moves"], strict=True)
    ]
    answer = f"The searches {verdict}. A plays {a['best_move']} and B plays {b['best_move']}."
    return Report(answer, rows, {"first_difference": parting, "a": a, "b": b})


def tasks(values: Values) -> list[Task]:
    shared = {name: values[name] for name in ("iterations", "c", "seed")} | lab.discount_of(values)
    both = (settings_from(values[side], ["seed"], **shared) for side in "ab")
    return [partial(compare, lab.start_of(values), *both)]


LAB = Lab(
    "compare",
    "Compare",
    {
        "settings": Experiment(
            "Two settings",
            "Where do two searches on one seed part?",
            "Both draw the same random numbers, so they agree until a setting makes a difference.",
            {
                "game": lab.GAME,
                "position": lab.POSITION,
                "discount": lab.DISCOUNT,
                "iterations": lab.ITERATIONS,
                "c": lab.C,
                "seed": Option("Seed", KINDS["seed"], 0),
                "a": Option("A's own settings", SETTINGS_TEXT, ""),
                "b": Option("B's own settings", SETTINGS_TEXT, "c=0.5"),
            },
            tasks,
            lambda _, results: results[0],
        )
    },
)
