"""A low-priority process that runs one task at a time, and the server's handle on it.

It is started as a plain command, because multiprocessing would run the app's script again.
Only the server and its own child exchange these pickles: none comes from a browser.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Generator
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

from games.support.validation import InputError

RESULT, DONE, REFUSED, FAILED = range(4)  # what a worker can say
END = object()  # of a task's results
NICENESS = 10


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
        self.messages: SimpleQueue[tuple[int, Any]] = SimpleQueue()
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe:
            receive(pipe, self.messages)
        self.messages.put((FAILED, "A worker process ended, perhaps for lack of memory."))

    def begin(self, task: Callable[[], object]) -> None:
        assert self.process.stdin
        with suppress(OSError):  # `listen` reports a worker that has died
            send(self.process.stdin, task)

    def receive(self, seconds: float) -> Any:
        """The task's next result, or `END`. Raises what the task did, or else `queue.Empty`."""
        kind, content = self.messages.get(timeout=seconds)
        if kind in (REFUSED, FAILED):
            raise (InputError if kind == REFUSED else RuntimeError)(content)
        return content if kind == RESULT else END

    @property
    def alive(self) -> bool:
        return self.process.poll() is None

    def end(self) -> None:
        assert self.process.stdin
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self.process.stdin.close()


def one_line(error: Exception, work: str) -> str:
    """What to tell a person whose `work` raised the error."""
    if isinstance(error, InputError):
        return str(error) or f"The {work} was refused."
    logging.getLogger(__name__).info("A task failed: %s", error)
    *_, cause = str(error).strip().splitlines() or [type(error).__name__]
    return f"The {work} failed. {cause}"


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


def serve() -> None:
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    tasks: SimpleQueue[Callable[[], object]] = SimpleQueue()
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
            outcome = tasks.get()()
            for result in outcome if isinstance(outcome, Generator) else [outcome]:
                send(pipe, (RESULT, result))
            send(pipe, (DONE, None))
        except InputError as error:
            send(pipe, (REFUSED, str(error)))
        except Exception:
            send(pipe, (FAILED, traceback.format_exc()))


if __name__ == "__main__":
    serve()
