"""Flat Monte Carlo: every root move gets equally many rollouts, and no tree grows below it."""

from mcts.variants.rule import Rule

FLAT_RULE = Rule("flat", "Flat Monte Carlo", root_only=True, plays_best_mean=True)


def flat(visits: int) -> tuple[float, float]:
    """The least visited move scores highest, so the moves take turns."""
    return 0.0, -float(visits)
