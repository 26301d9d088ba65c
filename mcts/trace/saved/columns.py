"""A trace as plain columns, and back. What follows from the columns is not kept, but rebuilt."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from games.custom.outline.states import MinimaxTree
from games.state import MOVE_CODES, UNDECIDED, State
from mcts.minimax import MinimaxSettings, MinimaxTrace, minimax
from mcts.minimax.depth_first import PROGRESS
from mcts.plugins.scores import COLUMNS as SCORE_TYPES
from mcts.runner.numeric_settings import numeric_settings
from mcts.runner.storage import (
    OPTIONAL_COLUMNS,
    STEP_COLUMNS,
    TYPES,
    Array,
    columns,
    from_columns,
    unused_columns,
)
from mcts.settings import Settings
from mcts.trace.any_trace import AnyTrace
from mcts.trace.saved import checks
from mcts.trace.saved.plug_ins import checked_scores, describe_plug_ins, with_saved_plug_ins
from mcts.trace.trace import Trace
from mcts.tree import NEVER, Log, Tree

COUNTS = {"visits": "<i4", "reward": "<f8", "amaf_visits": "<i4", "amaf_reward": "<f8"}
NODES = {"parent": "<i4", "move": "<i2", "mover": "i1", "born": "<i4", "proof": "i1"}
NODES |= {"proven_at": "<i4", "prior": "<f8", **COUNTS}
START = {f"start_{name}": kind for name, kind in COUNTS.items()}
LOG = {"leaf": "<i4", "child": "<i4", "result": "<f8", "estimate": "<f8", "rollout_end": "<i4"}
MINIMAX = {"value": "<f8", "alpha": "<f8", "beta": "<f8", "closed": "<i4", "guessed": "u1"}
SQUARES = {"squares": "<f8", "start_squares": "<f8"}
SCORES = {f"score_{name}": "<f8" if name == "terms" else "<i4" for name in SCORE_TYPES}
# This is the format: a change to it needs a new version. Columns that a search lacks are empty.
COLUMNS = NODES | START | LOG | {"plies": "<u2"} | MINIMAX | SQUARES | SCORES


class Recording(NamedTuple):
    labels: list[str]  # of the moves
    arrays: dict[str, Array]  # in which a move is the index of its label
    plug_ins: dict[str, Any]  # see plug_ins.py


def recording_of(trace: AnyTrace) -> Recording:
    arrays: dict[str, Array] = {name: np.zeros(0) for name in COLUMNS}
    arrays |= columns(trace.nodes) | columns(trace.log) | trace.own_columns()
    moves = np.union1d(arrays["move"][1:], arrays["plies"] // 2)
    arrays["move"] = np.append(0, np.searchsorted(moves, arrays["move"][1:]))
    ply = np.arange(2 * MOVE_CODES)  # a table of them all spares three wide copies of the column
    table = (2 * np.searchsorted(moves, ply // 2) + ply % 2).astype("u2")
    arrays["plies"] = table[arrays["plies"]]
    labels = [trace.state.label(move) for move in moves.tolist()]
    return Recording(labels, arrays, describe_plug_ins(trace))


def checked_trace(
    recording: Recording, state: State, settings: Settings, has_network: bool
) -> Trace:
    """Raises an InputError unless a Monte Carlo search could have recorded this."""
    settings = with_saved_plug_ins(settings, recording.plug_ins)
    for first in (*(change.iteration for change in settings.changes), 1):  # each must be valid
        numeric = numeric_settings(settings.at(first), state, has_network)
    unused = unused_columns(state, settings, has_network)
    unused |= {*MINIMAX, *(f"start_{name}" for name in unused)}
    arrays = checked_columns(recording, state, unused, settings.iterations)
    tree, log = from_columns(Tree, arrays), from_columns(Log, arrays)
    trace = Trace(state, settings, tree, log, start_of(arrays), has_network)
    renumber(
        arrays, checks.check_moves(trace, recording.labels, settings.discount, blends=has_network)
    )
    wide = numeric.expand_all or numeric.solver or state.has_chance
    checks.check_growth(trace, given=len(trace.start.visits), wide=wide)
    checks.check_counts(trace)
    checks.check_proofs(trace)
    scores = checked_scores(trace, recording.plug_ins, arrays)
    return replace(trace, start=start_of(arrays), scores=scores)


def checked_minimax_trace(
    recording: Recording, state: State, settings: MinimaxSettings, leaves: int, seed: int
) -> MinimaxTrace:
    """Raises an InputError unless minimax could have recorded this."""
    if isinstance(state, MinimaxTree):  # so small that searching it again is the simplest check
        trace = minimax(state, settings, min(leaves, len(recording.arrays["leaf"])), seed)
        labels, arrays, _ = recording_of(trace)
        same = (np.array_equal(arrays[n], recording.arrays[n], equal_nan=True) for n in COLUMNS)
        checks.require(labels == recording.labels and all(same), "it is no search of its tree.")
        return trace
    arrays = checked_columns(
        recording, state, {*OPTIONAL_COLUMNS, *START, *SQUARES, "plies"}, leaves
    )
    trace = MinimaxTrace.of(state, settings, arrays, seed)
    renumber(arrays, checks.check_moves(trace, recording.labels))
    checks.check_growth(trace, deep=True)
    checks.check_windows(trace)
    return trace


def checked_columns(
    recording: Recording, state: State, unused: set[str], budget: int
) -> dict[str, Array]:
    """In the engine's own types, and with the columns that follow from the saved ones."""
    kinds = TYPES | PROGRESS | START | SQUARES | SCORES
    arrays = {name: column.astype(kinds[name]) for name, column in recording.arrays.items()}
    nodes, iterations = max(len(arrays["parent"]), 1), len(arrays["leaf"])
    lengths = dict.fromkeys(NODES | MINIMAX, nodes) | dict.fromkeys(LOG, iterations)
    lengths |= dict.fromkeys(START, min(max(len(arrays["start_visits"]), 1), nodes))
    lengths |= {"squares": nodes, "start_squares": lengths["start_visits"]}
    lengths["plies"] = int(arrays["rollout_end"][-1:].sum())
    lengths |= dict.fromkeys(unused & lengths.keys(), 0)
    checks.check_lengths(arrays, lengths, budget)
    checks.check_ranges(arrays, len(recording.labels), state)
    # `check_moves` fills these in.
    arrays |= {name: np.zeros(nodes * state.is_planning, TYPES[name]) for name in STEP_COLUMNS}
    return arrays | families(arrays["parent"], arrays["born"])


