"""Whether the tree grows at all: wider, and deeper."""

import numpy as np

from games.state import UNDECIDED
from games.support.plurals import counted
from mcts.tree import ROOT
from recordings.check.draft import Draft
from recordings.check.gains import Gains
from recordings.check.selection.excuses import other_rule

ENOUGH = 50  # iterations: a right program may wait for some visits before it expands a node


def check_growth(draft: Draft, gains: Gains) -> None:
    run = draft.run
    if run.iterations and not draft.shares_counts and not run.header.is_events:
        for check in (adds_nothing, never_widens, never_deepens):
            if not draft.findings:
                check(draft, gains)


def adds_nothing(draft: Draft, gains: Gains) -> None:
    run, positions = draft.run, draft.positions
    is_over = positions is not None and positions.winner[ROOT] != UNDECIDED
    is_long = run.iterations >= ENOUGH or (run.iterations > 2 and bool(run.error))
    if len(run.parent) == 1 and is_long and gains.counts_root and not is_over:
        message = (
            f"After {counted(run.iterations, 'iteration')} the root still has no child. Put each "
            "new node among its parent's children."
        )
        draft.find("no-expansion", 1, ROOT, "expansion", message, "No child is ever added here.")


def never_widens(draft: Draft, gains: Gains) -> None:
    """The tree is one line, although the rules offer other moves all along it."""
    run, positions = draft.run, draft.positions
    is_line = run.depth.max() == len(run.parent) - 1 > 1
    if not positions or not is_line or run.iterations < ENOUGH or other_rule(run.header):
        return
    offers = [len(positions.legal.get(node, ())) for node in range(len(run.parent) - 1)]
    if offers[0] > 1 and sum(count > 1 for count in offers) > 1:
        message = (
            f"At the root, selection goes on to {draft.move(1)} with "
            f"{counted(offers[0] - 1, 'move')} still untried, and no node ever gets a second "
            "child. Stop selection at the first node that has an untried move."
        )
        draft.mark([ROOT], [run.born[2]], "Its other moves are never tried.")
        draft.find("selection-skips-untried", run.born[2], 1, "selection", message)


def never_deepens(draft: Draft, gains: Gains) -> None:
    """A solver stops above a node's children too, but always gets the same result there."""
    run = draft.run
    since = gains.complete_at[gains.node]
    is_complete = (since > 0) & (since < gains.iteration)
    rows = np.flatnonzero(gains.is_single & (gains.ended > 0) & is_complete)
    if len(rows) < max(ENOUGH, run.iterations / 2) or other_rule(run.header):
        return
    nodes = gains.node[rows]
    if gains.varies[nodes[0]] and np.all(run.depth[nodes] == run.depth.max() - 1):
        message = (
            f"Selection stops at {draft.name(nodes[0])}, whose children have all been tried, and "
            f"nothing is added. So the tree never grows below depth {run.depth.max()}. Go on down, "
            "in a loop, until a node has an untried move or ends the game."
        )
        mark = "Selection stops here too early."
        draft.find("selection-stops", gains.iteration[rows], nodes, "expansion", message, mark)
