"""Long work: queued, done by worker processes within a budget, and stopped when nobody waits.

A job is a list of tasks: picklable functions without arguments, such as `functools.partial`s.
A task returns one result, or yields several as it goes. A job runs only while it is watched:

    progress = queue.watch(watcher, key, make_tasks)  # again and again, until progress.over
    queue.leave(watcher)                              # then, or to stop early

Those who give the same key share one job, so a class that asks for the same thing computes it once.
"""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from itertools import count
from threading import Lock, Thread
from time import monotonic, sleep
from typing import Any, NamedTuple

from explainer.server.worker import RESULT, Budget, Task, Worker, one_line

UNWATCHED_SECONDS = 5  # after which a watcher that has not asked again has left
PER_BROWSER = 2  # jobs running in one queue, so that no browser can fill it
GRACE = 1.0  # seconds for an unwanted task to end by itself, which saves a warm worker
TIDY = 0.5  # seconds between looks for what can be let go

tickets = count()


class Progress(NamedTuple):
    results: list[Any]  # so far, in the order of the tasks
    done: int = 0  # tasks
    total: int = 1
    share: float = 0  # of all the work, with what the running tasks have reported
    queued: bool = False  # no worker has begun it
    error: str = ""  # one line

    @property
    def over(self) -> bool:
        return self.done == self.total or bool(self.error)


class Job:
    def __init__(self, key: Hashable, tasks: Iterable[Task]) -> None:
        self.key, self.tasks = key, list(tasks)
        self.results: list[list[Any]] = [[] for _ in self.tasks]
        self.waiting = deque(range(len(self.tasks)))
        self.running: dict[int, float] = {}  # each task's share
        self.done = 0
        self.ticket = next(tickets)  # its place in the queue
        self.error = ""

    @property
    def over(self) -> bool:
        return self.done == len(self.tasks) or bool(self.error)

    def progress(self) -> Progress:
        results, total = [each for of_task in self.results for each in of_task], len(self.tasks)
        share = (self.done + sum(self.running.values())) / total if total else 1
        queued = not (self.running or self.done or self.over)
        return Progress(results, self.done, total, share, queued, self.error)


class Watch(NamedTuple):
    job: Job
    browser: Hashable
    until: float


