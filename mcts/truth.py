"""Ground truth: what each move is really worth, and when a search came to know it."""

from collections.abc import Mapping

import numpy as np

from games.state import DRAW, UNDECIDED, State
from games.support.validation import Real
from mcts.final_move import tie_order
from mcts.negamax import BUDGET, carry_out, is_hashable
from mcts.negamax.alpha_beta import BEST, Plan
from mcts.runner.limits import PYTHON
from mcts.runner.storage import Array, columns
from mcts.trace.replay import root_history
from mcts.trace.trace import Trace
from mcts.tree import ROOT

NODES, SECONDS = 10_000_000, 1.0  # the usual budget: whichever runs out first
VERDICTS = ("loss", "draw", "win")
CELLS = 1_000_000  # iterations times moves that are looked at in one go


def true_values(
    state: State, nodes: int = NODES, seconds: float | None = SECONDS, *, patient: bool = False
) -> dict[str, str] | None:
    """Each legal move's "win", "draw" or "loss" for the side to move; None if over budget.

    Unless `patient` it never waits for the compiler, so a later call may get further.
    """
    nodes = BUDGET.read("nodes", nodes)
    plan = Plan(nodes, order=BEST, take_wins=True, skip_blunders=True, every_move=True)
    limit = np.inf if seconds is None else Real(0, PYTHON.seconds).read("seconds", seconds)
    if state.winner() != UNDECIDED:
        return {}
    if not state.has_rollouts:  # a typed tree has no true values
        return None
    tally = carry_out(state, plan, table=is_hashable(state), patient=patient, seconds=limit)
    if not tally.finished:
        return None
    values = dict(zip(tally.moves, tally.values, strict=True))
    return {state.name(move): VERDICTS[round(values[move]) + 1] for move in state.moves()}


def best_moves(values: Mapping[str, str]) -> list[str]:
    best = max(values.values(), key=VERDICTS.index, default=None)
    return [move for move, value in values.items() if value == best]


def right_from(trace: Trace, values: Mapping[str, str]) -> int | None:
    """The iteration from which the recommended move stays a best one; None if it ends wrong."""
    tree, best, last = trace.nodes, best_moves(values), trace.iterations
    if not best:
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
    """`final_move.final_child` after each of the ascending `counted`, as an index of root moves."""
    settings, player = trace.settings, trace.state.player
    children = trace.nodes.children(ROOT)
    # A row for each move and a column for each moment
    root = {
        name: column[children.start : children.stop, None]
        for name, column in columns(trace.nodes).items()
    }
    visits, reward = (np.ascontiguousarray(table.T) for table in root_history(trace, counted))
    mean = np.where(visits, reward / np.maximum(visits, 1), -np.inf)
    by_mean = settings.final == "mean" or settings.selection == "flat"
    merits = [mean, visits] if by_mean else [visits, mean]
    merits += [root["prior"]] if settings.selection == "puct" else []
    merits += [np.array(tie_order(settings, len(children)))[:, None]]

    def best_of(allowed: Array) -> Array:
        for merit in merits:
            scores = np.where(allowed, merit, -np.inf)
            allowed = allowed & (scores == scores.max(axis=0))
        return np.asarray(allowed.argmax(axis=0))

    choice = best_of(np.ones(visits.shape, bool))
    if settings.solver:
        proof = np.where(root["proven_at"] <= counted, root["proof"], UNDECIDED)
        wins, draws, unproven = proof == player, proof == DRAW, proof == UNDECIDED
        hope = best_of(unproven)
        beats_draw = mean[hope, np.arange(len(counted))] > trace.rules(1).reward_for(0, 0.5)
        has_draw = draws.any(axis=0)
        choice = np.select(
            [wins.any(axis=0), unproven.any(axis=0) & (beats_draw | ~has_draw), has_draw],
            [best_of(wins), hope, best_of(draws)],
            choice,
        )
    return choice
