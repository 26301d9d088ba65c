import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import psutil
import pytest

from explainer.server.worker import RESULT, Worker
from tests.waiting import until

CHECKOUT = Path(__file__).parents[3]
SERVER = """
import functools, time
from explainer.server.worker import Worker

worker = Worker()
worker.begin(functools.partial(eval, "(__import__('time').sleep(n) for n in (0, 600))"))
worker.messages.get()  # the task has begun
print(worker.process.pid, flush=True)
time.sleep(600)
"""


def test_a_task_can_use_standard_input_without_waiting_for_the_server():
    """As OpenBLAS does when Windows loads it."""
    worker = Worker()
    try:
        worker.begin(partial(os.read, 0, 1))
        assert worker.messages.get(timeout=60) == (RESULT, b"")
    finally:
        worker.end()


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_worker_ends_in_the_middle_of_a_task_when_its_server_is_killed():
    command = [sys.executable, "-c", SERVER]
    with subprocess.Popen(command, cwd=CHECKOUT, stdout=subprocess.PIPE) as server:
        worker = psutil.Process(int(server.stdout.readline()))
        assert is_running(worker)
        server.kill()
    until(lambda: not is_running(worker))


@pytest.mark.skipif(not hasattr(os, "nice"), reason="needs POSIX priorities")
def test_workers_have_low_priority():
    worker = Worker()
    try:
        worker.begin(partial(os.nice, 0))
        assert until(worker.messages.get) == (RESULT, min(os.nice(0) + 10, 19))
    finally:
        worker.end()
