"""A network's file. It holds numbers and JSON, so reading one runs no code:

mcts-explainer network 1        the format's version
{"game": "tic-tac-toe", ...}    one line of JSON
...                             the parameters, as little-endian 32-bit floats
...                             a CRC-32 of all the above, little-endian
"""

import json
import os
import re
import zlib
from pathlib import Path

import numpy as np

from games.support.nesting import json_or_none
from games.support.validation import InputError, Whole, quote, require_version
from mcts.network.arithmetic import LARGEST_WEIGHT, WIDEST
from mcts.network.checkpoint import SEED, Checkpoint, architecture_for
from mcts.network.network import Network
from mcts.network.recipes import learnable
from mcts.runner.limits import FILE_BYTES

VERSION = 1
FIRST_LINE = re.compile(rb"mcts-explainer network ([1-9][0-9]{0,8})\r?\n")
COUNT = Whole(0, 10**12)
MOST_BLOCKS = 19  # as in the paper

FilePath = str | os.PathLike[str]


def load_network(path: FilePath) -> Network:
    """The network in a file that `mcts-explainer train` wrote, for `search(..., network=)`."""
    return load(path).network


def load(path: FilePath) -> Checkpoint:
    name = quote(Path(path).name or os.fspath(path))
    try:
        with Path(path).open("rb") as file:
            data = file.read(FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"The network {name} cannot be read: {error.strerror}.") from None
    return from_bytes(data, f"The file {name}")


def save(checkpoint: Checkpoint, path: FilePath) -> None:
    """Whatever interrupts this, the file is whole: either the old one or the new."""
    target = Path(os.path.realpath(path))  # a link is followed, not replaced
    draft = target.parent / f".network-{os.urandom(4).hex()}.part"
    try:
        try:
            with draft.open("xb") as file:
                file.write(to_bytes(checkpoint))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        name = quote(target.name)
        raise InputError(f"The network {name} cannot be saved: {error.strerror}.") from None


def to_bytes(checkpoint: Checkpoint) -> bytes:
    header = {
        "game": checkpoint.game,
        "options": dict(checkpoint.options),
        "width": checkpoint.architecture.width,
        "blocks": checkpoint.architecture.blocks,
        "seed": checkpoint.seed,
        "rounds": checkpoint.rounds,
        "games": checkpoint.games,
    }
    text = f"mcts-explainer network {VERSION}\n{json.dumps(header)}\n"
    body = text.encode() + checkpoint.parameters.astype("<f4").tobytes()
    return body + checksum(body)


def from_bytes(data: bytes, subject: str = "The file") -> Checkpoint:
    """`subject` begins each message."""
    if not (first := FIRST_LINE.match(data)):
        raise InputError(f"{subject} is not a network: `mcts-explainer train` makes one.")
    require_version(f"{subject} is a network", int(first[1]), VERSION)
    if len(data) > FILE_BYTES:
        raise InputError(f"{subject} is too large: a network has at most {FILE_BYTES:,} bytes.")
    if checksum(data[:-4]) != data[-4:]:
        raise InputError(f"{subject} is damaged: it was cut short or changed after it was saved.")
    header, _, numbers = data[first.end() : -4].partition(b"\n")
    try:
        return read_checkpoint(header, numbers)
    except InputError as error:
        raise InputError(f"{subject} cannot be used: {error}") from None


def read_checkpoint(line: bytes, numbers: bytes) -> Checkpoint:
    header = json_or_none(line)
    if not isinstance(header, dict) or not isinstance(header.get("options"), dict):
        raise InputError("its second line must be a JSON object with a game and its options.")
    game = learnable(header.get("game"))
    options = game.read_options(header["options"])
    width = Whole(1, WIDEST).read("width", header.get("width"))
    blocks = Whole(1, MOST_BLOCKS).read("blocks", header.get("blocks"))
    architecture = architecture_for(game.id, options, width, blocks)
    if len(numbers) != 4 * architecture.size:
        raise InputError(f"it must hold {architecture.size:,} weights.")
    parameters = np.frombuffer(numbers, "<f4").astype(np.float32)
    if not (np.abs(parameters) <= LARGEST_WEIGHT).all():
        raise InputError(f"each weight must be a number within ±{LARGEST_WEIGHT:g}.")
    seed = SEED.read("seed", header.get("seed"))
    rounds, games = (COUNT.read(name, header.get(name)) for name in ("rounds", "games"))
    return Checkpoint(game.id, options, architecture, parameters, seed, rounds, games)


def checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "little")