def renumber(arrays: dict[str, Array], codes: Array) -> None:
    """From the file's numbers for moves to ours: in place, so that the trace sees it."""
    arrays["move"][1:] = codes[arrays["move"][1:]]
    arrays["plies"][:] = 2 * codes[arrays["plies"] // 2] + arrays["plies"] % 2


def families(parent: Array, born: Array) -> dict[str, Array]:
    """Where each node's moves stand, and how many of them are untried."""
    size = len(parent)
    parents, firsts = np.unique(parent[1:], return_index=True)
    first_child = np.zeros(size)
    first_child[parents] = firsts + 1
    found = {
        "first_child": first_child,
        "child_count": np.bincount(parent[1:], minlength=size),
        "untried_count": np.bincount(parent[born == NEVER], minlength=size),
    }
    return {name: column.astype(TYPES[name]) for name, column in found.items()}


def start_of(arrays: dict[str, Array]) -> Tree:
    """The tree before the first iteration: its places are the first ones."""
    size = len(arrays["start_visits"])
    start = {name: arrays[name][:size].copy() for name in Tree._fields}
    start |= {name: arrays[f"start_{name}"] for name in (*COUNTS, "squares")}
    start["born"][start["born"] > 0] = NEVER
    later = np.flatnonzero(start["proven_at"])
    start["proof"][later], start["proven_at"][later] = UNDECIDED, 0
    return from_columns(Tree, start | families(start["parent"], start["born"]))