@dataclass(eq=False)
class Queue:
    """It starts no process until it has work. Any thread may call `watch` and `leave`."""

    work: str  # what a job is called in messages
    budget: Budget
    workers: int
    most_jobs: int  # running or queued
    spare_workers: int = 0  # for jobs that would otherwise wait behind another's many tasks
    kept_jobs: int = 0  # that nobody watches: they answer at once, or are carried on
    warm_seconds: float = 0  # for which a free worker waits for another task

    def __post_init__(self) -> None:
        self.lock = Lock()
        self.jobs: dict[Hashable, Job] = {}  # the most recently watched last
        self.watches: dict[Hashable, Watch] = {}  # by watcher
        self.idle: dict[Worker, float] = {}  # and until when
        self.busy: set[Worker] = set()
        self.is_tidying = False

    def watch(
        self,
        watcher: Hashable,
        key: Hashable,
        make_tasks: Callable[[], Iterable[Task]],
        *,
        browser: Hashable = None,
        away: float = 0,
        live: bool = False,
    ) -> Progress:
        """Start the job or keep it going, in place of the watcher's last, and see how far it is.

        Watchers of one `browser` count as one for its share of the queue. A watcher may stay `away`
        for so many seconds more. One who wants to see it `live` joins only a job under way.
        """
        with self.lock:
            job = self.find(watcher, key, live)
        try:
            job = job or Job(key, make_tasks())  # which may be slow, so others are not locked out
        except Exception as error:
            self.leave(watcher)
            return Progress([], error=one_line(error, self.work))
        with self.lock:
            job = self.find(watcher, key, live) or job
            self.watches.pop(watcher, None)
            if not job.over and len(self.wanted() | {job}) > self.most_jobs:
                full = f"The server has {self.most_jobs} {self.work}s to do, its limit."
                return Progress([], error=f"{full} Try again soon.")
            until = monotonic() + UNWATCHED_SECONDS + away
            self.watches[watcher] = Watch(job, browser or watcher, until)
            self.jobs[key] = self.jobs.pop(key, job)
            self.dispatch()
            return job.progress()

    def leave(self, watcher: Hashable) -> None:
        """Stop the watcher's job and let go of its results, unless another waits for them too."""
        with self.lock:
            self.watches.pop(watcher, None)
            self.forget()

    def close(self) -> None:
        with self.lock:
            self.watches.clear()
            workers, self.idle = [*self.idle, *self.busy], {}
        for worker in workers:
            worker.end()

    def find(self, watcher: Hashable, key: Hashable, live: bool) -> Job | None:
        """Those who waited for a job hear of its failure. For anybody else it is tried again."""
        if (watch := self.watches.get(watcher)) and watch.job.key == key:
            return watch.job
        if (job := self.jobs.get(key)) and (job.error or (live and job not in self.wanted())):
            del self.jobs[key]
        return self.jobs.get(key)

    def wanted(self) -> set[Job]:
        return {watch.job for watch in self.watches.values() if not watch.job.over}

    def forget(self) -> None:
        now = monotonic()
        self.watches = {who: watch for who, watch in self.watches.items() if watch.until > now}
        watched = {watch.job for watch in self.watches.values()}
        resting = [key for key, job in reversed(self.jobs.items()) if job not in watched]
        for key in resting[self.kept_jobs :]:
            del self.jobs[key]

    def tidy(self) -> None:
        """Let go of results and workers, even if nobody ever asks again."""
        while True:
            sleep(TIDY)
            with self.lock:
                self.forget()
                for worker in [each for each, until in self.idle.items() if until < monotonic()]:
                    del self.idle[worker]
                    worker.end()
                if not (self.watches or self.busy or self.idle):
                    self.is_tidying = False
                    return

    def next_job(self) -> Job | None:
        """Of those that may have a worker, the one that has the fewest and has waited longest."""
        watches = {(job, browser) for job, browser, _ in self.watches.values() if not job.over}
        running = Counter(browser for job, browser in watches if job.running)
        ready = (job for job, browser in watches if job.waiting and running[browser] < PER_BROWSER)
        return min(ready, key=lambda job: (len(job.running), job.ticket), default=None)

    def dispatch(self) -> None:
        if not self.is_tidying:
            self.is_tidying = True
            Thread(target=self.tidy, daemon=True).start()
        while job := self.next_job():
            if len(self.busy) >= self.workers + (0 if job.running else self.spare_workers):
                return
            self.idle = {worker: until for worker, until in self.idle.items() if worker.alive}
            try:
                worker = self.idle.popitem()[0] if self.idle else Worker()
            except OSError as error:
                job.error = f"No worker process could start: {error.strerror}."
                continue
            self.busy.add(worker)
            task = job.waiting.popleft()
            job.running[task], job.ticket = 0, next(tickets)
            Thread(target=self.attend, args=(worker, job, task), daemon=True).start()

    def attend(self, worker: Worker, job: Job, task: int) -> None:
        """See one task through, in a thread of its own. If it is cut short, it starts afresh."""
        finished, failure = False, ""
        try:
            finished = self.collect(worker, job, task)
        except Exception as error:
            failure = one_line(error, self.work)
        if not (stays := finished and self.warm_seconds):
            worker.end()
        with self.lock:
            self.busy.remove(worker)
            del job.running[task]
            if stays:
                self.idle[worker] = monotonic() + self.warm_seconds
            if finished:
                job.done += 1
            else:
                job.waiting.appendleft(task)
                job.error = job.error or failure
            self.dispatch()

    def collect(self, worker: Worker, job: Job, task: int) -> bool:
        """Gather the task's results. False if nobody waited for the end."""
        job.results[task], needed = [], monotonic()
        for kind, content in worker.run(job.tasks[task], self.budget):
            with self.lock:
                if kind == RESULT:
                    job.results[task].append(content)
                else:
                    job.running[task] = content
                if job in self.wanted():
                    needed = monotonic()
            if monotonic() - needed > GRACE:
                return False
        return True
