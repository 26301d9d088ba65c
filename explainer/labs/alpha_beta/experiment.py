"""Why not alpha-beta? Three experiments, which do not all favour MCTS."""

from explainer.labs.alpha_beta import proofs, sizes, tactic
from explainer.labs.lab import Lab

LAB = Lab(
    "alpha-beta",
    "Why not alpha-beta?",
    {"sizes": sizes.EXPERIMENT, "hex": proofs.EXPERIMENT, "chess": tactic.EXPERIMENT},
)
