"""Whether the move that was played is one that the search supports."""

import numpy as np

from mcts.tree import ROOT
from recordings.check.draft import Draft
from recordings.check.selection import Selection
from recordings.check.selection.excuses import other_rule


def check_final_move(draft: Draft, selection: Selection) -> None:
    """Any usual rule takes a move that no other beats in both its visits and its mean."""
    run, children = draft.run, np.flatnonzero(draft.run.parent == ROOT)
    played = [node for node in children if run.played is not None and run.moves[node] == run.played]
    if len(played) != 1 or not selection.is_sure or other_rule(run.header):
        why = (
            "the program may follow another rule."
            if played
            else "name it with recorder.played(move)."
        )
        draft.cannot_check("The final choice of a move", why)
        return
    visits, reward = (column[run.original] for column in run.counts_after(run.iterations))
    mean = reward / np.maximum(visits, 1) * np.where(selection.reading.prefers_low, -1, 1)
    node, best = int(played[0]), children[visits[children].argmax()]
    if visits[best] > visits[node] and mean[best] > mean[node]:
        message = (
            f"The program plays {draft.move(node)} (N = {visits[node]:,}), though "
            f"{draft.move(best)} has more visits ({visits[best]:,}) and a better mean. Play the "
            "most visited move: the exploration term is only for searching."
        )
        draft.find(
            "final-move", run.iterations, node, "selection", message, "This move was played."
        )
