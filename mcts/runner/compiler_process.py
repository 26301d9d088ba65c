"""Compiling in another process, because the compiler would hold this one's GIL for seconds.

Only a process and its own child exchange these pickles: none comes from a user.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

NICENESS = 5
PULSE = 0.1  # seconds between checks that the parent still lives


def compile_elsewhere(function: Callable[..., Any], arguments: tuple[Any, ...]) -> bytes:
    """The compiled code, or nothing if the other process failed."""
    try:
        return subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps((function, arguments)),
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            capture_output=True,
            check=True,
        ).stdout
    except (OSError, subprocess.CalledProcessError):
        return b""


def end_with_the_parent() -> None:
    """Writing to its pipe fails once it has gone, on every system and however it ended."""
    with suppress(OSError):
        while os.write(sys.stderr.fileno(), b"."):
            time.sleep(PULSE)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=end_with_the_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr  # a stray print must not garble the code
    job = pickle.load(sys.stdin.buffer)
    from mcts.runner.numba_adapter import build

    pipe.write(build(*job)[1])
    pipe.flush()
