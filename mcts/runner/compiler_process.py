"""The process that compiles one job and keeps the code, even if whoever asked has ended by then.

Only a process and its own child exchange these pickles: none comes from a user.
"""

import gc
import pickle
import sys
from contextlib import ExitStack, redirect_stdout, suppress

from filelock import FileLock

from mcts.runner import disk_cache
from mcts.runner.job import Job


def compile_and_keep(job: Job, key: str) -> tuple[bytes, str]:
    """The code, and what went wrong."""
    if code := disk_cache.read(key):  # the compiler before this one made it
        return code, ""
    from mcts.runner import numba_adapter

    if numba_adapter.cache_key(job) != key:
        return b"", "the code has been edited since it was imported. Restart Python."
    code = numba_adapter.build(job)
    try:
        disk_cache.write(key, code)
    except OSError as error:
        return code, f"Compiled code cannot be kept in {disk_cache.home()}: {error.strerror}"
    return code, ""


def main() -> tuple[bytes, str]:
    with ExitStack() as held, redirect_stdout(sys.stderr):  # a print must not garble the answer
        with suppress(OSError):  # writing the code reports a folder that cannot be written to
            held.enter_context(FileLock(disk_cache.home() / "compiler.lock"))
        try:
            return compile_and_keep(*pickle.load(sys.stdin.buffer))
        except Exception as error:
            return b"", str(error) or repr(error)


if __name__ == "__main__":
    gc.disable()  # the process is short, and collecting would take a tenth of it
    sys.stdout.buffer.write(pickle.dumps(main()))
