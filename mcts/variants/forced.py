"""Forced moves ask "what if?": every iteration must take one given move at the root."""

from games.state import NO_MOVE
from mcts.tree import NO_NODE, ROOT
from mcts.workspace import Search


def forced_child(search: Search, node: int) -> int:
    """The child, tried or untried, that the node must go on to; or NO_NODE."""
    if node != ROOT or search.settings.force == NO_MOVE:
        return NO_NODE
    return search.tree.child_by(ROOT, search.settings.force)
