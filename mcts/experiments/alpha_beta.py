"""Why not alpha-beta? Three experiments, which do not all favour MCTS."""

from mcts.experiments import proofs, sizes, tactic
from mcts.experiments.lab import Lab

LAB = Lab(
    "alpha-beta",
    "Why not alpha-beta?",
    {"sizes": sizes.EXPERIMENT, "hex": proofs.EXPERIMENT, "chess": tactic.EXPERIMENT},
)
