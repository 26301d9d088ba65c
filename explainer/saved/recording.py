"""A trace as plain columns, and back. What follows from the columns is not kept, but rebuilt."""

from dataclasses import replace

import numpy as np

from explainer.link import Link
from explainer.saved import checks
from games.state import UNDECIDED
from mcts.minimax import PROGRESS, MinimaxSettings, MinimaxTrace
from mcts.runner.numeric_settings import numeric_settings
from mcts.runner.storage import TYPES, Array, columns, from_columns, unused_columns
from mcts.trace.trace import Trace
from mcts.tree import NEVER, Log, Tree
from visuals.player.payload import AnyTrace

COUNTS = {"visits": "<i4", "reward": "<f8", "amaf_visits": "<i4", "amaf_reward": "<f8"}
NODES = {"parent": "<i4", "move": "<i2", "mover": "i1", "born": "<i4", "proof": "i1"}
NODES |= {"proven_at": "<i4", "prior": "<f8", **COUNTS}
START = {f"start_{name}": kind for name, kind in COUNTS.items()}
LOG = {"leaf": "<i4", "child": "<i4", "result": "<f8", "estimate": "<f8", "rollout_end": "<i4"}
MINIMAX = {"value": "<f8", "alpha": "<f8", "beta": "<f8", "closed": "<i4", "guessed": "u1"}
# This is the format: a change to it needs a new version. Columns that a search lacks are empty.
COLUMNS = NODES | START | LOG | {"plies": "<u2"} | MINIMAX


def recording_of(trace: AnyTrace) -> tuple[list[str], dict[str, Array]]:
    """The moves' labels, and columns in which a move is the index of its label."""
    arrays = {name: np.zeros(0) for name in COLUMNS} | columns(trace.nodes) | columns(trace.log)
    if isinstance(trace, Trace):
        arrays |= {f"start_{name}": column for name, column in columns(trace.start).items()}
    else:
        arrays |= {name: getattr(trace, name) for name in MINIMAX}
    moves = np.union1d(arrays["move"][1:], arrays["plies"] // 2)
    arrays["move"] = np.append(0, np.searchsorted(moves, arrays["move"][1:]))
    arrays["plies"] = 2 * np.searchsorted(moves, arrays["plies"] // 2) + arrays["plies"] % 2
    return [trace.state.label(move) for move in moves.tolist()], arrays


def trace_from(link: Link, labels: list[str], saved: dict[str, Array]) -> AnyTrace:
    """Raises an InputError unless a search could have recorded this."""
    kinds = TYPES | PROGRESS | START
    arrays = {name: column.astype(kinds[name]) for name, column in saved.items()}
    checks.check_lengths(link, arrays, expected_lengths(link, arrays))
    checks.check_ranges(arrays, len(labels))
    arrays |= families(arrays["parent"], arrays["born"])
    tree, log, state = from_columns(Tree, arrays), from_columns(Log, arrays), link.line.state
    trace: AnyTrace
    if link.algorithm == "mcts":
        trace = Trace(state, link.settings, tree, log, start_of(arrays), link.network != "none")
    else:
        prune = link.algorithm == "alpha-beta"
        settings = MinimaxSettings(prune, link.depth_limit or None, link.order)
        trace = MinimaxTrace(state, settings, tree, log, *(arrays[name] for name in MINIMAX))
    codes = checks.check_moves(trace, labels)
    arrays["move"][1:] = codes[arrays["move"][1:]]  # in place, so the trace sees it
    arrays["plies"][:] = 2 * codes[arrays["plies"] // 2] + arrays["plies"] % 2
    checks.check_history(trace)
    return replace(trace, start=start_of(arrays)) if isinstance(trace, Trace) else trace


def expected_lengths(link: Link, arrays: dict[str, Array]) -> dict[str, int]:
    nodes, iterations = max(len(arrays["parent"]), 1), len(arrays["leaf"])
    lengths = dict.fromkeys(NODES | MINIMAX, nodes) | dict.fromkeys(LOG, iterations)
    lengths |= dict.fromkeys(START, min(max(len(arrays["start_visits"]), 1), nodes))
    lengths["plies"] = int(arrays["rollout_end"][-1:].sum())
    if link.algorithm == "mcts":
        has_network, settings = link.network != "none", link.settings
        for first in (*(change.iteration for change in settings.changes), 1):  # each must be valid
            numeric_settings(settings.at(first), link.line.state, has_network)
        unused = unused_columns(settings, has_network)
        unused |= {*MINIMAX, *(f"start_{name}" for name in unused)}
    else:
        unused = {*unused_columns(None, False), *START, "plies"}
    return {name: 0 if name in unused else length for name, length in lengths.items()}


def families(parent: Array, born: Array) -> dict[str, Array]:
    """Where each node's moves stand, and how many of them are untried."""
    size = len(parent)
    parents, firsts = np.unique(parent[1:], return_index=True)
    first_child = np.zeros(size)
    first_child[parents] = firsts + 1
    found = {
        "first_child": first_child,
        "child_count": np.bincount(parent[1:], minlength=size),
        "untried": np.bincount(parent[born == NEVER], minlength=size),
    }
    return {name: column.astype(TYPES[name]) for name, column in found.items()}


def start_of(arrays: dict[str, Array]) -> Tree:
    """The tree before the first iteration: its places are the first ones."""
    size = len(arrays["start_visits"])
    start = {name: arrays[name][:size].copy() for name in Tree._fields}
    start |= {name: arrays[f"start_{name}"] for name in COUNTS}
    start["born"][start["born"] > 0] = NEVER
    later = np.flatnonzero(start["proven_at"])
    start["proof"][later], start["proven_at"][later] = UNDECIDED, 0
    return from_columns(Tree, start | families(start["parent"], start["born"]))
