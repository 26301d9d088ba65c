"""The files that keep compiled code from one run to the next, one for each function."""

import hashlib
import os
import time
import zlib
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

KEPT_SECONDS = 30 * 24 * 60 * 60  # after the last use
DIGITS = 20  # in a file's name


def home() -> Path:
    return Path(os.environ.get("MCTS_EXPLAINER_CACHE") or user_cache_path("mcts-explainer"))


def file_for(key: str) -> Path:
    return home() / f"{hashlib.sha256(key.encode()).hexdigest()[:DIGITS]}.compiled"


def read(key: str) -> bytes:
    """The code that `key` describes, or nothing if it is missing or damaged."""
    with suppress(OSError):
        os.utime(file_for(key))  # its last use
    try:
        return zlib.decompress(file_for(key).read_bytes())  # which checks its checksum
    except (OSError, zlib.error):
        return b""


def write(key: str, code: bytes) -> None:
    """Unused code is removed only here, so that a long break costs nothing."""
    home().mkdir(parents=True, exist_ok=True)
    file_for(key).write_bytes(zlib.compress(code))
    for file in home().glob("[0-9a-f]" * DIGITS + ".compiled"):
        with suppress(OSError):
            if file.stat().st_mtime < time.time() - KEPT_SECONDS:
                file.unlink()
