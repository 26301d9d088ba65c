"""Two searches of one position on one seed, and where they part."""

from functools import partial

from explainer.comparison import first_difference
from explainer.labs import lab
from explainer.labs.lab import Experiment, Lab, Report, Task, Values
from explainer.labs.searching import SETTINGS_TEXT, quick_search, settings_from
from games.game import Option
from games.state import State
from games.support.plurals import counted
from mcts.settings import KINDS, Settings


def compare(state: State, settings_a: Settings, settings_b: Settings) -> Report:
    traces = quick_search(state, settings_a), quick_search(state, settings_b)
    parting, (a, b) = first_difference(*traces), (trace.summary() for trace in traces)
    shared = counted(min(a["iterations"], b["iterations"]), "iteration")
    verdict = f"part at iteration {parting:,}" if parting else f"agree for {shared}"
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
