"""Following a search whose positions are reached in several ways, and counted only once."""

import numpy as np

from mcts.runner.storage import Array
from mcts.tree import ROOT
from recordings.check.draft import Draft
from recordings.check.gains import NO_ROW, Gains, key, most_common


def has_twin(draft: Draft, node: int, among: Array) -> bool:
    """Whether another of these nodes may stand for the same position."""
    others = np.flatnonzero(among & (draft.run.parent != draft.run.parent[node]))[:2000]
    if draft.positions and (state := draft.positions.states[node]) is not None:
        return any(draft.positions.states[other] == state for other in others)
    return len(others) > 0


def inherits_visits(draft: Draft, gains: Gains, row: int) -> bool:
    """Whether the first surplus of visits is what another node for the position has gathered."""
    run, iteration = draft.run, gains.iteration[row]
    visits = run.counts_after(iteration - 1)[0] - gains.start_visits
    # A mistake in counting shows at once, or leaves a gap in the path.
    is_late = visits[run.parent == ROOT].sum() > gains.rollouts and gains.above[row] != NO_ROW
    return bool(
        gains.forks[iteration] or (is_late and has_twin(draft, gains.node[row], visits > 0))
    )


def certain_paths(gains: Gains) -> Gains:
    """Where separate nodes share their counts: each path, as far down as it is certain.

    A node also gains what its twins did. But if it alone changed among the children of a node on
    the path, and by one visit, then it was chosen, and its siblings' counts are up to date.
    """
    run, families = gains.run, key(gains.run, gains.iteration, gains.parent)
    _, family, changed = np.unique(families, return_inverse=True, return_counts=True)
    usual = most_common(gains.visits[gains.parent == ROOT], 1)
    is_certain = (gains.node == ROOT) | ((changed[family] == 1) & (gains.visits == usual))
    if np.any(gains.tried_at[1:] > run.born[1:]):  # so a new child's visit may be its twin's
        is_certain &= run.born[gains.node] < gains.iteration
    for row, above in enumerate(gains.above.tolist()):
        is_certain[row] &= gains.parent[row] <= ROOT if above == NO_ROW else is_certain[above]
    return gains.only(is_certain)


def single_paths(draft: Draft, gains: Gains) -> Gains:
    """Where nodes have several parents: the iterations before the first whose path is unclear."""
    run = draft.run
    first = int(run.born[list(run.repeats)].min())
    tips = gains.by_iteration(~np.isin(np.arange(len(gains.node)), gains.above))
    gaps = gains.by_iteration(gains.exceeds_parent & (gains.above == NO_ROW))
    is_lost = (tips > 1) | (gaps > 0) | (run.rank is None)
    end = first + int(np.append(is_lost[first:], True).argmax())
    if (end <= run.iterations or not run.iterations) and "cycle" not in draft.findings:
        why = "some nodes have several parents or lie on a cycle, and the paths cannot be told."
        since = f" from iteration {end:,} on" * (end > 1)
        draft.cannot_check(f"The counts and choices{since}", why)
    return gains.only(gains.iteration < end)
