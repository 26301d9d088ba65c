"""From a link to its neural network.

A network that was trained in the app is named after its file's checksum, so its name always
means the same weights. The data folder keeps it, and nothing but its owner deletes it there.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Lock

from cachetools import LRUCache

from explainer.folders import data_folder
from explainer.link.search_spec import TRAINED, SearchSpec
from games.support.validation import InputError
from mcts.network.checkpoint import Checkpoint
from mcts.network.file import load, save, to_bytes
from mcts.network.shipped import shipped_network
from mcts.runner import disk_cache
from mcts.workspace import PolicyValueNetwork

ON_DISK = 5000  # of 75 kB each; any visitor of a server can add one
IN_MEMORY = 100
FILES = "trained-*.network"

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


def publish(checkpoint: Checkpoint, warn: Callable[[str], object] = bool) -> str:
    """Make a network available to links, and return its name. `warn` hears if it is not kept."""
    name = name_of(checkpoint)
    with lock:
        trained[name] = checkpoint.network
        migrate()
        try:
            if not read(file_of(name)):
                keep(checkpoint)
        except InputError as error:
            warn(f"Links to this network will not last, so download it. {error}")
    return name


def keep(checkpoint: Checkpoint) -> None:
    if len(list(folder().glob(FILES))) >= ON_DISK:
        raise InputError(f"The server keeps {ON_DISK:,} trained networks, its limit.")
    with suppress(OSError):  # `save` says why
        folder().mkdir(parents=True, exist_ok=True)
    save(checkpoint, file_of(name_of(checkpoint)))


def migrate() -> None:
    """Copy the networks that earlier versions left in the cache folder."""
    for old in old_folder().glob(FILES):
        with suppress(OSError, InputError):
            if not file_of(old.stem).exists() and (checkpoint := read(old)):
                keep(checkpoint)


def find(name: str) -> PolicyValueNetwork:
    with lock:
        if name not in trained:
            migrate()
            if not (checkpoint := read(file_of(name)) or read(old_folder() / file_of(name).name)):
                raise InputError(
                    f"The network {name} is not on this server. To bring it back, open the "
                    "AlphaZero page in the browser that trained it."
                )
            trained[name] = checkpoint.network
        return trained[name]


def read(file: Path) -> Checkpoint | None:
    """None if the file is missing, or holds anything but what its name says."""
    with suppress(InputError):
        if name_of(checkpoint := load(file)) == file.stem:
            return checkpoint
    return None


def name_of(checkpoint: Checkpoint) -> str:
    return f"trained-{hashlib.sha256(to_bytes(checkpoint)).hexdigest()[:16]}"


def folder() -> Path:
    return data_folder() / "networks"


def old_folder() -> Path:
    return disk_cache.home() / "networks"


def file_of(name: str) -> Path:
    return folder() / f"{name}.network"
