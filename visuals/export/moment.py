"""The tree at one step, for the figures and the table. It follows player/js/replay/scene.js."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mcts.minimax import MinimaxTrace
from mcts.runner.storage import Array, columns, from_columns
from mcts.trace.any_trace import AnyTrace
from mcts.tree import NEVER, Tree


class Step(NamedTuple):
    trace: AnyTrace  # with the tree as it stands
    path: Sequence[int] = ()  # from the root, as far as an unfinished iteration has come


def step_of(trace: AnyTrace, at: int, phase: str, beat: int, *, asked: bool = False) -> Step:
    """`beat` counts from 1. While it is `asked` about, its outcome is left out."""
    if at > trace.iterations:
        return Step(trace)
    path = list(trace.nodes.path_to(trace.log.child[at - 1]))
    descent = path.index(trace.log.leaf[at - 1])
    is_minimax = isinstance(trace, MinimaxTrace)
    if phase == "selection":
        depth = descent if is_minimax else max(min(beat, descent) - asked, 0)
        return Step(trace.after(at - 1, at - 1), path[: depth + 1])
    waiting = path[: len(path) - updated_nodes(trace, at, phase, beat, asked)]
    now = trace.after(at, at)
    if not waiting:
        return Step(now)
    reached = path[: descent + beat + 1] if phase == "expansion" else path
    now = without_updates(now, trace.after(at - 1, at - 1), waiting)
    return Step(without_nodes(now, path[len(reached) :]), reached)  # minimax adds one a beat


def updated_nodes(trace: AnyTrace, at: int, phase: str, beat: int, asked: bool) -> int:
    """How many nodes of the path, from its end up, have had the iteration's result."""
    path = trace.nodes.path_to(trace.log.child[at - 1])
    if not isinstance(trace, MinimaxTrace):
        return min(beat, len(path)) - asked if phase == "backpropagation" else 0
    if phase != "backpropagation":
        return int(phase == "simulation")
    beats = sum(trace.closed[node] == at for node in path[1:])
    return beat + 1 if beat < beats else len(path)


def without_nodes(trace: AnyTrace, nodes: list[int]) -> AnyTrace:
    born = np.array(trace.nodes.born)
    born[nodes] = NEVER
    return replace(trace, nodes=trace.nodes._replace(born=born.data))


def without_updates(now: AnyTrace, before: AnyTrace, nodes: list[int]) -> AnyTrace:
    """`now`, but with these nodes' counts as they were `before`."""

    def restored(new: Array, old: Array, rows: list[int], blank: float = 0) -> Array:
        column = new.copy()
        column[rows] = [old[row] if row < len(old) else blank for row in rows]
        return column

    new, old = columns(now.nodes), columns(before.nodes)
    for name in ("visits", "reward"):
        new[name] = restored(new[name], old[name], nodes)
    if isinstance(now, MinimaxTrace) and isinstance(before, MinimaxTrace):
        closed = restored(now.closed, before.closed, nodes, NEVER)
        value = restored(now.value, before.value, nodes, np.nan)
        return replace(now, nodes=from_columns(Tree, new), closed=closed, value=value)
    # A new node's own proof is known as soon as it is added.
    ancestors = [node for node in nodes if old["born"][node] != NEVER]
    new["proof"] = restored(new["proof"], old["proof"], ancestors)
    if len(new["amaf_visits"]):  # a node's update credits its children
        children = [child for node in nodes for child in now.nodes.children(node)]
        for name in ("amaf_visits", "amaf_reward"):
            new[name] = restored(new[name], old[name], children)
    return replace(now, nodes=from_columns(Tree, new))
