"""The tree as it stood earlier, rebuilt from the log."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from games.state import UNDECIDED
from games.support.dice import seeded
from mcts.runner import compiler
from mcts.runner.storage import Array, Storage, columns, from_columns
from mcts.runner.workspace import ITERATIONS, RAVE, Rules, Search
from mcts.tree import NEVER, NO_NODE, ROOT, Log, Tree
from mcts.variants.rave import update_amaf

if TYPE_CHECKING:
    from mcts.trace.trace import Trace

COUNTS = ("visits", "reward", "amaf_visits", "amaf_reward")
QUICK_PLIES = 200_000  # more than this are replayed by compiled code


def rewards_of(rules: Rules, movers: Array, results: Array) -> Array:
    return np.where(movers, rules.reward_for(1, results), rules.reward_for(0, results))  # type: ignore[arg-type]


def tree_after(trace: Trace, grown: int, counted: int) -> Tree:
    """The tree with the nodes of `grown` iterations and the results of `counted`."""
    if grown == counted == trace.iterations:
        return trace.nodes
    arrays, start, rules = columns(trace.nodes), columns(trace.start), trace.rules(1)
    for name in COUNTS:
        arrays[name] = np.zeros_like(arrays[name])
        arrays[name][: len(start[name])] = start[name]
    arrays["born"] = np.where(arrays["born"] <= grown, arrays["born"], NEVER)
    if rules.solver:
        arrays["proof"] = np.where(arrays["proven_at"] <= counted, arrays["proof"], UNDECIDED)

    nodes, results = np.asarray(trace.log.child)[:counted], np.asarray(trace.log.result)[:counted]
    while len(nodes):  # all iterations climb together, a level at a time
        np.add.at(arrays["visits"], nodes, np.int32(1))
        np.add.at(arrays["reward"], nodes, rewards_of(rules, arrays["mover"][nodes], results))
        below_root = nodes != ROOT
        nodes, results = arrays["parent"][nodes[below_root]], results[below_root]
    if rules.selection == RAVE and counted:
        add_amaf(trace, arrays, counted)
    return from_columns(Tree, arrays)


def add_amaf(trace: Trace, arrays: dict[str, Array], counted: int) -> None:
    rules, long = trace.rules(1), trace.log.rollout_end[counted - 1] > QUICK_PLIES
    tree, log = from_columns(Tree, arrays, long), from_columns(Log, columns(trace.log), long)
    search = Storage(rules, None, None).search(rules, seeded(0), long)._replace(tree=tree, log=log)
    (compiler.compiled(replay_amaf, search, counted) if long else replay_amaf)(search, counted)


def replay_amaf(search: Search, counted: int) -> None:
    log, start = search.log, 0
    for row in range(counted):
        search.used[ITERATIONS], length = row, log.rollout_end[row] - start
        for i in range(length):
            search.plies[i] = log.plies[start + i]
        update_amaf(search, log.child[row], length, log.result[row])
        start += length


def root_choices(trace: Trace) -> Array:
    """For each iteration, the index of the root move that it went through."""
    parent, nodes = np.asarray(trace.nodes.parent), np.array(trace.log.child)
    while (deep := np.flatnonzero(parent[nodes] > ROOT)).size:
        nodes[deep] = parent[nodes[deep]]
    return np.where(nodes == ROOT, NO_NODE, nodes - trace.nodes.first_child[ROOT])


def root_history(trace: Trace, counted: Array) -> tuple[Array, Array]:
    """N and Q of each root move (columns) after each of the ascending `counted` (rows)."""
    children, rules = trace.nodes.children(ROOT), trace.rules(1)
    choices = root_choices(trace)
    rows = np.searchsorted(counted, np.arange(1, trace.iterations + 1))
    rewards = rewards_of(rules, np.array(trace.state.player), np.asarray(trace.log.result))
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
