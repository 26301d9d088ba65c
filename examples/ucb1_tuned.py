"""UCB1-Tuned (Auer, Cesa-Bianchi and Fischer, 2002): explore less where the rewards vary little.

Run it with: mcts-explainer --plugin examples/ucb1_tuned.py

It has no constant c, and it is meant for rewards from 0 to 1, whose variance is at most ¼.
"""

from math import log, sqrt

TITLE = "UCB1-Tuned"


def selection(child):
    doubt = log(child.parent.visits) / child.visits
    variance = min(1 / 4, child.variance + sqrt(2 * doubt))  # an upper bound on the true one
    return {"mean": child.mean, "bonus": sqrt(doubt * variance)}
