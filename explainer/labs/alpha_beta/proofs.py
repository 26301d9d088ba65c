"""Solving a small game: negamax with good and bad move orders, against the MCTS solver."""

from functools import partial
from time import process_time
from typing import NamedTuple

import numpy as np

from explainer.labs import intervals, lab, limits
from explainer.labs.lab import Experiment, Report, Row, Task, Values
from explainer.labs.searching import timed_search
from games.game import Option
from games.state import State
from games.support.validation import Whole
from mcts.negamax import kernel_for, negamax
from mcts.settings import Settings

SOLVER = "MCTS solver"
ORDERS = {"best": "negamax, good order", "worst": "negamax, bad order"}


class Attempt(NamedTuple):
    method: str
    shortcuts: bool
    proven: str | None
    steps: int  # negamax's nodes, or the solver's iterations
    positions: int  # entered, on the way down and in rollouts
    seconds: float


def by_negamax(state: State, order: str, shortcuts: bool, nodes: int) -> Attempt:
    kernel_for(state).compile()  # before the clock starts
    began = process_time()
    answer = negamax(state, nodes=nodes, order=order, shortcuts=shortcuts)
    seconds = process_time() - began
    return Attempt(ORDERS[order], shortcuts, answer.proven, answer.nodes, answer.nodes, seconds)


def by_solver(state: State, settings: Settings) -> Attempt:
    trace, seconds = timed_search(state, settings)
    positions = int(np.asarray(trace.nodes.visits).sum()) + len(trace.log.plies)
    proven = trace.summary()["proven"]
    return Attempt(SOLVER, settings.shortcuts, proven, trace.iterations, positions, seconds)


def tasks(values: Values) -> list[Task]:
    state, both = lab.start_of(values), (True, False)
    solver = partial(Settings, solver=True, c=values["c"], iterations=values["iterations"])
    seeds = range(values["seed"], values["seed"] + values["runs"])
    good, bad = (
        [partial(by_negamax, state, order, shortcuts, values["nodes"]) for shortcuts in both]
        for order in ORDERS
    )
    runs = [partial(by_solver, state, solver(seed=s, shortcuts=on)) for s in seeds for on in both]
    return [*good, *runs, *bad]  # the slowest last


def row_for(attempts: list[Attempt]) -> Row:
    proofs = [attempt.proven for attempt in attempts if attempt.proven]
    return {
        "method": attempts[0].method,
        "shortcuts": attempts[0].shortcuts,
        "runs": len(attempts),
        "unfinished": len(attempts) - len(proofs),  # their work counts up to the budget only
        "proven": proofs[0] if proofs else None,
        "steps": intervals.mean([attempt.steps for attempt in attempts]),
        "positions": intervals.mean([attempt.positions for attempt in attempts]),
        "milliseconds": intervals.mean([1000 * attempt.seconds for attempt in attempts]),
    }


def report(values: Values, attempts: list[Attempt]) -> Report:
    groups = (
        [attempt for attempt in attempts if attempt[:2] == (method, shortcuts)]
        for shortcuts in (False, True)
        for method in (*ORDERS.values(), SOLVER)
    )
    rows = [row_for(group) for group in groups if group]

    def costs(shortcuts: bool) -> str:
        return "; ".join(
            f"{row['method']} {'over ' * bool(row['unfinished'])}{row['positions'].value:,.0f}"
            for row in rows
            if row["shortcuts"] == shortcuts
        )

    parts = (("Positions searched", costs(False)), ("With shortcuts", costs(True)))
    return Report(" ".join(f"{label}: {text}." for label, text in parts if text), rows)


EXPERIMENT = Experiment(
    "Solving Hex",
    "Who needs less work for a proof?",
    "Negamax with alpha-beta pruning and the MCTS solver each prove who wins the same position.",
    {
        "game": lab.ALPHA_BETA_GAME._replace(default="hex"),
        "position": lab.POSITION,
        "nodes": Option("Negamax's budget", Whole(1, limits.NEGAMAX_NODES), 100_000_000),
        "iterations": Option("The solver's budget", Whole(1, limits.ONE_SEARCH.iterations), 10**6),
        "c": lab.C._replace(default=0.3),
        "runs": Option("Runs of the solver", lab.RUNS, 10),
        "seed": lab.SEED,
    },
    tasks,
    report,
    {"size": 4},
)
