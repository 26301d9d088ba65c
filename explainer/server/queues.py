"""The server's queues of long work, and their limits."""

import math
import os
from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from explainer.server.jobs import Progress, Queue
from explainer.server.worker import Budget, report
from games.support.validation import InputError
from visuals.export.progress import Report

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

LABS = Queue(  # and the training
    "experiment",
    Budget(megabytes=4000, silent_seconds=300, advice="Choose a smaller budget."),
    workers=CORES,
    most_jobs=32,
    spare_workers=2,
    kept_jobs=32,
    warm_seconds=math.inf,
)

UPLOADS = Queue(
    "upload",
    Budget(megabytes=3000, processor_seconds=180, advice="Record fewer iterations."),
    workers=2,
    most_jobs=100,
    warm_seconds=10,
)

# A worker ends with its file, so its memory goes back to the system. Long exports have a queue of
# their own, so that a picture never waits behind an animation.
ADVICE = "Choose something smaller, or use mcts-explainer export."
ONE_EXPORT = Budget(megabytes=1000, processor_seconds=180, advice=ADVICE)
FILE_MEGABYTES = 150
SHORT_EXPORTS = Queue("export", ONE_EXPORT, workers=2, most_jobs=200)
LONG_EXPORTS = Queue("export", ONE_EXPORT, workers=4, most_jobs=200)


class Export(NamedTuple):
    key: Hashable  # equal for equal files, which are made only once
    make: Callable[[Report], bytes]  # it is pickled
    is_long: bool

    @property
    def queue(self) -> Queue:
        return LONG_EXPORTS if self.is_long else SHORT_EXPORTS

    def watch(self, watcher: Hashable, browser: Hashable = None) -> Progress:
        """The one result is the file."""
        task = partial(file_within_limit, self.make)
        return self.queue.watch(watcher, self.key, lambda: [task], browser=browser)


def file_within_limit(make: Callable[[Report], bytes]) -> bytes:
    if len(data := make(report)) > FILE_MEGABYTES * 10**6:
        raise InputError(f"It is larger than {FILE_MEGABYTES} MB, the limit. {ADVICE}")
    return data
