"""Whether the visits add up: each iteration counts once in every node of its path."""

import numpy as np

from games.support.plurals import counted
from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.check.draft import Draft, number
from recordings.check.gains import NO_ROW, Gains, sum_of_children
from recordings.check.sharing import certain_paths, has_twin, inherits_visits
from recordings.run import Run

COUNTS, STOPS, PHASE = "counts", "backpropagation-stops", "backpropagation"
ONCE = "Add 1 to each node of the path, once an iteration."
TO_THE_ROOT = "Backpropagation must go from parent to parent, all the way up to the root."


def start_visits_of(run: Run) -> int:
    """In the tree at the start: 1 if nodes that no iteration has reached have a visit."""
    visits, reward = run.counts_after(0)
    is_child = (run.born == 0) & (run.depth > 0)
    is_new, below = is_child & (visits == 1), sum_of_children(run, visits)
    if not visits[is_child].all() or reward[is_new].any():
        return 0
    is_short = visits < below
    is_mended = is_short & (visits >= below - sum_of_children(run, visits > 0))
    return int(np.any(visits[is_mended] > 20) or is_mended.sum() > (0 if is_new.sum() > 1 else 2))


def check_first_tree(draft: Draft, start_visits: int) -> None:
    run = draft.run
    visits, reward = run.counts_after(0)
    below = sum_of_children(run, np.maximum(visits - start_visits, 0))
    is_short = np.maximum(visits - start_visits * (run.depth > 0), 0) < below
    is_short[ROOT] &= visits[ROOT] > 1  # or it is never counted
    is_short[[flaw.node for flaw in run.flaws]] = False  # their counts may be unknown
    if not len(nodes := np.flatnonzero(is_short)):
        return
    children = np.flatnonzero(np.isin(run.parent, nodes) & (visits > 1))
    alike = ((node, (visits == visits[node]) & (reward == reward[node])) for node in children[-20:])
    if any(has_twin(draft, *each) for each in alike):
        draft.shares_counts = True
        return
    node = nodes[0]
    message = (
        f"{draft.name(node)} has {counted(visits[node], 'visit')}, but its children have "
        f"{number(sum_of_children(run, visits)[node])} together, and each of those passed through "
        f"it. {TO_THE_ROOT}"
    )
    draft.find(COUNTS, 0, nodes, PHASE, message, "This node has fewer visits than its children.")


def own_tree(draft: Draft, gains: Gains) -> Gains:
    """The gains without those that a right search may have brought from elsewhere."""
    run = draft.run
    if len(rows := np.flatnonzero(gains.exceeds_parent)) and not draft.shares_counts:
        first = int(gains.iteration[rows[0]])
        lengths = gains.by_iteration(gains.visits > 0)[first:]
        tops = run.depth[gains.node[(gains.iteration >= first) & (gains.above == NO_ROW)]]
        if first > 10 and tops.min() > (0 if gains.counts_root else 1) and np.ptp(lengths) > 0:
            why = (
                "the search seems to go on from another root. Record each move's search by itself."
            )
            draft.cannot_check(f"Iteration {first:,} and later ones", why)
            return gains.only(gains.iteration < first)
        draft.shares_counts = inherits_visits(draft, gains, rows[0])
    if run.repeats or not draft.shares_counts:
        return gains
    why = (
        "nodes for the same position seem to share their counts, so each path is followed only as "
        "far as it is certain. If you keep no such table, visits are counted wrongly."
    )
    draft.cannot_check("The sums of visits", why)
    return certain_paths(gains)


def check_visits(draft: Draft, gains: Gains) -> None:
    """Each of these also causes what the later ones look for."""
    for check in (visits_uncounted, parents_miss_visits, parents_gain_more):
        if check(draft, gains):
            return


def visits_uncounted(draft: Draft, gains: Gains) -> bool:
    """They fall, or most nodes gain rewards and no visits."""
    is_old = (gains.run.born[gains.node] < gains.iteration) & (gains.node != ROOT)
    stuck = np.sum((gains.visits == 0) & is_old & (gains.visits_after <= 1))
    is_stuck = (gains.visits == 0) & (gains.node != ROOT) & (stuck >= max(3, is_old.sum() / 2))
    if not len(rows := np.flatnonzero((gains.visits < 0) | is_stuck)):
        return False
    after = gains.visits_after[rows[0]]
    message = (
        f"{draft.name(gains.node[rows[0]])} is updated, but its N goes from "
        f"{number(after - gains.visits[rows[0]])} to {number(after)}. {ONCE}"
    )
    return blame(draft, gains, rows, COUNTS, message, "This node's visits did not grow.")


def parents_miss_visits(draft: Draft, gains: Gains) -> bool:
    if not len(rows := np.flatnonzero(gains.exceeds_parent)):
        return False
    row, parents = rows[0], gains.parent[rows]
    above = gains.above[row]
    gained = 0 if above == NO_ROW else gains.visits[above]
    if gained:
        message = (
            f"{draft.name(parents[0])} gains {counted(gained, 'visit')}, while its children gain "
            f"{number(gained - gains.ended[above])}. So a visit is counted twice. {ONCE}"
        )
    else:
        message = (
            f"{draft.name(gains.node[row])} gains a visit, but its parent gains none. "
            f"{TO_THE_ROOT} Look at the loop's condition, and at each node's parent."
        )
    mark = "This node gained fewer visits than its children."
    kind = COUNTS if gained else STOPS
    return draft.find(kind, gains.iteration[rows], parents, PHASE, message, mark)


def parents_gain_more(draft: Draft, gains: Gains) -> bool:
    """One step() for several iterations does that too, but its paths soon part."""
    goes_on = (gains.ended > 0) & (gains.ended < gains.visits)
    rows = np.flatnonzero(goes_on)
    if gains.forks.any() or len(np.unique(gains.iteration[rows])) < 5:
        return False
    row = rows[0]
    message = (
        f"{draft.name(gains.node[row])} gains {counted(gains.visits[row], 'visit')}, while its "
        f"child on the path gains {number(gains.visits[row] - gains.ended[row])}. So a visit is "
        f"counted twice. {ONCE}"
    )
    return blame(draft, gains, rows, COUNTS, message, "This node counted one iteration twice.")


def check_new_nodes(draft: Draft, gains: Gains) -> None:
    """A rollout may start at the node that was expanded. Its new child is then the next to try."""
    run = draft.run
    new = np.flatnonzero((run.born > 0) & (run.born <= gains.iteration.max(initial=0)))
    own = gains.rows(run.born[new], new)
    if not len(new) or np.any(gains.visits[own[own != NO_ROW]]):
        return
    parents, first = np.unique(run.parent, return_index=True)
    eldest = first[np.searchsorted(parents, run.parent[new])]
    if np.sum((run.born[eldest] < run.born[new]) & (run.born[new] < gains.tried_at[eldest])) < 5:
        return
    message = (
        f"{draft.name(new[0])} is added but gets no visit, while the visits of its parent go on "
        "growing. Start backpropagation at the node that the rollout started from, which is the "
        "new one, and not at its parent."
    )
    draft.find(STOPS, run.born[new], new, PHASE, message, "Backpropagation left this new node out.")


def blame(draft: Draft, gains: Gains, rows: Array, kind: str, message: str, mark: str) -> bool:
    """The message is about the first of the rows."""
    return draft.find(kind, gains.iteration[rows], gains.node[rows], PHASE, message, mark)
