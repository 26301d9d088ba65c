"""Textbook minimax with alpha-beta, recorded so that the player can step through it.

MAX is the first player, and values are the first player's score. One iteration is the way
to one leaf and back. mcts.negamax is the fast baseline, which only counts.
"""

from collections.abc import Callable

from games.custom.outline.states import MinimaxTree
from games.state import State
from games.support.clock import thread_time
from games.support.validation import InputError, Whole
from mcts.minimax.depth_first import MinimaxSettings as MinimaxSettings
from mcts.minimax.trace import MinimaxTrace as MinimaxTrace
from mcts.minimax.typed_tree import TypedTrace
from mcts.negamax import check_game
from mcts.runner.limits import APP, BATCH_SECONDS, Limits


def minimax(
    state: State,
    settings: MinimaxSettings | None = None,
    leaves: int = 1000,
    seed: int = 0,
    *,
    limits: Limits = APP,
    watch: Callable[[int], None] = lambda _: None,
) -> MinimaxTrace:
    """Search depth first, and stop unfinished after `leaves` evaluations.

    `watch` is told their number after each, and may raise to stop the search.
    """
    return MinimaxRunner(state, settings or MinimaxSettings(), leaves, seed, limits).finish(watch)


class MinimaxRunner:
    """One search under way, which runs in batches as a Monte Carlo `Runner` does."""

    def __init__(
        self, state: State, settings: MinimaxSettings, leaves: int, seed: int, limits: Limits
    ) -> None:
        self.kind = kind_of_trace(state, settings)
        self.budget = Whole(0, limits.iterations).read("leaves", leaves)
        self.state, self.settings, self.seed, self.limits = state, settings, seed, limits
        self.done, self.elapsed, self.began = 0, 0.0, thread_time()
        self.search = self.kind.searcher(state, settings, seed, self.check_limits)

    @property
    def finished(self) -> bool:
        return not self.search.path or self.done >= self.budget

    @property
    def share_done(self) -> float:
        return self.done / self.budget

    @property
    def seconds_left(self) -> float:
        return (self.budget - self.done) * self.elapsed / max(self.done, 1)

    def advance(self, watch: Callable[[int], None] = lambda _: None) -> None:
        self.began = thread_time()
        while not self.finished and thread_time() - self.began < BATCH_SECONDS:
            self.search.next_leaf()
            self.done += 1
            watch(self.done)
        self.elapsed += thread_time() - self.began

    def check_limits(self, nodes: int) -> None:
        for count, limit, what in (
            (nodes, self.limits.nodes, "nodes and untried moves"),
            (self.elapsed + thread_time() - self.began, self.limits.seconds, "seconds"),
        ):
            if count > limit:
                raise InputError(
                    f"Minimax reached the limit of {limit:,} {what} after {self.done:,} "
                    "leaves. Choose fewer leaves or a depth limit."
                )

    def finish(self, watch: Callable[[int], None] = lambda _: None) -> MinimaxTrace:
        while not self.finished:
            self.advance(watch)
        return self.so_far()

    def stop(self) -> MinimaxTrace:
        return self.so_far()

    def so_far(self) -> MinimaxTrace:
        return self.kind.of(self.state, self.settings, self.search.columns(), self.seed)


def kind_of_trace(state: State, settings: MinimaxSettings) -> type[MinimaxTrace]:
    """Refuses what minimax cannot search."""
    if not isinstance(state, MinimaxTree):
        check_game(state)
        return MinimaxTrace
    if settings.depth_limit is not None:
        raise InputError(
            "A depth limit cannot be used on a typed minimax tree: it has no evaluation function."
        )
    return TypedTrace
