"""One player: every step has a reward, and what counts is their discounted sum, the return G."""

from mcts.tree import ROOT, Tree
from mcts.workspace import NumericSettings


def return_from(tree: Tree, settings: NumericSettings, node: int, later: float) -> float:
    """G = r + γ·G′. A step is discounted once, so not between an action and its outcome."""
    ends_step = node != ROOT and not tree.is_chance[node]
    return tree.step_reward[node] + (settings.discount if ends_step else 1.0) * later
