"""The rule, which works on whole tables, against the manual's words for one moment."""

import math
import random

import numpy as np
import pytest

from games.state import DRAW, FIRST, SECOND, UNDECIDED
from mcts import Settings
from mcts.final_move import final_moves, tie_order


def by_the_manual(moves, settings):
    """Each move is (visits, reward, proof), and the first player chooses."""
    ranks = tie_order(settings, len(moves))

    def mean(i):
        return moves[i][1] / moves[i][0] if moves[i][0] else -math.inf

    def merit(i):
        pair = (mean(i), moves[i][0]) if settings.final == "mean" else (moves[i][0], mean(i))
        return *pair, ranks[i]

    def best(proof):
        return max((i for i, m in enumerate(moves) if m[2] == proof), key=merit, default=None)

    win, unproven, draw, loss = map(best, (FIRST, UNDECIDED, DRAW, SECOND))
    even = 0 if settings.rewards == "signed" else 0.5
    if None not in (unproven, draw) and mean(unproven) <= even:
        unproven = None
    return next(i for i in (win, unproven, draw, loss) if i is not None)


@pytest.mark.parametrize("rewards", ["unit", "signed"])
@pytest.mark.parametrize("final", ["visits", "mean"])
def test_random_roots(final, rewards):
    dice, settings = random.Random(0), Settings(final=final, rewards=rewards, seed=3)
    proofs = [FIRST, *3 * [SECOND, DRAW], *5 * [UNDECIDED]]

    def move():
        visits = dice.randrange(4)
        return visits, dice.randint(0, 2 * visits) / 2, dice.choice(proofs)

    moments = [[move() for _ in range(4)] for _ in range(2000)]
    visits, reward, proof = np.array(moments).T
    root = {"visits": visits, "reward": reward, "proof": proof, "mover": FIRST, "prior": []}
    assert final_moves(root, settings).tolist() == [by_the_manual(m, settings) for m in moments]
