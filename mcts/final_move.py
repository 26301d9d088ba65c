"""The final move: the one that a search recommends when it is stopped."""

from collections.abc import Mapping

import numpy as np

from games.state import DRAW, UNDECIDED
from mcts.runner.storage import Array, columns
from mcts.settings import Settings
from mcts.tree import ROOT, Tree


def final_child(tree: Tree, settings: Settings) -> int:
    """The child of the root to play."""
    return tree.first_child[ROOT] + int(final_moves(root_moves(tree), settings)[0])


def root_moves(tree: Tree) -> dict[str, Array]:
    """The tree's columns for the root's moves, as tables with a row a move and one moment."""
    moves = tree.children(ROOT)
    return {name: column[moves.start : moves.stop, None] for name, column in columns(tree).items()}


def final_moves(root: Mapping[str, Array], settings: Settings) -> Array:
    """A proven win, else the most visits or the best mean. Proven losses come last.

    `root` has a row for each move and a column for each moment, so that a whole search's
    history is judged in one go. The result is the row to play at each moment.
    """
    visits, proof = root["visits"], root["proof"]
    mean = np.where(visits, root["reward"] / np.maximum(visits, 1), -np.inf)
    # Each criterion breaks the ties of the last.
    criteria = [mean, visits] if plays_best_mean(settings) else [visits, mean]
    criteria += [root["prior"]] if len(root["prior"]) else []
    criteria += [np.array(tie_order(settings, len(visits)))[:, None]]

    def best_of(allowed: Array) -> Array:
        for criterion in criteria:
            scores = np.where(allowed, criterion, -np.inf)
            allowed = allowed & (scores == scores.max(axis=0))
        return allowed

    wins, draws, unproven = proof == root["mover"], proof == DRAW, best_of(proof == UNDECIDED)
    # Visits to a proven draw stop, so it is compared by value.
    beats_draw = unproven & (mean > (0.0 if settings.rewards == "signed" else 0.5))
    candidates = np.ones(visits.shape, bool)
    for preferred in (unproven, draws, beats_draw, wins):  # the last that has a move counts
        candidates = np.where(preferred.any(axis=0), preferred, candidates)
    return np.asarray(best_of(candidates).argmax(axis=0))


def plays_best_mean(settings: Settings) -> bool:
    return settings.final == "mean" or settings.rule.plays_best_mean


def tie_order(settings: Settings, count: int) -> list[int]:
    """A rank for each root move. It has its own stream, so it is the same at every iteration."""
    if settings.ties == "first":
        return list(range(count, 0, -1))
    return [int(rank) for rank in np.random.default_rng([settings.seed, 1]).permutation(count)]
