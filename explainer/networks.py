"""From a link to its neural network.

A network that was trained in the app is named after its file's checksum, so its name always
means the same weights. The cache folder holds it for other processes, and for a restarted server.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from threading import Lock

from cachetools import LRUCache

from explainer.link.search_spec import TRAINED, SearchSpec
from games.support.validation import InputError
from mcts.network.checkpoint import Checkpoint
from mcts.network.file import load, save, to_bytes
from mcts.network.shipped import shipped_network
from mcts.runner import disk_cache
from mcts.workspace import PolicyValueNetwork

ON_DISK, IN_MEMORY = 500, 100  # the most recently used; a file has 75 kB

own_networks: list[PolicyValueNetwork] = []  # from --network
trained: LRUCache[str, PolicyValueNetwork] = LRUCache(IN_MEMORY)
lock = Lock()


def network_of(spec: SearchSpec) -> PolicyValueNetwork | None:
    if spec.network == "none":
        return None
    if spec.network == "file":
        if not own_networks:
            raise InputError("network cannot be 'file': start the app with --network FILE first.")
        return own_networks[-1]
    if TRAINED.fullmatch(spec.network):
        return find(spec.network)
    return shipped_network(spec.game)


def is_here(spec: SearchSpec) -> bool:
    """A saved search may have been made with a network or a plug-in that this server lacks."""
    if any(plug_in.fault for plug_in in spec.settings.plug_ins):
        return False
    try:
        network_of(spec)
    except InputError:
        return False
    return True


def publish(checkpoint: Checkpoint) -> str:
    """Make a network available to links, and return its name."""
    name = name_of(checkpoint)
    with lock:
        trained[name] = checkpoint.network
        with suppress(OSError, InputError):  # without a writable folder, only this process has it
            if not on_disk(name):
                folder().mkdir(parents=True, exist_ok=True)
                save(checkpoint, file_of(name))
                prune()
    return name


def find(name: str) -> PolicyValueNetwork:
    with lock:
        if name not in trained:
            if not (checkpoint := on_disk(name)):
                raise InputError(
                    f"The network {name} is not on this server. To bring it back, open the "
                    "AlphaZero page in the browser that trained it."
                )
            trained[name] = checkpoint.network
        with suppress(OSError):
            os.utime(file_of(name))  # its last use
        return trained[name]


def on_disk(name: str) -> Checkpoint | None:
    """None if the file is missing, or holds anything else."""
    with suppress(InputError):
        if name_of(checkpoint := load(file_of(name))) == name:
            return checkpoint
    return None


def name_of(checkpoint: Checkpoint) -> str:
    return f"trained-{hashlib.sha256(to_bytes(checkpoint)).hexdigest()[:16]}"


def folder() -> Path:
    return disk_cache.home() / "networks"


def file_of(name: str) -> Path:
    return folder() / f"{name}.network"


def prune() -> None:
    ours = (file for file in folder().glob("*.network") if TRAINED.fullmatch(file.stem))
    for file in sorted(ours, key=os.path.getmtime)[:-ON_DISK]:
        file.unlink()
