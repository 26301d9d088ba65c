"""One search, run a batch at a time by whoever is waiting for it."""

from dataclasses import replace
from typing import NamedTuple

from explainer import limits
from explainer.link.search_spec import SearchSpec
from explainer.searches import Recall, runners_of, trace_of
from games.support.validation import InputError
from mcts.runner.limits import LimitReached
from mcts.trace.any_trace import AnyTrace

FIRST_LOOK = 0.02  # seconds that a new search gets at once, for a picture and to learn its pace
GROWTH = 1.25  # from one copy of the trace to the next, so that all copies cost little


class Progress(NamedTuple):
    trace: AnyTrace  # until the search is over, its first iterations
    over: bool = True
    share: float = 1  # of the budget that is spent
    behind: int = 0  # how many other searches it waits for
    stopped_by: InputError | None = None


class SearchInPieces:
    def __init__(self, spec: SearchSpec, recall: Recall) -> None:
        self.spec, self.runners = spec, runners_of(spec, limits.APP, recall)
        self.runner = next(self.runners)
        self.running = False
        first = (
            self.runner.so_far()
            if self.is_own
            else trace_of(replace(with_budget(spec, 0), reuse=(), reuse_iterations=()))
        )
        self.progress = Progress(first, over=False, share=0)

    @property
    def is_own(self) -> bool:
        """False while it repeats an earlier search of the game, whose tree it reuses."""
        return self.runner.state is self.spec.line.state

    @property
    def has_begun(self) -> bool:
        return self.runner.done > 0 or self.progress.over

    @property
    def seconds_left(self) -> float:
        is_new = self.runner.elapsed < FIRST_LOOK
        return 0 if is_new else self.runner.seconds_left

    def advance(self) -> None:
        try:
            self.progress = self.after_batch()
        except LimitReached as limit:
            trace = self.runner.stop() if self.is_own else self.progress.trace
            self.progress = Progress(trace, stopped_by=limit.with_traceback(None))
        except InputError as error:  # in the middle of an iteration, so only the last copy is sound
            self.progress = Progress(self.progress.trace, stopped_by=error.with_traceback(None))

    def after_batch(self) -> Progress:
        runner, trace = self.runner, self.progress.trace
        if not runner.finished:
            runner.advance()
        if not self.is_own:
            self.runner = next(self.runners) if runner.finished else runner
            return self.progress
        if runner.finished:
            return Progress(runner.finish())
        if runner.done >= GROWTH * trace.iterations:
            trace = runner.so_far()
        return Progress(trace, False, runner.share_done)


def with_budget(spec: SearchSpec, iterations: int) -> SearchSpec:
    return replace(spec, settings=replace(spec.settings, iterations=iterations, seconds=None))
