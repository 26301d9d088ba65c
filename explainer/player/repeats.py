"""How sure is it? The same search on other seeds, a few runs for each request."""

from time import monotonic
from typing import Any
from zlib import crc32

import numpy as np

from explainer.link import Link
from explainer.player.shown import Searches
from games.support.validation import InputError
from mcts.runner.storage import columns
from mcts.trace.any_trace import AnyTrace
from mcts.trace.trace import Trace
from mcts.tree import ROOT
from mcts.truth import recommendations

RUNS = 20  # on the seeds from 0, so that a whole class shares them
DIVISORS = (25, 5, 1)  # of the budget


def repeats(link: Link, done: int, searches: Searches, seconds: float) -> dict[str, Any]:
    """What player/js/replay/types.js calls Repeats, with the runs after the first `done`."""
    if not link.line.state.moves() or link.line.state.is_chance():
        raise InputError("No player has a move to choose here, so no search can be repeated.")
    budgets = sorted({max(round(link.settings.iterations / by), 1) for by in DIVISORS})
    searches.recall(searches.key_of(link))  # or the runs could push it out of a cache
    runs, deadline = [], monotonic() + seconds
    for seed in range(done, RUNS):
        other = link.changed(seed=seed)
        progress = searches.progress(other, max(deadline - monotonic(), 0))
        if progress.stopped_by:
            raise InputError(f"The run on seed {seed} did not finish. {progress.stopped_by}")
        if progress.over:
            moves, key = moves_after(progress.trace, budgets), searches.key_of(other)
            runs.append(
                {"seed": seed, "key": key, "moves": moves, "checksum": checksum(progress.trace)}
            )
        if not progress.over or monotonic() > deadline:
            break
    return {"total": RUNS, "budgets": budgets, "runs": runs}


def moves_after(trace: AnyTrace, budgets: list[int]) -> list[str | None]:
    """A search with a smaller budget is the start of this one."""
    if not isinstance(trace, Trace):  # minimax has no answer before its end
        move = trace.summary()["best_move"]
        return [move if trace.iterations <= budget else None for budget in budgets]
    children = trace.nodes.children(ROOT)
    chosen = recommendations(trace, np.minimum(budgets, trace.iterations))
    return [trace.state.name(trace.nodes.move[children[index]]) for index in chosen]


def checksum(trace: AnyTrace) -> int:
    """Equal for runs in which the seed has changed nothing."""
    parts = [columns(trace.nodes)["move"], *columns(trace.log).values()]
    return crc32(b"".join(part.tobytes() for part in parts))
