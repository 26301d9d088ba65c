"""What a recording must satisfy before the player and the charts may trust it."""

import math
from collections import defaultdict

import numpy as np

from games.state import DRAW, LONGEST_ROLLOUT, MOST_MOVES, UNDECIDED, State, result_of
from games.support.clock import thread_time
from games.support.validation import InputError, Whole
from mcts.expansion import note_step
from mcts.minimax import MinimaxTrace
from mcts.runner import limits
from mcts.runner.storage import Array, columns
from mcts.trace.any_trace import AnyTrace
from mcts.trace.replay import credits
from mcts.trace.saved.legality import MoveChecker
from mcts.trace.trace import Trace
from mcts.tree import NEVER, NO_NODE, ROOT, root_mover
from mcts.variants.solver import proof_from_children

MOST_VISITS = 2**31 - 1
LARGEST_SUM = 1e30  # of returns
SECONDS = 2 * limits.APP.seconds  # checking a move can take longer than choosing it did


def require(condition: object, problem: str) -> None:
    if not np.all(condition):  # type: ignore[call-overload]
        raise InputError(problem)


def check_lengths(arrays: dict[str, Array], expected: dict[str, int], budget: int) -> None:
    most = min(budget, limits.APP.iterations)
    Whole(0, most).read("the number of iterations", len(arrays["leaf"]))
    Whole(1, limits.APP.nodes).read("the number of nodes", len(arrays["parent"]))
    Whole(0, limits.APP.plies).read("the number of rollout moves", len(arrays["plies"]))
    for name, length in expected.items():
        require(len(arrays[name]) == length, f"its column {name} has the wrong length.")


def check_ranges(arrays: dict[str, Array], labels: int, state: State) -> None:
    """After this, every index is in range and every climb ends at the root."""
    parent, born, iterations = arrays["parent"], arrays["born"], len(arrays["leaf"])
    values: dict[str, Array] = arrays | {
        "parent": parent[1:],
        "move": arrays["move"][1:],
        "born": born[born != NEVER],
        "closed": arrays["closed"][arrays["closed"] != NEVER],
        "value": arrays["value"][arrays["closed"] != NEVER],
        "rollout_end": np.diff(arrays["rollout_end"].astype(np.int64), prepend=0),
    }
    bounds: dict[str, tuple[float, float | Array]] = {
        **dict.fromkeys(("born", "proven_at", "closed"), (0, iterations)),
        **dict.fromkeys(("leaf", "child"), (0, len(parent) - 1)),
        **dict.fromkeys(("mover", "prior", "result", "estimate", "value"), (0, 1)),
        **{name: (0, MOST_VISITS - iterations) for name in arrays if name.endswith("visits")},
        **{name: (-MOST_VISITS, MOST_VISITS) for name in arrays if name.endswith("reward")},
        "parent": (0, np.arange(len(parent) - 1)),
        "move": (0, labels - 1),
        "plies": (0, 2 * labels - 1),
        "proof": (UNDECIDED, DRAW),
        "rollout_end": (0, LONGEST_ROLLOUT),
        **dict.fromkeys(("squares", "start_squares"), (0, LARGEST_SUM**2)),
    }
    if state.has_one_player:
        bounds |= dict.fromkeys(("result", "reward", "start_reward"), (-LARGEST_SUM, LARGEST_SUM))
    for name, (low, high) in bounds.items():
        inside = (low <= values[name]) & (values[name] <= high)
        require(inside, f"its column {name} has a number out of range.")
    require(parent[ROOT] == NO_NODE and born[ROOT] == 0, "its first node must be the root.")
    together = len(np.unique(parent)) == 1 + np.count_nonzero(np.diff(parent))
    few = np.bincount(parent[1:], minlength=1).max() <= MOST_MOVES
    require(together and few, "a node's moves must stand side by side.")
    above = born[parent[1:]]
    require((above <= born[1:]) & (above != NEVER), "a node is older than its parent.")


def check_moves(
    trace: AnyTrace, labels: list[str], discount: float = 1, *, blends: bool = False
) -> Array:
    """Play through the tree and every rollout. Return our number for each label.

    On the way it fills in the tree's step rewards and probabilities, which are not saved.
    A search that `blends` results with a network's values does not record the game's own.
    """
    tree, log, began = trace.nodes, trace.log, thread_time()
    moves, movers, plies = np.asarray(tree.move), np.asarray(tree.mover), np.asarray(log.plies)
    checker, rows = MoveChecker(trace.state, labels, len(plies), discount), defaultdict(list)
    for row in range(trace.iterations):
        rows[log.child[row]].append(row)
    over = trace.state.winner() != UNDECIDED
    require(tree.mover[ROOT] == root_mover(trace.state), "the wrong side moves at its root.")
    require(
        not trace.iterations if over else tree.children(ROOT), "its root does not fit the game."
    )
    if trace.state.is_chance():
        tree.is_chance[ROOT] = True
    waiting = [(ROOT, trace.state)]
    while waiting:
        node, state = waiting.pop()
        if children := tree.children(node):
            own = slice(children.start, children.stop)
            legal = checker.are_all_moves(state, moves[own]) and (movers[own] == state.player).all()
            require(legal, f"the moves of node {node:,} are not the legal ones.")
            for child in children if state.is_planning else ():
                note_step(tree, child, state, int(checker.codes[tree.move[child]]))
            added = (child for child in children if tree.born[child] != NEVER)
            waiting += [(c, state.play(int(checker.codes[tree.move[c]]))) for c in added]
        for row in rows.pop(node, ()):
            rollout = plies[log.rollout_end[row - 1] if row else 0 : log.rollout_end[row]]
            winner, total = checker.end_of(state, rollout)
            result = total if state.has_one_player else result_of(winner)
            if winner != UNDECIDED and not blends and not math.isclose(log.result[row], result):
                raise InputError(f"the result of iteration {row + 1:,} is not that of its game.")
            check_time(began)
        check_time(began)
    return checker.codes


