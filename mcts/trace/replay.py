"""The tree as it stood earlier, rebuilt from the log."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

import numpy as np

from games.state import UNDECIDED, State
from games.support.dice import seeded
from mcts.runner import compiler
from mcts.runner.storage import Array, Storage, columns, from_columns
from mcts.settings import Settings
from mcts.tree import NEVER, NO_NODE, ROOT, Log, Tree
from mcts.variants.rave import update_amaf
from mcts.workspace import ITERATIONS, ROLLOUT, NumericSettings, Search

COUNTS = ("visits", "reward", "amaf_visits", "amaf_reward", "squares")
PLY_SECONDS = 1e-5  # to replay one ply's AMAF credit uncompiled, roughly


class Recorded(Protocol):
    """What a replay needs of a trace."""

    @property
    def state(self) -> State: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def nodes(self) -> Tree: ...
    @property
    def log(self) -> Log: ...
    @property
    def start(self) -> Tree: ...
    @property
    def iterations(self) -> int: ...
    def numeric_settings(self, iteration: int) -> NumericSettings: ...


def rewards_of(numeric: NumericSettings, movers: Array, results: Array) -> Array:
    return np.where(movers, numeric.reward_for(1, results), numeric.reward_for(0, results))  # type: ignore[arg-type]


class Credits(NamedTuple):
    """What some iterations added to Q, on one level of the tree."""

    rows: Array  # of the log, ascending
    nodes: Array
    amounts: Array


def credits(trace: Recorded, rows: Array) -> Iterator[Credits]:
    """Backpropagation for many iterations at once, from the deepest level up to the root.

    A node gets its credits in the search's own order, so even sums of returns agree to the bit.
    """
    tree, numeric = columns(trace.nodes), trace.numeric_settings(1)
    nodes, results = np.asarray(trace.log.child)[rows], np.asarray(trace.log.result)[rows]
    depths = depths_of(tree["parent"], nodes)
    for depth in range(depths.max(initial=-1), -1, -1):
        here = np.flatnonzero(depths >= depth)
        level = nodes[here]
        if numeric.one_player:  # as in mcts.variants.returns.return_from
            discounts = np.where(tree["is_chance"][level] | (depth == 0), 1.0, numeric.discount)
            results[here] = tree["step_reward"][level] + discounts * results[here]
        yield Credits(rows[here], level, rewards_of(numeric, tree["mover"][level], results[here]))
        nodes[here] = tree["parent"][level]


def depths_of(parent: Array, nodes: Array) -> Array:
    depths, climbing = np.zeros(len(nodes), int), np.arange(len(nodes))
    while (below_root := nodes != ROOT).any():
        climbing, nodes = climbing[below_root], parent[nodes[below_root]]
        depths[climbing] += 1
    return depths


def root_move_rewards(trace: Recorded) -> Array:
    """What each iteration added to Q of the root move that it went through."""
    numeric, results = trace.numeric_settings(1), np.array(trace.log.result)
    if not numeric.one_player:
        return rewards_of(numeric, np.array(trace.state.player), results)
    for level in credits(trace, np.arange(trace.iterations)):  # the root gets the same return
        results[level.rows] = level.amounts
    return results


def tree_after(trace: Recorded, grown: int, counted: int) -> Tree:
    """The tree with the nodes of `grown` iterations and the results of `counted`."""
    if grown == counted == trace.iterations:
        return trace.nodes
    arrays, start, numeric = columns(trace.nodes), columns(trace.start), trace.numeric_settings(1)
    for name in COUNTS:
        arrays[name] = np.zeros_like(arrays[name])
        arrays[name][: len(start[name])] = start[name]
    arrays["born"] = np.where(arrays["born"] <= grown, arrays["born"], NEVER)
    if numeric.solver:
        arrays["proof"] = np.where(arrays["proven_at"] <= counted, arrays["proof"], UNDECIDED)

    for level in credits(trace, np.arange(counted)):
        np.add.at(arrays["visits"], level.nodes, np.int32(1))
        np.add.at(arrays["reward"], level.nodes, level.amounts)
        if len(arrays["squares"]):
            np.add.at(arrays["squares"], level.nodes, level.amounts * level.amounts)
    if len(arrays["amaf_visits"]) and counted:
        add_amaf(trace, arrays, counted)
    return from_columns(Tree, arrays)


def add_amaf(trace: Recorded, arrays: dict[str, Array], counted: int) -> None:
    def search(compiled: bool) -> Search:
        tree = from_columns(Tree, arrays, compiled)
        log = from_columns(Log, columns(trace.log), compiled)
        return storage.search(settings, seeded(0), compiled)._replace(tree=tree, log=log)

    storage, settings = Storage(trace.state, trace.settings, None, None), trace.numeric_settings(1)
    kernel = compiler.Kernel(replay_amaf, search(True), counted)
    seconds = PLY_SECONDS * trace.log.rollout_end[counted - 1]
    replay = kernel.compile() if seconds > compiler.WORTH_WAITING else kernel.choose(seconds)
    replay(search(replay is not replay_amaf), counted)


def replay_amaf(search: Search, counted: int) -> None:
    log, start = search.log, 0
    for row in range(counted):
        length = log.rollout_end[row] - start
        search.used[ITERATIONS], search.used[ROLLOUT] = row, length
        for i in range(length):
            search.scratch.rollout[i] = log.plies[start + i]
        update_amaf(search, log.child[row], log.result[row])
        start += length


def root_choices(trace: Recorded) -> Array:
    """For each iteration, the index of the root move that it went through."""
    parent, nodes = np.asarray(trace.nodes.parent), np.array(trace.log.child)
    while (deep := np.flatnonzero(parent[nodes] > ROOT)).size:
        nodes[deep] = parent[nodes[deep]]
    return np.where(nodes == ROOT, NO_NODE, nodes - trace.nodes.first_child[ROOT])


def root_history(trace: Recorded, counted: Array) -> tuple[Array, Array]:
    """N and Q of each root move (columns) after each of the ascending `counted` (rows)."""
    children = trace.nodes.children(ROOT)
    choices, rewards = root_choices(trace), root_move_rewards(trace)
    rows = np.searchsorted(counted, np.arange(1, trace.iterations + 1))
    wanted = choices != NO_NODE

    def totals(amounts: Array, start: Array) -> Array:
        table = np.zeros((len(counted) + 1, len(children)), start.dtype)
        np.add.at(table, (rows[wanted], choices[wanted]), amounts[wanted])
        total: Array = table[:-1].cumsum(axis=0) + start[children.start : children.stop]
        return total

    ones = np.ones(trace.iterations, np.int32)
    return totals(ones, np.asarray(trace.start.visits)), totals(
        rewards, np.asarray(trace.start.reward)
    )
