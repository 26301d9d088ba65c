"""Ground truth: what each move is really worth, and when a search came to know it."""

from collections.abc import Mapping
from time import perf_counter

import numpy as np

from games.state import UNDECIDED, State
from games.support.validation import Real
from mcts.final_move import final_moves, root_moves
from mcts.negamax import BUDGET, carry_out, is_hashable
from mcts.negamax.alpha_beta import BEST, Plan
from mcts.runner.limits import PYTHON
from mcts.runner.storage import Array
from mcts.slices import Slices, finish
from mcts.trace.replay import root_history
from mcts.trace.trace import Trace
from mcts.tree import ROOT
from mcts.value_iteration import EQUAL

NODES = 10_000_000
VERDICTS = ("loss", "draw", "win")
CELLS = 1_000_000  # iterations times moves that are looked at in one go

Values = Mapping[str, str] | Mapping[str, float]  # verdicts, or value iteration's numbers


def true_values(
    state: State,
    nodes: int | None = None,
    seconds: float | None = None,
    *,
    wait_for_compiler: bool = False,
) -> dict[str, str] | None:
    """Each legal move's "win", "draw" or "loss" for the side to move; None if over budget.

    The budget of nodes is the game's own, or NODES with `wait_for_compiler`, which takes long.
    Only `seconds` makes the result depend on the machine.
    """
    if nodes is None:
        nodes = NODES if wait_for_compiler else state.truth_nodes
    nodes = BUDGET.read("nodes", nodes)
    if seconds is None:
        return finish(solve_game(state, nodes))
    deadline = perf_counter() + Real(0, PYTHON.seconds).read("seconds", seconds)
    budget = 1  # compiled code cannot read a clock, so it is tried afresh with twice the nodes
    while (values := finish(solve_game(state, budget))) is None:
        if budget == nodes or perf_counter() > deadline:
            break
        budget = min(2 * budget, nodes)
    return values


def solve_game(state: State, nodes: int) -> Slices[dict[str, str] | None]:
    if state.winner() != UNDECIDED:
        return {}
    if not state.has_rollouts or state.is_planning:  # their moves have no such verdicts
        return None
    plan = Plan(nodes, order=BEST, take_wins=True, skip_blunders=True, every_move=True)
    tally = yield from carry_out(state, plan, table=is_hashable(state))
    if not tally.finished:
        return None
    values = dict(zip(tally.moves, tally.values, strict=True))
    return {state.name(move): VERDICTS[round(values[move]) + 1] for move in state.moves()}


def best_moves(values: Values) -> list[str]:
    worth = {move: VERDICTS.index(v) if isinstance(v, str) else v for move, v in values.items()}
    best = max(worth.values(), default=0)
    return [move for move in worth if best - worth[move] <= EQUAL * max(1, abs(best))]


def right_from(trace: Trace, values: Values) -> int | None:
    """The iteration from which the recommended move stays a best one; None if it ends wrong."""
    tree, best, last = trace.nodes, best_moves(values), trace.iterations
    if not best or trace.state.is_chance():
        return None
    right = np.array([trace.state.name(tree.move[child]) in best for child in tree.children(ROOT)])
    first, stride = min(1, last), CELLS // len(right)
    for end in range(last, first - 1, -stride):
        counted = np.arange(max(end - stride + 1, first), end + 1)
        wrong = counted[~right[recommendations(trace, counted)]]
        if wrong.size:
            return None if wrong[-1] == last else int(wrong[-1]) + 1
    return first


def recommendations(trace: Trace, counted: Array) -> Array:
    """The final move after each of the ascending `counted`, as an index of the root's moves."""
    root = root_moves(trace.nodes)
    root["visits"], root["reward"] = (
        np.ascontiguousarray(t.T) for t in root_history(trace, counted)
    )
    if trace.settings.solver:
        root["proof"] = np.where(root["proven_at"] <= counted, root["proof"], UNDECIDED)
    return final_moves(root, trace.settings)
