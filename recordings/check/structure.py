"""The tree's shape: unreadable counts, shared nodes, cycles, and a move with two children."""

from collections import defaultdict

import numpy as np

from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.check.draft import Draft
from recordings.run import Move


def check_flaws(draft: Draft) -> None:
    for node, iteration, problem in draft.run.flaws:
        draft.mark([node], [iteration], f"This node {problem}.")
    if draft.run.flaws:
        node, iteration, problem = min(draft.run.flaws, key=lambda flaw: flaw.iteration)
        advice = "Look at how a new node's counts start, and at what backpropagation adds to them."
        message = f"{'The node ' * (node != ROOT)}{draft.name(node)} {problem}. {advice}"
        draft.find("bad-number", iteration, node, "backpropagation", message)


def check_repeats(draft: Draft) -> None:
    """A transposition table is right, and with one even a cycle can be: a position may recur."""
    run = draft.run
    children: dict[int, list[int]] = defaultdict(list)
    for node, parent in enumerate(run.parent.tolist() if run.repeats else []):
        children[parent].append(run.repeats.get(node, node))
    for node, first in run.repeats.items():
        parent, born = int(run.parent[node]), run.born[node]
        own, siblings = children[parent], children[int(run.parent[parent])]
        if first == parent != ROOT and own == siblings[: len(own)]:
            draft.mark([node], [born], "This node is its own child.")
            if "cycle" not in draft.findings:
                message = (
                    f"{draft.name(parent)} is its own child: it has the same list of children as "
                    "its parent. Give each node a list of its own. In Python, a default such as "
                    "children=[], or a list in the class's body, is shared by all nodes."
                )
                draft.find("cycle", born, node, "expansion", message)
        else:
            draft.mark([node], [born], "This node is reached in several ways, and drawn only once.")


def check_duplicates(draft: Draft, is_chance: Array, are_rivals: bool) -> None:
    """`are_rivals` says that selection chooses among all children, so that none is an outcome."""
    run = draft.run
    seen: dict[tuple[int, Move], int] = {}
    twins = {}
    # A shared node may carry the move from another of its parents.
    elsewhere = {n: first for n, first in run.repeats.items() if run.parent[n] != run.parent[first]}
    shared = {*elsewhere, *elsewhere.values()}
    for node, (parent, move) in enumerate(zip(run.parent.tolist(), run.moves, strict=True)):
        is_named = move is not None and node not in shared
        if is_named and (first := seen.setdefault((parent, move), node)) != node:
            twins[node] = first
    twins = {node: first for node, first in twins.items() if not is_chance[run.parent[node]]}
    if not twins:
        return
    kinds = np.bincount([parent for parent, _ in seen], minlength=len(run.parent))
    are_named = np.any(kinds[run.parent[list(twins)]] > 1)  # or the name read is not the move
    is_flat = run.depth.max() == 1 and (not run.iterations or len(twins) > run.iterations / 2)
    if not (draft.positions or is_flat or (are_named and are_rivals)):
        why = (
            "siblings have the same move, as its outcomes do under chance. If yours are different "
        )
        draft.cannot_check("Whether a child is added twice", f"{why}moves, pass move=.")
        return
    nodes, node = list(twins), min(twins)
    message = (
        f"{draft.name(run.parent[node])} has a second child for the move {draft.move(node)}, so "
        "that move's visits are split. Take a move out of the untried ones when you expand it, "
        "and expand a node only once for each move."
    )
    mark = "An earlier sibling has the same move."
    draft.find("duplicate-child", run.born[nodes], nodes, "expansion", message, mark)
