"""Load a function's compiled code if it is kept, and otherwise have another process make it.

Meanwhile the function runs as it is. Results are the same either way, so this only affects speed.
"""

import logging
import os
import pickle
import subprocess
import sys
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache
from tempfile import TemporaryFile
from textwrap import shorten
from threading import Lock
from time import monotonic
from typing import Any

from mcts.runner import disk_cache
from mcts.runner.job import Fixed, Function, Job

# Seconds of uncompiled work
WORTH_COMPILING = 1.0  # past and expected. Loading the code takes about as long.
WORTH_WAITING = 10.0  # in one call, which cannot switch over half way

RETRY_SECONDS = 60  # after a failure
PROGRAM = "mcts.runner.compiler_process"


@dataclass
class Status:
    """How far this process has got with one job."""

    seconds: float = 0  # of uncompiled work
    cache_key: str = ""  # while the code is awaited
    failed_at: float | None = None
    compiled: Function | None = None

    @property
    def may_try(self) -> bool:
        return self.failed_at is None or monotonic() > self.failed_at + RETRY_SECONDS

    def fail(self, cause: object) -> None:
        self.cache_key, self.failed_at = "", monotonic()
        warn_once(f"Compiling failed, so searches are slow: {shorten(str(cause), 300)}")


class Compilation:
    """A compiler at work. It has files for its job and its answer, since it may outlive pipes."""

    def __init__(self, job: Job, status: Status) -> None:
        self.job, self.status = job, status
        self.answer = TemporaryFile()  # noqa: SIM115
        environment = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        environment["PYTHONOPTIMIZE"] = str(sys.flags.optimize)  # which changes the bytecode
        with TemporaryFile() as question:
            pickle.dump((job, status.cache_key), question, pickle.HIGHEST_PROTOCOL)
            question.seek(0)
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", PROGRAM],
                stdin=question,
                stdout=self.answer,
                stderr=subprocess.DEVNULL,
                env=os.environ | environment,
                start_new_session=True,  # out of the reach of Ctrl-C
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # the same on Windows
            )

    def code(self) -> bytes:
        """What the process made, once it has ended."""
        with self.answer:
            if self.process.returncode:
                raise RuntimeError(f"the compiler ended with status {self.process.returncode}.")
            self.answer.seek(0)
            code, complaint = pickle.load(self.answer)
        if not code:
            raise RuntimeError(complaint)
        if complaint:
            warn_once(complaint)
        return bytes(code)


class Compiler:
    """It has one compilation at a time, and the next goes to a job that is still asked for."""

    def __init__(self) -> None:
        self.statuses: defaultdict[Hashable, Status] = defaultdict(Status)
        self.running: Compilation | None = None
        # Searches wait here while code loads. Beside them, it would queue for the GIL at each file.
        self.lock = Lock()

    def ask(self, job: Job, status: Status) -> None:
        """Take the next step toward the job's code, without waiting for a compilation."""
        if (ended := self.running) and ended.process.poll() is not None:
            self.running = None
            self.try_to_load(ended.job, ended.status, ended)
        if not status.compiled and status.may_try:
            self.try_to_load(job, status)

    def try_to_load(self, job: Job, status: Status, ended: Compilation | None = None) -> None:
        try:
            from mcts.runner import numba_adapter  # which takes longer than most searches do

            status.cache_key = status.cache_key or numba_adapter.cache_key(job)
            if code := ended.code() if ended else disk_cache.read(status.cache_key):
                status.compiled = status.compiled or numba_adapter.load(job, code)
            elif not self.running:
                self.running = Compilation(job, status)
        except Exception as error:  # a missing or broken numba can raise anything
            status.fail(error)


COMPILER = Compiler()


class Kernel:
    """A function that runs uncompiled until its compiled code is there."""

    def __init__(
        self, function: Function, *example: Any, compiles: bool = True, fixed: Fixed = ()
    ) -> None:
        self.function, self.job = function, Job(function, example, fixed)
        self.status = COMPILER.statuses[function, fixed, self.job.classes()]
        is_off = os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0")  # as for a debugger
        self.compiles = compiles and not is_off

    def choose(self, expected: float = 0) -> Function:
        """The function to call now, with `expected` seconds of uncompiled work still to come."""
        with COMPILER.lock:
            is_worth_it = self.status.cache_key or self.status.seconds + expected > WORTH_COMPILING
            if self.compiles and not self.status.compiled and is_worth_it:
                COMPILER.ask(self.job, self.status)
        return (self.compiles and self.status.compiled) or self.function

    def compile(self) -> Function:
        """Wait for the compiled function. Where there can be none, it is the plain one."""
        while self.choose(float("inf")) is self.function and self.is_awaited:
            if running := COMPILER.running:
                running.process.wait()
        return self.choose()

    def count(self, function: Function, seconds: float) -> None:
        """Note how long a call of the chosen function took."""
        if function is self.function and self.compiles:
            self.status.seconds += seconds

    @property
    def is_compiled(self) -> bool:
        return self.compiles and self.status.compiled is not None

    @property
    def is_awaited(self) -> bool:
        return self.compiles and bool(self.status.cache_key) and not self.status.compiled


def compiled(function: Function, *example: Any) -> Function:
    """`function` for arguments like these, after waiting for the compiler if need be."""
    return Kernel(function, *example).compile()


@cache
def warn_once(message: str) -> None:
    logging.getLogger(__name__).warning("%s", message)
