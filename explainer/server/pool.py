"""One bounded pool of worker processes, shared fairly by every browser.

A job is a list of tasks: picklable functions without arguments, such as `functools.partial`s.
A task returns one result, or yields several as it goes. A job runs only while it is watched:

    progress = POOL.watch(browser, key, make_tasks)  # again and again, until progress.over
    POOL.leave(browser)                              # to stop early

Those who give the same key share one job, so a class that opens the same page computes it
once. Watching a stopped job carries it on; a task that was cut short starts afresh.
"""

import os
import threading
from collections import deque
from collections.abc import Callable, Hashable, Iterable
from queue import Empty
from time import monotonic
from typing import Any, NamedTuple

from explainer import limits
from explainer.server.worker import END, Worker, one_line
from games.support.validation import InputError

Task = Callable[[], object]

GRACE = 1.0  # seconds for an unwanted task to end by itself, which saves a warm worker


class Progress(NamedTuple):
    results: list[Any]  # so far, in the order of the tasks
    done: int
    total: int
    error: str  # one line, or empty

    @property
    def over(self) -> bool:
        return self.done == self.total or bool(self.error)


class Job:
    def __init__(self, tasks: Iterable[Task]) -> None:
        self.tasks = list(tasks)
        self.results: list[list[Any]] = [[] for _ in self.tasks]
        self.waiting = deque(range(len(self.tasks)))
        self.running = self.done = 0
        self.served = 0.0  # when it last got a worker
        self.error = ""

    @property
    def over(self) -> bool:
        return self.done == len(self.tasks) or bool(self.error)

    def progress(self) -> Progress:
        results = [result for of_task in self.results for result in of_task]
        return Progress(results, self.done, len(self.tasks), self.error)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    def __init__(self, workers: int | None = None) -> None:
        self.size = workers or cores()
        self.lock = threading.Lock()
        self.jobs: dict[Hashable, Job] = {}  # the most recently watched last
        self.watchers: dict[Hashable, tuple[Job, float]] = {}  # what each last asked for, and when
        self.idle: list[Worker] = []
        self.busy: set[Worker] = set()

    def watch(
        self,
        watcher: Hashable,
        key: Hashable,
        tasks: Callable[[], Iterable[Task]],
        away: float = 0,
    ) -> Progress:
        """Start the job or keep it going, in place of the watcher's last, and see how far it is.

        The watcher counts as present for `away` seconds more.
        """
        job = self.jobs.get(key) or Job(tasks())
        with self.lock:
            self.watchers.pop(watcher, None)
            job, wanted = self.jobs.get(key, job), self.wanted()
            if not job.over and job not in wanted and len(wanted) >= limits.JOBS:
                raise InputError(
                    f"The server is running {limits.JOBS} experiments, its limit. Try again soon."
                )
            self.watchers[watcher] = job, monotonic() + away
            self.remember(key, job)
            self.dispatch()
            return job.progress()

    def leave(self, watcher: Hashable) -> None:
        """Stop the watcher's job, unless another waits for it too. A failed job is forgotten."""
        with self.lock:
            job, _ = self.watchers.pop(watcher, (None, 0))
            if job and job.error:
                self.jobs = {key: other for key, other in self.jobs.items() if other is not job}

    def close(self) -> None:
        with self.lock:
            self.watchers.clear()
            workers, self.idle = [*self.idle, *self.busy], []
        for worker in workers:
            worker.end()

    def wanted(self) -> list[Job]:
        """The unfinished jobs that somebody waits for."""
        since = monotonic() - limits.UNWATCHED_SECONDS
        self.watchers = {who: seen for who, seen in self.watchers.items() if seen[1] > since}
        return list(dict.fromkeys(job for job, _ in self.watchers.values() if not job.over))

    def remember(self, key: Hashable, job: Job) -> None:
        self.jobs.pop(key, None)
        self.jobs[key] = job
        wanted = self.wanted()
        resting = [key for key, job in self.jobs.items() if job not in wanted]
        for old in resting[: -limits.KEPT_JOBS]:
            del self.jobs[old]

    def dispatch(self) -> None:
        """Give each free worker to the job that has the fewest and has waited longest."""
        while ready := [job for job in self.wanted() if job.waiting]:
            job = min(ready, key=lambda job: (job.running, job.served))
            if len(self.busy) >= self.size + (0 if job.running else limits.SPARE_WORKERS):
                return
            self.idle = [worker for worker in self.idle if worker.alive]
            try:
                worker = self.idle.pop() if self.idle else Worker()
            except OSError as error:
                job.error = f"No worker process could start: {error.strerror}."
                continue
            self.busy.add(worker)
            job.running, job.served = job.running + 1, monotonic()
            arguments = (worker, job, job.waiting.popleft())
            threading.Thread(target=self.attend, args=arguments, daemon=True).start()

    def attend(self, worker: Worker, job: Job, task: int) -> None:
        """See one task through, in a thread of its own."""
        finished = False
        try:
            finished = self.collect(worker, job, task)
        except Exception as error:
            job.error = job.error or one_line(error, "experiment")
        if not finished:
            worker.end()
        with self.lock:
            self.busy.remove(worker)
            job.running -= 1
            if finished:
                job.done += 1
                self.idle.append(worker)
            else:
                job.waiting.appendleft(task)
            self.dispatch()

    def collect(self, worker: Worker, job: Job, task: int) -> bool:
        """Gather the task's results. False if nobody waited for the end."""
        job.results[task] = []
        worker.begin(job.tasks[task])
        heard = needed = monotonic()
        while monotonic() - needed < GRACE:
            try:
                result = worker.receive(GRACE / 4)
            except Empty:
                if monotonic() - heard > limits.TASK_SECONDS:
                    raise InputError(
                        f"One step took over {limits.TASK_SECONDS} seconds, the limit. "
                        "Choose a smaller budget."
                    ) from None
            else:
                if result is END:
                    return True
                job.results[task].append(result)
                heard = monotonic()
            with self.lock:
                if job in self.wanted():
                    needed = monotonic()
        return False


POOL = Pool()  # starts no process until it has work
