"""Which of a search's choices came from its script, and not from the dice."""

from games.state import NO_MOVE
from games.support.validation import words
from mcts.rollout import RANDOM
from mcts.trace.trace import Trace
from mcts.tree import ROOT


def script_end(trace: Trace) -> tuple[int, int]:
    """The iteration that took the script's last move, and how many its rollout took.

    Without a script that is iteration 0, and if moves are left over it lies past the end.
    """
    left = len(words(trace.settings.script))
    if not left:
        return 0, 0
    for iteration in range(1, trace.iterations + 1):
        left -= expansion_draws(trace, iteration)
        is_random = trace.numeric_settings(iteration).policy == RANDOM  # no other reads a script
        length = len(trace.rollout(iteration)) if is_random else 0
        if left <= length:
            return iteration, left
        left -= length
    return trace.iterations + 1, 0


def expansion_draws(trace: Trace, iteration: int) -> bool:
    """Whether expansion drew its child by lot. Mirrors `grow` in mcts/variants/hooks.py."""
    tree, settings = trace.nodes, trace.numeric_settings(iteration)
    leaf, child = trace.log.leaf[iteration - 1], trace.log.child[iteration - 1]
    if child == leaf or settings.first_untried or (leaf == ROOT and settings.force != NO_MOVE):
        return False
    if not settings.solver or tree.proven_at[child] != iteration:
        return True
    wins, loses = (tree.proof[child] == side for side in (tree.mover[child], 1 - tree.mover[child]))
    looks_ahead = settings.shortcuts or settings.expand_all
    return not ((wins and looks_ahead) or (loses and settings.shortcuts))
