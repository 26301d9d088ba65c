"""When to compile. Results are the same either way, so this only ever affects speed."""

import logging
import os
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable
from copy import deepcopy
from functools import cache, wraps
from types import ModuleType
from typing import Any, ParamSpec, TypeVar

from mcts.runner import disk_cache
from mcts.runner.compiler_process import compile_elsewhere

Function = Callable[..., Any]
P = ParamSpec("P")
R = TypeVar("R")

# Seconds of uncompiled work, past and expected
WORTH_LOADING = 2.0  # code that is on disk, or having another process compile
WORTH_WAITING = 30.0  # for the compiler. Earlier runs' work counts too.
SWITCH_INTERVAL = 0.0005  # seconds for which a search keeps other threads waiting

# Compiled code belongs to the process; no search leaves anything else behind.
kernels: dict[Hashable, Function] = {}
requested: dict[Hashable, object] = {}
uncompiled_seconds: defaultdict[Hashable, float] = defaultdict(float)
earlier_seconds: dict[Hashable, float] = {}  # of other runs, for code that is not on disk


class Kernel:
    """A function that runs uncompiled until compiling it pays. Only `choose` decides when that is.

    `example` holds arguments as the compiled function takes them.
    """

    def __init__(self, function: Function, *example: Any, compiles: bool, wait: bool) -> None:
        self.function, self.example, self.key = function, example, key_of(function, example)
        self.compiles = compiles  # whether it can be compiled at all
        self.wait = wait  # for the compiler; otherwise another process compiles meanwhile
        self.threshold = WORTH_LOADING

    def choose(self, expected: float = 0) -> Function:
        """The function to call now, with `expected` seconds of uncompiled work still to come."""
        work = uncompiled_seconds[self.key] + expected
        if self.may_speed_up and work > self.threshold and (not self.wait or self.pays(work)):
            self.compile(wait=self.wait)
        return kernels[self.key] if self.is_compiled else self.function

    def pays(self, work: float) -> bool:
        """Whether it is worth waiting for. Code that is on disk is simply loaded."""
        if self.key not in earlier_seconds and not load(self.function, self.example):
            name = adapter().cache_key(self.function, self.example)
            earlier_seconds[self.key] = disk_cache.add_work(name, work)
        return earlier_seconds.get(self.key, 0) + work > WORTH_WAITING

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


def adapter() -> ModuleType:
    """Importing numba takes longer than most searches do."""
    from mcts.runner import numba_adapter

    return numba_adapter


def load(function: Function, arguments: tuple[Any, ...]) -> bool:
    """Put the function into `kernels` if that needs no compiling, and say whether it is there."""
    key = key_of(function, arguments)
    if key not in kernels and not has_numba():
        kernels[key] = function
    if key not in kernels and (code := disk_cache.read(adapter().cache_key(function, arguments))):
        kernels[key], _ = adapter().build(function, arguments, code)
    return key in kernels


def compiled(function: Function, *arguments: Any, elsewhere: bool = False) -> Function:
    """`function` compiled for arguments like these, waiting for the compiler if need be.

    Without a working numba it is `function` itself.
    """
    key = key_of(function, arguments)
    if not load(function, arguments):
        with disk_cache.one_compiler():
            if not load(function, arguments):  # the compiler before may have made this very code
                code = compile_elsewhere(function, arguments) if elsewhere else b""
                kernel, code = adapter().build(function, arguments, code)
                try:
                    disk_cache.write(adapter().cache_key(function, arguments), code)
                except OSError as error:
                    warn_once(
                        f"Compiled code cannot be kept in {disk_cache.home()}: {error.strerror}"
                    )
                kernels[key] = kernel
    return kernels[key]


def has_numba() -> bool:
    if os.environ.get("NUMBA_DISABLE_JIT", "0") not in ("", "0"):  # as for a debugger
        return False
    try:
        adapter()
    except Exception as error:  # a broken numba can raise anything
        warn_once(f"numba did not load, so searches are slow: {' '.join(str(error).split())}")
        return False
    return True


@cache
def warn_once(message: str) -> None:
    logging.getLogger(__name__).warning("%s", message)


def accepts_patient(function: Callable[P, R]) -> Callable[P, R]:
    """Released programs may say `patient` where they mean `wait_for_compiler`."""

    @wraps(function)
    def call(*arguments: P.args, **options: P.kwargs) -> R:
        if "patient" in options:
            options["wait_for_compiler"] = options.pop("patient")
        return function(*arguments, **options)

    return call


def compile_in_background(function: Function, *arguments: Any) -> None:
    """Have `function` appear in `kernels` soon. The arguments are only examples."""

    def compile_soon() -> None:
        compiled(function, *examples, elsewhere=True)

    key, mine = key_of(function, arguments), object()
    if key not in kernels and requested.setdefault(key, mine) is mine:
        examples = deepcopy(arguments)  # the search goes on, and resizes its arrays
        # Loading reads thousands of files, and after each one waits for a running search's turn.
        sys.setswitchinterval(min(sys.getswitchinterval(), SWITCH_INTERVAL))
        threading.Thread(target=compile_soon, daemon=True).start()


def is_compiling() -> bool:
    return any(key not in kernels for key in list(requested))
