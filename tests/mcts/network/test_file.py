import json
import math
import os
import pickle
import random
import struct
import zlib
from pathlib import Path

import pytest

from explainer.labs.alphazero.demonstration import priors
from games import InputError, position
from mcts import Settings, load_network, search
from mcts.network.checkpoint import untrained
from mcts.network.file import from_bytes, load, save, to_bytes
from mcts.runner.limits import FILE_BYTES

GOLDEN = Path(__file__).parent / "golden" / "version-1.network"
DATA = GOLDEN.read_bytes()
FIRST, HEADER, NUMBERS = DATA[:-4].split(b"\n", 2)


def sealed(header=HEADER, numbers=NUMBERS):
    body = b"\n".join([FIRST, header, numbers])
    return body + struct.pack("<I", zlib.crc32(body))


def with_header(**values):
    return sealed(json.dumps(json.loads(HEADER) | values).encode())


def test_version_1_still_means_the_same():
    """The golden file is 2×2 Hex, 2 wide with 1 block. Its i-th number is (i * 7 % 11 - 3) / 8."""
    numbers = ((i * 7 % 11 - 3) / 8 for i in range(47))

    def layer(rows, columns):
        return [[next(numbers) for _ in range(columns)] for _ in range(rows)]

    def dense(x, weights, bias):
        return [b + sum(a * weights[i][j] for i, a in enumerate(x)) for j, b in enumerate(bias)]

    def relu(x):
        return [max(a, 0) for a in x]

    x = relu(dense([0, 0, 0, 0, 1, 0, 0, 0, 1], layer(9, 2), *layer(1, 2)))  # Black is on a1
    first, second, biases = layer(2, 2), layer(2, 2), layer(2, 2)
    block = dense(relu(dense(x, first, biases[0])), second, biases[1])
    x = relu(map(sum, zip(x, block, strict=True)))
    weights = [math.exp(logit) for logit in dense(x, layer(2, 4), *layer(1, 4))[1:]]
    [logit] = dense(x, layer(2, 1), *layer(1, 1))

    network, state = load_network(GOLDEN), position("hex", "a1", size=2)
    assert list(priors(network, state).values()) == pytest.approx(
        [weight / sum(weights) for weight in weights]
    )
    assert network.value(state) == pytest.approx(1 - 1 / (1 + math.exp(-logit)))
    checkpoint = load(GOLDEN)
    assert (checkpoint.seed, checkpoint.rounds, checkpoint.games) == (7, 3, 60)
    assert to_bytes(checkpoint) == DATA


def test_saving_and_loading_lose_nothing(tmp_path):
    checkpoint, path = untrained("othello", seed=2**64 - 1), tmp_path / "größe 8.network"
    save(checkpoint, path)
    assert (load(str(path)).parameters == checkpoint.parameters).all()
    assert load(path).seed == checkpoint.seed
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("fault", "seen"),
    [(OSError(28, "No space left on device"), InputError), (KeyboardInterrupt, KeyboardInterrupt)],
)
def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch, fault, seen):
    def fail(_):
        raise fault

    path = tmp_path / "old.network"
    path.write_bytes(DATA)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(seen):
        save(untrained("hex"), path)
    assert path.read_bytes() == DATA
    assert list(tmp_path.iterdir()) == [path]


BAD_FILES = {
    "empty": (b"", "is not a network"),
    "pickle": (pickle.dumps([1.0]), "is not a network"),
    "newer": (b"mcts-explainer network 2\nanything", "version 2.*upgrade"),
    "short": (DATA[:-9], "is damaged"),
    "long": (DATA + b"\n", "is damaged"),
    "line ends": (DATA.replace(b"\n", b"\r\n"), "is damaged"),
    "list": (sealed(b"[]"), "must be a JSON object"),
    "nested": (sealed(b"[" * 100_000), "must be a JSON object"),
    "go": (with_header(game="go"), "cannot learn Go"),
    "wide": (with_header(width=10**9), "width cannot be 1000000000"),
    "size": (with_header(options={"size": 3}), "must hold [0-9]+ weights"),
    "nan": (sealed(numbers=struct.pack("<f", math.nan) + NUMBERS[4:]), "within ±8"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_gets_a_clear_message(tmp_path, case):
    data, message = BAD_FILES[case]
    (tmp_path / "mine").write_bytes(data)
    with pytest.raises(InputError, match=f"^The file 'mine' .*{message}"):
        load_network(tmp_path / "mine")


def test_an_oversized_file_is_refused_with_the_limit(tmp_path):
    (tmp_path / "big").write_bytes(DATA + bytes(FILE_BYTES))
    with pytest.raises(InputError, match=f"too large.*{FILE_BYTES:,} bytes"):
        load_network(tmp_path / "big")


def test_paths_that_cannot_be_used(tmp_path):
    for path in (tmp_path / "absent", tmp_path):
        with pytest.raises(InputError, match="cannot be read"):
            load_network(path)
    with pytest.raises(InputError, match="cannot be saved"):
        save(load(GOLDEN), tmp_path / "absent" / "new.network")


def mangled(data, generator):
    at = generator.randrange(len(data))
    noise = generator.randbytes(generator.randrange(4))
    return data[:at] + noise + data[at + generator.choice([0, 1, 2, len(data)]) :]


def test_any_damage_is_noticed():
    generator = random.Random(0)
    for data in {mangled(DATA, generator) for _ in range(3000)} - {DATA}:
        with pytest.raises(InputError, match=r"\AThe file .*\.\Z"):
            from_bytes(data)


def test_nonsense_under_a_right_checksum_is_refused_or_harmless():
    generator, accepted = random.Random(0), 0
    odd = [None, True, -1, 0, 1.5, 10**40, "", "a\nb", [], [[2]], {}, {"size": []}, {"a\nb": 1}]
    files = [with_header(**{name: value}) for name in json.loads(HEADER) for value in odd]
    files += [sealed(header=mangled(HEADER, generator)) for _ in range(1000)]
    files += [sealed(numbers=mangled(NUMBERS, generator)) for _ in range(1000)]
    for data in files:
        try:
            checkpoint = from_bytes(data)
        except InputError as error:
            assert "\n" not in str(error)
        else:
            settings = Settings(iterations=3, selection="puct")
            assert search(checkpoint.start, settings, network=checkpoint.network).iterations == 3
            accepted += 1
    assert 0 < accepted < len(files) / 2
