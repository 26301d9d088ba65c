import os
import sys
import time
import weakref
from dataclasses import replace
from functools import partial

import psutil
import pytest
from filelock import FileLock

from explainer.server import jobs
from explainer.server.queues import LABS
from games import position
from tests.explainer.server.test_worker import is_running
from tests.waiting import until

pytestmark = pytest.mark.usefixtures("workers_at_usual_priority")
FOR_EVER = partial(time.sleep, 600)


def code(text):
    """A task that a worker can unpickle, though it could not import this file."""
    return partial(exec, f"import os, time\n{text}", {})


def held_until(file):
    return code(f"while not os.path.exists({str(file)!r}): time.sleep(0.02)")


@pytest.fixture
def queue(monkeypatch):
    monkeypatch.setattr(jobs, "UNWATCHED_SECONDS", 600)
    queue = replace(LABS, workers=2)
    yield queue
    queue.close()


def finish(queue, watcher, key, tasks):
    return until(lambda: (progress := queue.watch(watcher, key, lambda: tasks)).over and progress)


def test_results_keep_the_order_of_the_tasks(queue, tmp_path):
    tasks = [held_until(tmp_path / "go"), *(partial(pow, n, 2) for n in range(20))]
    until(lambda: queue.watch("a", "job", lambda: tasks).done == 20)
    (tmp_path / "go").touch()
    expected = jobs.Progress([None, *(n * n for n in range(20))], 21, 21, share=1)
    assert finish(queue, "a", "job", tasks) == expected


def test_a_task_may_yield_partial_results(queue):
    task = partial(eval, "(n if n < 2 else __import__('time').sleep(600) for n in range(3))")
    until(lambda: queue.watch("a", "job", lambda: [task]).results == [0, 1])
    assert not queue.watch("a", "job", list).over


def test_an_endless_job_leaves_room_for_others_within_the_bound(queue):
    queue.watch("greedy", "long", lambda: [FOR_EVER] * 50)
    assert len(queue.busy) == 2
    assert finish(queue, "modest", "short", [partial(abs, -1)] * 5).results == [1] * 5
    queued = [queue.watch(n, n, lambda: [FOR_EVER] * 50).queued for n in range(1, 5)]
    assert queued == [False, False, True, True]
    assert len(queue.busy) + len(queue.idle) == 2 + queue.spare_workers


def test_jobs_take_turns_in_the_order_of_their_coming(queue, tmp_path):
    queue.workers, queue.spare_workers, log = 1, 0, tmp_path / "log"
    queue.watch("first", "first", lambda: [held_until(tmp_path / "go")])
    for name in "abccba":  # asking again changes nobody's place
        task = code(f"with open({str(log)!r}, 'a') as log: log.write({name!r})")
        queue.watch(name, name, partial(list, [task] * 4))
    (tmp_path / "go").touch()
    finish(queue, "c", "c", [])
    assert log.read_text() == "abc" * 4


def test_a_shared_job_stops_when_the_last_watcher_leaves(queue):
    queue.watch("a", "job", lambda: [FOR_EVER])
    queue.watch("b", "job", lambda: [FOR_EVER])
    (worker,) = queue.busy
    queue.leave("a")
    assert queue.wanted()
    queue.leave("b")
    until(lambda: not queue.busy)
    assert not worker.alive


def test_an_unwatched_job_stops_and_can_be_carried_on(queue, monkeypatch, tmp_path):
    tasks = [os.getpid, held_until(tmp_path / "go")]
    (pid,) = until(lambda: (now := queue.watch("a", "job", lambda: tasks)).done and now.results)
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "UNWATCHED_SECONDS", 0)
        queue.watch("a", "job", list)
    until(lambda: not queue.busy)
    (tmp_path / "go").touch()
    assert finish(queue, "a", "job", []).results == [pid, None]


def test_results_and_free_workers_are_let_go_though_nobody_asks_again(queue, monkeypatch):
    queue.kept_jobs, queue.warm_seconds = 0, 0.01
    result = weakref.ref(finish(queue, "a", "job", [set]).results[0])
    assert result() == set()
    monkeypatch.setattr(jobs, "UNWATCHED_SECONDS", 0)
    queue.watch("a", "job", list)
    until(lambda: result() is None and not queue.idle)


