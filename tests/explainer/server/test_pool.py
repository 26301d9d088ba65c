import os
import time
from functools import partial

import pytest

from explainer import limits
from explainer.server.pool import Pool
from explainer.server.worker import Worker
from games import InputError, position

FOR_EVER = partial(time.sleep, 600)


@pytest.fixture
def pool():
    pool = Pool(workers=2)
    yield pool
    pool.close()


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def finish(pool, watcher, key, tasks):
    until(lambda: pool.watch(watcher, key, lambda: tasks).over)
    return pool.watch(watcher, key, lambda: tasks)


def test_results_keep_the_order_of_the_tasks(pool):
    tasks = [partial(time.sleep, 0.3), *(partial(pow, n, 2) for n in range(20))]
    assert finish(pool, "a", "job", tasks) == ([None, *(n * n for n in range(20))], 21, 21, "")


def test_a_task_may_yield_partial_results(pool):
    task = partial(eval, "(n if n < 2 else __import__('time').sleep(600) for n in range(3))")
    until(lambda: pool.watch("a", "job", lambda: [task]).results == [0, 1])
    assert not pool.watch("a", "job", list).over


@pytest.mark.skipif(not hasattr(os, "nice"), reason="needs POSIX priorities")
def test_workers_have_low_priority(pool):
    assert finish(pool, "a", "job", [partial(os.nice, 0)]).results == [min(os.nice(0) + 10, 19)]


def test_an_endless_job_leaves_room_for_others_within_the_bound(pool, monkeypatch):
    monkeypatch.setattr(limits, "UNWATCHED_SECONDS", 600)
    pool.watch("greedy", "long", lambda: [FOR_EVER] * 50)
    assert len(pool.busy) == 2
    assert finish(pool, "modest", "short", [partial(abs, -1)] * 5).results == [1] * 5
    for n in range(5):
        pool.watch(n, n, lambda: [FOR_EVER] * 50)
    assert len(pool.busy) + len(pool.idle) == 2 + limits.SPARE_WORKERS


def test_jobs_take_turns(monkeypatch):
    monkeypatch.setattr(limits, "SPARE_WORKERS", 0)
    monkeypatch.setattr(limits, "UNWATCHED_SECONDS", 600)
    pool, tasks = Pool(workers=1), [time.monotonic_ns] * 4
    for name in "abc":
        pool.watch(name, name, lambda: [partial(time.sleep, 0.1), *tasks])
    times = [(t, name) for name in "abc" for t in finish(pool, name, name, []).results[1:]]
    pool.close()
    assert "".join(name for _, name in sorted(times)) == "abc" * 4


def test_a_shared_job_stops_when_the_last_watcher_leaves(pool, monkeypatch):
    monkeypatch.setattr(limits, "UNWATCHED_SECONDS", 600)
    pool.watch("a", "job", lambda: [FOR_EVER])
    pool.watch("b", "job", lambda: [FOR_EVER])
    (worker,) = pool.busy
    pool.leave("a")
    assert pool.wanted()
    pool.leave("b")
    until(lambda: not pool.busy)
    assert not worker.alive


def test_an_unwatched_job_stops_and_can_be_carried_on(pool, monkeypatch):
    monkeypatch.setattr(limits, "UNWATCHED_SECONDS", 0.2)
    pool.watch("a", "job", lambda: [partial(time.sleep, 0.05)] * 30)
    until(lambda: not pool.busy)
    assert pool.jobs["job"].done < 30
    assert finish(pool, "a", "job", []).results == [None] * 30


def test_too_many_jobs_are_refused(pool, monkeypatch):
    monkeypatch.setattr(limits, "JOBS", 2)
    for key in ("first", "second", "third"):  # each replaces the last
        pool.watch("a", key, lambda: [FOR_EVER])
    pool.watch("b", "other", lambda: [FOR_EVER])
    pool.watch("c", "other", list)
    with pytest.raises(InputError, match="2 experiments, its limit"):
        pool.watch("d", "one more", lambda: [FOR_EVER])


def test_only_so_many_jobs_are_remembered(pool):
    for key in range(3 * limits.KEPT_JOBS):
        pool.watch("a", key, list)
    assert list(pool.jobs) == list(range(2 * limits.KEPT_JOBS, 3 * limits.KEPT_JOBS))


@pytest.mark.parametrize(
    ("task", "message"),
    [
        (partial(position, "tic-tac-toe", "z9"), "Move 1: 'z9' is not a legal move"),
        (partial(divmod, 1, 0), "The experiment failed. ZeroDivisionError"),
        (partial(exec, "raise ValueError"), "The experiment failed. ValueError"),
        (partial(exec, "import games; raise games.InputError", {}), "The experiment was refused."),
        (partial(os._exit, 1), "The experiment failed. A worker process ended"),
    ],
)
def test_a_fault_ends_its_job_in_one_line_and_no_other(pool, task, message):
    error = finish(pool, "a", "job", [task]).error
    assert error.startswith(message) and "\n" not in error
    pool.leave("a")
    assert finish(pool, "a", "job", [partial(abs, -1)]).results == [1]


def test_a_fault_in_the_server_that_has_no_message_ends_its_job_in_one_line(pool):
    class Unpicklable:
        def __reduce__(self):
            raise MemoryError

    assert finish(pool, "a", "job", [Unpicklable()]).error == "The experiment failed. MemoryError"


def test_a_worker_that_cannot_start_is_reported(pool, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", str(tmp_path / "missing"))
    assert "No worker process could start" in pool.watch("a", "job", lambda: [FOR_EVER]).error


def test_a_task_that_takes_too_long_is_refused(pool, monkeypatch):
    monkeypatch.setattr(limits, "TASK_SECONDS", 0.3)
    assert "0.3 seconds, the limit" in finish(pool, "a", "job", [FOR_EVER]).error


def test_a_busy_worker_ends_with_its_server():
    worker = Worker()
    worker.begin(FOR_EVER)
    worker.process.stdin.close()  # as the system does when the server dies
    assert worker.process.wait(60) == 0
