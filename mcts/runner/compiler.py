"""When to compile. Results are the same either way, so this only ever affects speed."""

import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import wraps
from typing import Any, ParamSpec, TypeVar

Function = Callable[..., Any]
P = ParamSpec("P")
R = TypeVar("R")

WORTH_COMPILING = 2.0  # seconds of uncompiled work, past and expected
DELAY = 1.0  # seconds before compiling in the background, for the page that asked to be drawn first

# Compiled code belongs to the process; no search leaves anything else behind.
kernels: dict[Hashable, Function] = {}
requested: dict[Hashable, object] = {}
uncompiled_seconds: defaultdict[Hashable, float] = defaultdict(float)
one_at_a_time = threading.Lock()


class Kernel:
    """A function that runs uncompiled until compiling it pays. Only `choose` decides when that is.

    `example` holds arguments as the compiled function takes them.
    """

    def __init__(self, function: Function, *example: Any, compiles: bool, wait: bool) -> None:
        self.function, self.example, self.key = function, example, key_of(function, example)
        self.compiles = compiles  # whether it can be compiled at all
        self.wait = wait  # for the compiler; otherwise another process compiles meanwhile
        self.threshold = WORTH_COMPILING

    def choose(self, expected: float = 0) -> Function:
        """The function to call now, with `expected` seconds of uncompiled work still to come."""
        if self.may_speed_up and uncompiled_seconds[self.key] + expected > self.threshold:
            self.compile(wait=self.wait)
        return kernels[self.key] if self.is_compiled else self.function

    def compile(self, *, wait: bool = True) -> None:
        if self.may_speed_up:
            (compiled if wait else compile_in_background)(self.function, *self.example)

    def count(self, function: Function, seconds: float) -> None:
        """Note how long a call of the chosen function took."""
        if function is self.function:
            uncompiled_seconds[self.key] += seconds

    @property
    def is_compiled(self) -> bool:
        return self.compiles and kernels.get(self.key, self.function) is not self.function

    @property
    def may_speed_up(self) -> bool:
        return self.compiles and self.key not in kernels


def key_of(function: Function, arguments: tuple[Any, ...]) -> Hashable:
    """Compiled code is specific to the game and the kind of network."""
    nested = [item for value in arguments if isinstance(value, tuple) for item in (value, *value)]
    return function, *(type(item) for item in nested if isinstance(item, tuple))


def compiled(function: Function, *arguments: Any) -> Function:
    """`function` compiled for arguments like these, waiting for the compiler if need be.

    Without a working numba it is `function` itself.
    """
    key = key_of(function, arguments)
    if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0"):  # as for a debugger
        kernels.setdefault(key, function)
    if key not in kernels:
        try:
            from mcts.runner.numba_adapter import compile_for
        except Exception as error:  # a broken numba can raise anything
            warn_once(error)
            kernels[key] = function
        else:
            kernels[key] = compile_for(function, arguments)
    return kernels[key]


def accepts_patient(function: Callable[P, R]) -> Callable[P, R]:
    """Released programs may say `patient` where they mean `wait_for_compiler`."""

    @wraps(function)
    def call(*arguments: P.args, **options: P.kwargs) -> R:
        if "patient" in options:
            options["wait_for_compiler"] = options.pop("patient")
        return function(*arguments, **options)

    return call


def warn_once(error: Exception) -> None:
    if not kernels:
        cause = " ".join(str(error).split())
        logging.getLogger(__name__).warning("numba did not load, so searches are slow: %s", cause)


def compile_in_background(function: Function, *arguments: Any) -> None:
    """Have `function` appear in `kernels` soon. The arguments are only examples."""
    key, mine = key_of(function, arguments), object()
    if key not in kernels and requested.setdefault(key, mine) is mine:
        job = pickle.dumps((function, *arguments))
        threading.Thread(target=fill_cache_then_load, args=(job,), daemon=True).start()


def is_compiling() -> bool:
    return any(key not in kernels for key in list(requested))


def fill_cache_then_load(job: bytes) -> None:
    """Another process compiles, because the compiler would hold this one's GIL for seconds."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    time.sleep(DELAY)
    with one_at_a_time:
        with suppress(OSError):
            command = [sys.executable, "-P", "-m", __name__]
            subprocess.run(command, input=job, env=environment, capture_output=True, check=False)
        # Loading reads thousands of files, and after each one waits for a running search's turn.
        usual = sys.getswitchinterval()
        sys.setswitchinterval(usual / 50)
        try:
            compiled(*pickle.loads(job))
        finally:
            sys.setswitchinterval(usual)


if __name__ == "__main__":
    compiled(*pickle.load(sys.stdin.buffer))  # sent by the parent process above, never by a user
