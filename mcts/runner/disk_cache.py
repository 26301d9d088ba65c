"""The folders that keep compiled code from one run to the next, one for each function."""

import hashlib
import os
import re
import shutil
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

KEPT_SECONDS = 30 * 24 * 60 * 60  # after the last use
FOLDER_NAME = re.compile("[0-9a-f]{20}")
CODE, WORK = "numba_adapter.nbc", "numba_adapter.seconds"
OUR_FILES = "numba_adapter.*"  # in every release
in_this_process = threading.Lock()


def home() -> Path:
    return Path(os.environ.get("MCTS_EXPLAINER_CACHE") or user_cache_path("mcts-explainer"))


def folder_for(key: str) -> Path:
    return home() / hashlib.sha256(key.encode()).hexdigest()[:20]


def read(key: str) -> bytes:
    """The code that `key` describes, or nothing if it is missing or damaged."""
    with suppress(OSError):
        os.utime(folder_for(key))  # its last use
    try:
        return zlib.decompress((folder_for(key) / CODE).read_bytes())  # which checks its checksum
    except (OSError, zlib.error):
        return b""


def write(key: str, code: bytes) -> None:
    folder_for(key).mkdir(parents=True, exist_ok=True)
    (folder_for(key) / CODE).write_bytes(zlib.compress(code))
    prune()  # only when the cache grows, so that a long break costs nothing


def add_work(key: str, seconds: float) -> float:
    """Note work that is done without that code, and return what was noted before."""
    file, before = folder_for(key) / WORK, 0.0
    with suppress(OSError, ValueError):
        before = float(file.read_bytes())
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(b"%f" % (before + seconds))
    return before


@contextmanager
def one_compiler() -> Iterator[None]:
    """Held while compiling, by one thread of all the processes that share this cache."""
    with in_this_process, ExitStack() as held:
        with suppress(OSError):  # `write` reports a folder that cannot be written to
            held.enter_context(FileLock(home() / "compiler.lock"))
        yield


def prune() -> None:
    """Remove our folders that have long been unused. Other people's files may lie beside them."""
    for folder in home().glob("*"):
        with suppress(OSError):  # another process is removing it
            if is_ours(folder) and folder.stat().st_mtime < time.time() - KEPT_SECONDS:
                shutil.rmtree(folder)


def is_ours(folder: Path) -> bool:
    """It has our kind of name, and holds our files and nothing else."""
    if not FOLDER_NAME.fullmatch(folder.name) or folder.is_symlink():
        return False
    files = list(folder.rglob(OUR_FILES))
    expected = {*files, folder / "lock", *(file.parent for file in files)}  # as in version 0.1
    return bool(files) and expected.issuperset(folder.rglob("*"))
