"""Messages for the player: JSON, with numpy arrays packed as bytes after it.

player/js/replay/wire.js reads them. Bytes keep a long trace small, and can hold infinities.
"""

import json
import struct

import numpy as np

from mcts.runner.storage import Array

ALIGNMENT = 8  # typed arrays must start at a multiple of their item size


def narrowed(array: Array) -> Array:
    """The array in the smallest type that loses nothing."""
    if array.dtype.kind == "f":
        single = array.astype("<f4")
        return single if np.array_equal(single, array, equal_nan=True) else array
    low, high = (array.min(), array.max()) if array.size else (0, 0)
    kinds = (np.iinfo(kind) for kind in ("i1", "u1", "<i2", "<u2", "<i4"))
    return array.astype(next(kind for kind in kinds if kind.min <= low and high <= kind.max).dtype)


def pack(message: object) -> bytes:
    body = bytearray()

    def store(value: object) -> object:
        if isinstance(value, np.generic):
            return value.item()
        array = narrowed(np.asarray(value))
        reference = {"$array": [array.dtype.name, len(body), array.size]}
        body.extend(array.tobytes() + bytes(-array.nbytes % ALIGNMENT))
        return reference

    text = json.dumps(message, default=store, allow_nan=False, separators=(",", ":")).encode()
    text += b" " * (-(4 + len(text)) % ALIGNMENT)
    return struct.pack("<I", len(text)) + text + body
