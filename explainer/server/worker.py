"""A low-priority process that runs one task at a time, and the server's handle on it.

It is started as a plain command, because multiprocessing would run the app's script again.
Only the server and its own child exchange these pickles: none comes from a browser.
"""

import logging
import math
import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from itertools import filterfalse
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic
from typing import IO, Any, NamedTuple, cast

import psutil

from games.support.validation import InputError
from mcts.runner import compiler

Task = Callable[[], object]  # picklable; it returns one result or yields several

RESULT, SHARE, DONE, REFUSED, FAILED = range(5)  # what a worker can say
CHECK = 0.1  # seconds between looks at what a worker uses
NICENESS = 10


class Budget(NamedTuple):
    """Of one task, with any processes that it starts."""

    megabytes: int
    advice: str
    processor_seconds: float = math.inf
    silent_seconds: float = math.inf  # by the clock, from one result to the next

    def check(self, memory: int, processor: float, silent: float) -> None:
        for exceeded, what in (
            (memory > self.megabytes * 10**6, f"It needs over {self.megabytes:,} MB of memory"),
            (processor > self.processor_seconds, f"It takes over {self.processor_seconds} seconds"),
            (silent > self.silent_seconds, f"One step took over {self.silent_seconds} seconds"),
        ):
            if exceeded:
                raise InputError(f"{what}, the limit. {self.advice}")


class Worker:
    def __init__(self) -> None:
        environment = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | environment,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),  # Windows
        )
        self.looked, self.seconds = monotonic(), 0.0  # when, and its processor time then
        self.messages: SimpleQueue[tuple[int, Any]] = SimpleQueue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe:
            receive(pipe, self.messages)
        self.messages.put((FAILED, "A worker process ended, perhaps for lack of memory."))

    def begin(self, task: Task) -> None:
        assert self.process.stdin
        with suppress(OSError):  # `listen` reports a worker that has died
            send(self.process.stdin, task)

    def run(self, task: Task, budget: Budget) -> Iterator[tuple[int, Any]]:
        """Each RESULT as it comes, and the latest SHARE at each look. Raises what the task did."""
        self.begin(task)
        share, before, heard = 0.0, self.seconds, monotonic()
        while True:
            with suppress(Empty):
                kind, content = self.messages.get(timeout=CHECK)
                if kind == DONE:
                    return
                if kind == SHARE:
                    share = content
                elif kind == RESULT:
                    heard = monotonic()
                    yield kind, content
                else:
                    raise (InputError if kind == REFUSED else RuntimeError)(content)
            if monotonic() - self.looked >= CHECK:
                self.looked, (memory, self.seconds) = monotonic(), self.usage()
                budget.check(memory, self.seconds - before, self.looked - heard)
                yield SHARE, share

    def family(self) -> list[psutil.Process]:
        """With its descendants: in a Windows virtual environment, Python is a launcher's child."""
        with suppress(psutil.NoSuchProcess):
            if self.alive:
                process = psutil.Process(self.process.pid)
                return [process, *filterfalse(is_compiler, process.children(recursive=True))]
        return []

    def usage(self) -> tuple[int, float]:
        """Bytes of memory, and seconds of the processor."""
        memory, seconds = 0, 0.0
        for process in self.family():
            with suppress(psutil.Error):  # it has just ended
                memory += process.memory_info().rss
                seconds += sum(process.cpu_times()[:2])
        return memory, seconds

    @property
    def alive(self) -> bool:
        return self.process.poll() is None

    def end(self) -> None:
        assert self.process.stdin
        for process in self.family():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        with suppress(OSError):
            self.process.stdin.close()


def is_compiler(process: psutil.Process) -> bool:
    """A compiler works for everybody: it counts toward no budget, and outlives its worker."""
    with suppress(psutil.Error):
        return process.cmdline()[-1:] == [compiler.PROGRAM]
    return False


def one_line(error: Exception, work: str) -> str:
    """What to tell a person whose `work` raised the error."""
    if isinstance(error, InputError):
        return str(error) or f"The {work} was refused."
    logging.getLogger(__name__).info("A task failed: %s", error)
    *_, cause = str(error).strip().splitlines() or [type(error).__name__]
    return f"The {work} failed. {cause}"


def report(share: float) -> None:
    """Within a worker, a task may say how much of it is done."""
    assert sys.__stdout__
    send(cast(IO[bytes], sys.__stdout__.buffer), (SHARE, share))


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def receive(pipe: IO[bytes], queue: SimpleQueue[Any]) -> None:
    """Pass on all that arrives, until the other side closes the pipe."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            queue.put(pickle.load(pipe))


def take_stdin() -> IO[bytes]:
    """The pipe from the server, which stops being standard input.

    On Windows, loading a library such as OpenBLAS inspects standard input, and so would wait
    for ever while another thread was reading from it.
    """
    pipe = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
    return pipe


def carry_out(task: Task, pipe: IO[bytes]) -> None:
    outcome = task()
    for result in outcome if isinstance(outcome, Generator) else [outcome]:
        send(pipe, (RESULT, result))
    send(pipe, (DONE, None))


def serve() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    tasks: SimpleQueue[Task] = SimpleQueue()
    from_server = take_stdin()
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr  # a stray print must not garble the pipe

    def live_as_long_as_the_server() -> None:
        try:
            receive(from_server, tasks)
        finally:
            os._exit(0)

    threading.Thread(target=live_as_long_as_the_server, daemon=True).start()
    while True:
        try:
            carry_out(tasks.get(), pipe)
        except InputError as error:
            send(pipe, (REFUSED, str(error)))
        except Exception:
            send(pipe, (FAILED, traceback.format_exc()))


if __name__ == "__main__":
    serve()
