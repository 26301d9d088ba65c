"""The folders that keep compiled code from one run to the next, one for each function."""

import hashlib
import os
import re
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

KEPT_SECONDS = 30 * 24 * 60 * 60  # after the last use
FOLDER_NAME = re.compile("[0-9a-f]{20}")
CODE_NAME = "numba_adapter"  # how the files of compiled code begin, in every release
LOCK_NAME = "lock"


def folder_for(key: str) -> Path | None:
    """The folder for the code that `key` describes, or None if it cannot be written to."""
    home = Path(os.environ.get("MCTS_EXPLAINER_CACHE") or user_cache_path("mcts-explainer"))
    folder = home / hashlib.sha256(key.encode()).hexdigest()[:20]
    try:
        if not folder.exists():
            folder.mkdir(parents=True, exist_ok=True)
            prune(home)  # only when the cache grows, so that a long break costs nothing
        tempfile.TemporaryFile(dir=folder).close()
        os.utime(folder)  # its last use
    except OSError:
        return None
    return folder


def lock(folder: Path, wait: bool = True) -> FileLock:
    """Held while a process reads, writes or removes the folder's code."""
    return FileLock(folder / LOCK_NAME, blocking=wait)


def code_in(folder: Path) -> list[Path]:
    return list(folder.rglob(f"{CODE_NAME}.*nb[ic]*"))


def remove_code(folder: Path) -> None:
    for file in code_in(folder):
        with suppress(OSError):
            file.unlink()


def prune(home: Path) -> None:
    """Remove our folders that have long been unused. `home` may hold other people's files too."""
    for folder in home.glob("*"):
        with suppress(OSError):  # another process is using the folder, or removing it
            if is_ours(folder) and folder.stat().st_mtime < time.time() - KEPT_SECONDS:
                remove(folder)


def is_ours(folder: Path) -> bool:
    """It has our kind of name, and holds our compiled code and nothing else."""
    if not FOLDER_NAME.fullmatch(folder.name) or folder.is_symlink():
        return False
    code = code_in(folder)
    expected = {folder / LOCK_NAME, *code, *(file.parent for file in code)}
    return bool(code) and expected.issuperset(folder.rglob("*"))


def remove(folder: Path) -> None:
    with lock(folder, wait=False):
        remove_code(folder)
    (folder / LOCK_NAME).unlink(missing_ok=True)
    for emptied in (*folder.iterdir(), folder):  # version 0.1 kept its code in subfolders
        emptied.rmdir()
