"""The baseline: negamax with alpha-beta, exact or cut off at a depth, under a budget of nodes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Any

import numpy as np

from games.custom.outline.states import MinimaxTree
from games.state import MOST_MOVES, UNDECIDED, State
from games.support.dice import seeded
from games.support.validation import Choice, InputError, Switch, Whole
from mcts.negamax import alpha_beta
from mcts.negamax.alpha_beta import (
    LOSS,
    NO_LIMIT,
    ORDERS,
    WIN,
    Plan,
    Scratch,
    Tally,
    begin,
    leaf_value,
    with_table,
    without_table,
)
from mcts.runner import compiler
from mcts.settings import KINDS
from mcts.slices import Slices, finish

BUDGET = Whole(1, 10**12)
DEPTH = Whole(1, 10_000)
TITLES = ("As listed", "Best first", "Worst first", "Random")
ORDER = Choice.titled(dict(zip(ORDERS, TITLES, strict=True)))
GROWTH = 7  # a search that has not finished is expected to go on for this many times as long
SLICE = 0.02  # seconds


@dataclass(frozen=True)
class Answer:
    """`best_move` and `value` are None if the budget ran out first."""

    best_move: str | None
    value: float | None  # the score of the side to move, from 0 to 1
    exact: bool  # the value owes nothing to the evaluation function
    nodes: int  # positions entered, the root included
    leaves: int  # finished games and evaluations
    depth: int | None  # the limit that the answer was found under

    @property
    def finished(self) -> bool:
        return self.value is not None

    @property
    def proven(self) -> str | None:
        if self.value is None or not self.exact:
            return None
        return ("loss", "draw", "win")[round(2 * self.value)]


def negamax(
    state: State,
    *,
    nodes: int = 10_000_000,
    depth_limit: int | None = None,
    order: str = "given",
    prune: bool = True,
    shortcuts: bool = False,
    table: bool = False,
    seed: int = 0,
) -> Answer:
    """Search to the end of the game, or to `depth_limit` and ask the evaluation function.

    `shortcuts` takes an immediate win and skips moves that lose at once, as the solver's do.
    `table` remembers transpositions.
    """
    check_game(state)
    depth = None if depth_limit is None else DEPTH.read("depth_limit", depth_limit)
    shortcuts, table = Switch().read("shortcuts", shortcuts), Switch().read("table", table)
    plan = Plan(
        budget=BUDGET.read("nodes", nodes),
        depth_limit=depth or NO_LIMIT,
        order=ORDERS.index(ORDER.read("order", order)),
        prune=Switch().read("prune", prune),
        take_wins=shortcuts,
        skip_blunders=shortcuts,
    )
    if table and (depth or not is_hashable(state)):
        raise InputError("A table needs a search with no depth_limit, and states that hash.")
    if state.winner() != UNDECIDED:
        return Answer(None, (leaf_value(state) + 1) / 2, True, 1, 1, depth)
    tally = finish(carry_out(state, plan, table=table, seed=seed))
    if not tally.finished:
        return Answer(None, None, False, tally.nodes, tally.leaves, depth)
    value = max(tally.values)
    move = state.name(tally.moves[tally.values.index(value)])
    exact = not tally.guesses or abs(value) == WIN
    return Answer(move, (value + 1) / 2, exact, tally.nodes, tally.leaves, depth)


def deepen(state: State, *, nodes: int, **options: Any) -> Answer:
    """Iterative deepening: the answer of the deepest search that `nodes` in all can finish."""
    answer = Answer(None, None, False, 0, 0, 0)
    for deeper in deepening(state, nodes=nodes, **options):
        if not deeper.finished:
            answer = replace(answer, nodes=deeper.nodes, leaves=deeper.leaves)
        elif deeper.proven == "loss" and answer.best_move:  # that move holds out longest
            answer = replace(deeper, best_move=answer.best_move)
        else:
            answer = deeper
    return answer


def deepening(
    state: State, *, nodes: int, depth_limit: int = DEPTH.high, **options: Any
) -> Iterator[Answer]:
    """The answers at depths 1, 2, …, until one is exact or `nodes` in all are spent.

    Each counts the nodes and leaves of those before it too.
    """
    nodes, spent, leaves = BUDGET.read("nodes", nodes), 0, 0
    for depth in range(1, DEPTH.read("depth_limit", depth_limit) + 1):
        answer = negamax(state, nodes=nodes - spent, depth_limit=depth, **options)
        spent, leaves = spent + answer.nodes, leaves + answer.leaves
        yield replace(answer, nodes=spent, leaves=leaves)
        if answer.exact or spent == nodes:
            return


def kernel_for(state: State, *, table: bool = False) -> compiler.Kernel:
    function = with_table if table else without_table
    example = (state, Plan(1), scratch_for(0, compiled=True))
    return compiler.Kernel(function, *example, compiles=state.compiles)


def carry_out(state: State, plan: Plan, *, table: bool, seed: int = 0) -> Slices[Tally]:
    """Run the plan uncompiled, slice by slice, or afresh in one go once it is compiled."""
    kernel, scratch = kernel_for(state, table=table), scratch_for(seed)
    bounds = {state: (LOSS, WIN)} if table else None
    stack, tally = begin(state, plan, scratch)
    expected, step = 0.0, 1
    while (function := kernel.choose(expected)) is kernel.function:
        began, budget = perf_counter(), min(tally.nodes + step, plan.budget)
        tally = alpha_beta.alpha_beta(stack, tally, plan._replace(budget=budget), scratch, bounds)
        spent = perf_counter() - began
        kernel.count(function, spent)
        if tally.finished or budget == plan.budget:
            return tally
        expected = spent / step * min(plan.budget - budget, GROWTH * budget)
        step *= 2 if spent < SLICE else 1
        yield budget / plan.budget
    whole: Tally = function(state, plan, scratch_for(seed, compiled=True))
    return whole


def scratch_for(seed: int, compiled: bool = False) -> Scratch:
    arrays = (np.zeros(MOST_MOVES, kind) for kind in ("i4", "i4", "f8"))
    buffers: list[Any] = [array if compiled else array.data for array in arrays]
    KINDS["seed"].read("seed", seed)
    return Scratch(seeded(int(seed)), *buffers)


def is_hashable(value: object) -> bool:
    """Compiled code hashes tuples field by field, so a state that holds an array is not."""
    if isinstance(value, tuple):
        return all(map(is_hashable, value))
    try:
        hash(value)
    except TypeError:
        return False
    return True


def check_game(state: State) -> None:
    if not isinstance(state, State):
        raise InputError("Minimax needs a state, such as games.position('tic-tac-toe').")
    if state.has_one_player:
        raise InputError("Minimax cannot be used with one player: there is nobody to minimise.")
    if isinstance(state, MinimaxTree):
        raise InputError("Negamax knows wins, draws and losses: give a typed tree to minimax.")
    if not state.has_rollouts:
        raise InputError(
            "Minimax needs a game that ends, which a typed tree of counts is not: "
            "type bare numbers as its leaves, as in 'B 3 12 8'."
        )
    if state.has_chance:
        raise InputError("Minimax cannot be used with chance: nobody chooses an outcome.")