def test_too_many_jobs_are_refused(queue):
    queue.most_jobs = 2
    for key in ("first", "second", "third"):  # each replaces the last
        queue.watch("a", key, lambda: [FOR_EVER])
    assert not queue.watch("b", "other", lambda: [FOR_EVER]).error
    assert not queue.watch("c", "other", list).error
    assert "2 experiments to do, its limit" in queue.watch("d", "more", lambda: [FOR_EVER]).error


def test_only_so_many_jobs_are_remembered(queue):
    for key in range(3 * queue.kept_jobs):
        queue.watch("a", key, list)
    queue.leave("a")
    assert list(queue.jobs) == list(range(2 * queue.kept_jobs, 3 * queue.kept_jobs))


@pytest.mark.parametrize(
    ("task", "message"),
    [
        (partial(position, "tic-tac-toe", "z9"), "Move 1: 'z9' is not a legal move"),
        (partial(divmod, 1, 0), "The experiment failed. ZeroDivisionError"),
        (code("raise ValueError"), "The experiment failed. ValueError"),
        (code("import games; raise games.InputError"), "The experiment was refused."),
        (partial(os._exit, 1), "The experiment failed. A worker process ended"),
    ],
)
def test_a_fault_ends_its_job_in_one_line_and_a_newcomer_tries_again(queue, task, message):
    error = finish(queue, "a", "job", [task]).error
    assert error.startswith(message) and "\n" not in error
    assert finish(queue, "b", "job", [partial(abs, -1)]).results == [1]
    assert queue.watch("a", "job", list).error == error


def test_a_fault_in_the_server_ends_its_job_in_one_line(queue):
    class Unpicklable:
        def __reduce__(self):
            raise MemoryError

    assert finish(queue, "a", "job", [Unpicklable()]).error == "The experiment failed. MemoryError"
    assert "not a legal move" in queue.watch("a", "other", partial(position, "nim", "z9")).error


def test_a_worker_that_cannot_start_is_reported(queue, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", str(tmp_path / "missing"))
    assert "No worker process could start" in queue.watch("a", "job", lambda: [FOR_EVER]).error


@pytest.fixture
def launcher(monkeypatch, tmp_path):
    """Starts Python as its child, as a virtual environment's python.exe does."""
    if os.name != "posix":
        pytest.skip("needs a POSIX shell")
    file = tmp_path / "python"
    file.write_text(f'#!/bin/sh\n"{sys.executable}" "$@"\nexit $?\n')
    file.chmod(0o755)
    monkeypatch.setattr("sys.executable", str(file))


@pytest.mark.parametrize(
    ("limit", "text", "message"),
    [
        ({"megabytes": 200}, "held = b'x' * 3 * 10**8; time.sleep(600)", "over 200 MB of memory"),
        ({"processor_seconds": 1}, "while True: pass", "It takes over 1 seconds, the limit"),
        ({"silent_seconds": 0.3}, "time.sleep(600)", "One step took over 0.3 seconds, the limit"),
    ],
)
def test_each_limit_is_refused_by_name_behind_a_launcher(queue, launcher, limit, text, message):
    queue.budget = queue.budget._replace(**limit)
    assert message in finish(queue, "a", "job", [code(text)]).error


@pytest.mark.numba
def test_a_workers_compiler_outlives_it(queue, monkeypatch, tmp_path):
    monkeypatch.setenv("MCTS_EXPLAINER_CACHE", str(tmp_path))
    task = code(
        "from games.support.bits import lowest_bit; from mcts.runner.compiler import Kernel; "
        "Kernel(lowest_bit, 1).choose(1000)"
    )
    with FileLock(tmp_path / "compiler.lock"):
        assert not finish(queue, "a", "job", [task]).error
        queue.close()
    until(lambda: list(tmp_path.glob("*.compiled")))


def test_a_workers_children_end_with_it(queue, launcher):
    task = partial(eval, "__import__('subprocess').Popen(['sleep', '600']).pid")
    child = psutil.Process(*finish(queue, "a", "job", [task]).results)
    assert is_running(child)
    queue.close()
    until(lambda: not is_running(child))