def check_time(began: float) -> None:
    if thread_time() - began > SECONDS:
        raise InputError(f"checking its moves takes longer than the limit of {SECONDS:g} seconds.")


def check_growth(
    trace: AnyTrace, *, given: int = 1, deep: bool = False, wide: bool = False
) -> None:
    """The log must grow this very tree from its first `given` places.

    An iteration adds one node, or a line of them if `deep`, or several siblings if `wide`.
    """
    tree, log = columns(trace.nodes), columns(trace.log)
    parent, born, leaf, child = tree["parent"], tree["born"], log["leaf"], log["child"]
    iteration = np.arange(1, trace.iterations + 1)
    depth = np.zeros(len(parent), int)
    for node in np.flatnonzero(born != NEVER)[1:].tolist():
        depth[node] = depth[parent[node]] + 1
    shallow = depth.max() <= LONGEST_ROLLOUT and depth[child].sum() <= limits.APP.plies
    require(shallow, "its tree is too deep to play.")

    problem = "its iterations do not grow its tree."
    require((born[leaf] < iteration) & (born[child] <= iteration), problem)
    is_new = born[child] == iteration
    require((child == leaf) | (parent[child] == leaf) | (deep & is_new), problem)
    new = np.flatnonzero((born > 0) & (born != NEVER))
    below_new = born[parent[new]] == born[new]
    require((parent[new] == leaf[born[new] - 1]) | (deep & below_new), problem)
    if not wide:
        added = np.bincount(born[new] - 1, minlength=trace.iterations)
        require((added == depth[child] - depth[leaf]) & (is_new | (child == leaf)), problem)
    require(born[given:] > 0, problem)


def check_windows(trace: MinimaxTrace) -> None:
    tree = columns(trace.nodes)
    windows = np.stack([trace.alpha, trace.beta])[:, tree["born"] != NEVER]
    require(~np.isnan(windows), "a node has no window.")
    in_order = (trace.closed == NEVER) | (trace.closed >= tree["born"])
    require(in_order, "a node closes before it opens.")
    require(tree["visits"][tree["parent"][1:]] >= tree["visits"][1:], "its counts do not add up.")


def check_counts(trace: Trace) -> None:
    tree, start = columns(trace.nodes), columns(trace.start)
    visits, reward = np.zeros((2, len(tree["parent"])))
    visits[: len(start["visits"])], reward[: len(start["reward"])] = (
        start["visits"],
        start["reward"],
    )
    for level in credits(trace, np.arange(trace.iterations)):
        np.add.at(visits, level.nodes, 1)
        np.add.at(reward, level.nodes, level.amounts)
    agree = (visits == tree["visits"]) & np.isclose(reward, tree["reward"])
    possible = trace.state.has_one_player | (np.abs(reward) <= visits + 1e-3)
    require(agree & possible, "its counts do not add up.")
    require(visits[tree["parent"][1:]] >= visits[1:], "its counts do not add up.")


def check_proofs(trace: Trace) -> None:
    tree, problem = trace.nodes, "its proofs do not follow from one another."
    proof = np.asarray(tree.proof)
    if not trace.numeric_settings(1).solver:
        require(proof[ROOT] == trace.state.winner() and (proof[1:] == UNDECIDED).all(), problem)
        return
    # The last iteration in which selection may come to each node
    closed = np.where(proof == UNDECIDED, NEVER, np.asarray(tree.proven_at))
    for node in np.flatnonzero(np.asarray(tree.child_count)).tolist():
        children = tree.children(node)
        own = slice(children.start, children.stop)
        if (proof[own] != UNDECIDED).any():
            require(proof[node] == proof_from_children(tree, node), problem)
        closed[own] = np.minimum(closed[own], closed[node])
    leaves = np.asarray(trace.log.leaf)
    for row in np.flatnonzero(closed[leaves] <= np.arange(trace.iterations)).tolist():
        leaf, forced = leaves[row], trace.numeric_settings(row + 1).force
        require(tree.parent[leaf] == ROOT and tree.move[leaf] == forced, problem)
