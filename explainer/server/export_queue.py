"""Makes the app's larger files, each in a worker process of its own.

A worker ends with its file, so its memory goes back to the system. Long exports have a queue of
their own, so that a picture never waits behind an animation. docs/exports.md states the budget.
"""

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from threading import Lock
from typing import NamedTuple
from weakref import WeakValueDictionary

import psutil

from explainer.server.worker import Worker, one_line
from games.support.validation import InputError
from visuals.export.progress import Report

SHORT, LONG = 2, 4  # exports at a time
# Of one export
MEMORY_BYTES = 1_000_000_000
PROCESSOR_SECONDS = 180
FILE_BYTES = 150_000_000  # Streamlit sends at most 200 MB at once

CHECK = 0.1  # seconds between looks at a worker
ADVICE = "Choose something smaller, or use mcts-explainer export."


class Export(NamedTuple):
    key: Hashable  # equal for equal files, which are made only once
    make: Callable[[Report], bytes]  # it is pickled
    is_long: bool


class Job:
    """One export, for as long as any of its browsers waits."""

    def __init__(self, export: Export) -> None:
        self.export = export
        self.browsers: list[Callable[[], bool]] = []  # each tells whether it still waits
        self.share: float | None = None  # None in the queue
        self.data: bytes | None = None
        self.error = ""
        self.stopped = False

    @property
    def over(self) -> bool:
        return self.data is not None or bool(self.error) or self.stopped

    def is_wanted(self) -> bool:
        return any(waits() for waits in self.browsers)

    def run(self) -> None:
        try:
            if self.is_wanted():
                worker = Worker()
                try:
                    self.data = self.collect(worker)
                finally:
                    worker.end()
            self.stopped = self.data is None
        except Exception as error:
            self.error = one_line(error, "export")

    def collect(self, worker: Worker) -> bytes | None:
        self.share = 0
        worker.begin(partial(shares_then_file, self.export.make))
        while self.is_wanted():
            with suppress(Empty):
                if isinstance(result := worker.receive(CHECK), bytes):
                    return result
                self.share = result
            with suppress(psutil.NoSuchProcess):  # the worker's next message says so
                check_budget(psutil.Process(worker.process.pid))
        return None


def check_budget(process: psutil.Process) -> None:
    if process.memory_info().rss > MEMORY_BYTES:
        raise InputError(f"It needs over {megabytes(MEMORY_BYTES)} of memory, the limit. {ADVICE}")
    if sum(process.cpu_times()[:2]) > PROCESSOR_SECONDS:
        raise InputError(f"It takes over {PROCESSOR_SECONDS} seconds, the limit. {ADVICE}")


def megabytes(count: int) -> str:
    return f"{count // 10**6:,} MB"


def shares_then_file(make: Callable[[Report], bytes]) -> Iterator[float | bytes]:
    """The worker's task. `make` has a thread, so that what it reports can be yielded meanwhile."""
    shares: SimpleQueue[float | None] = SimpleQueue()
    with ThreadPoolExecutor(1) as thread:
        making = thread.submit(make, shares.put)
        making.add_done_callback(lambda _: shares.put(None))
        while (share := shares.get()) is not None:
            yield share
    if len(data := making.result()) > FILE_BYTES:
        raise InputError(f"It is larger than {megabytes(FILE_BYTES)}, the limit. {ADVICE}")
    yield data


queues = {False: ThreadPoolExecutor(SHORT), True: ThreadPoolExecutor(LONG)}  # by `is_long`
# A job and its file last until the last of its browsers lets go of it.
jobs: WeakValueDictionary[Hashable, Job] = WeakValueDictionary()
lock = Lock()


def join(export: Export, waits: Callable[[], bool]) -> Job:
    """Queue an export, or share the job that makes the same file."""
    with lock:
        job = jobs.get(export.key)
        if job and not (job.error or job.stopped):
            job.browsers.append(waits)
            return job
        job = jobs[export.key] = Job(export)
        job.browsers.append(waits)
        queues[export.is_long].submit(job.run)
        return job
