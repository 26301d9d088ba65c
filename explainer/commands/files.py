"""Reading the files that a command names."""

import sys
from pathlib import Path

from explainer.link.recorded import RecordedLink, link_to_file
from games.records.record import Record
from games.support.validation import InputError, Whole, quote
from mcts.runner import limits
from mcts.trace.saved.file import naming
from recordings.files import MOST_BYTES


def read_file(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > most:
        raise InputError(f"{path} is larger than the limit of {most:,} bytes.")
    return data


def open_file(path: Path) -> RecordedLink:
    data = read_file(path, MOST_BYTES)
    with naming(str(path)):
        return link_to_file(data)


def read_record(path: Path, given: dict[str, object], number: str | None = None) -> Record:
    """The chosen game of a file. If its game is given, a file may be a bare list of moves."""
    from games.records.formats import is_record, read_records
    from games.support.text import decode

    data, game = read_file(path), given.get("game")
    if not (text := decode(data)).strip():
        raise InputError(f"{path} is empty.")
    if game in (None, "chess") or is_record(text, game) or path.suffix.lower() in (".sgf", ".pgn"):
        records = read_records(data, given)
    else:
        records = [Record(path.name, str(game), {}, text)]
    record = records[Whole(1, len(records)).read("record", number or 1) - 1]
    if record.position is None:
        others = f" --record chooses among the file's {len(records):,} games."
        raise InputError(record.fault + (others if len(records) > 1 else ""))
    if game not in (None, record.game):
        raise InputError(f"{path} holds a game of {record.game}, not {quote(game)}.")
    if "map" in record.options and "map" in given:
        raise InputError(f"{path} holds a map, and --map gives another: leave one out.")
    if record.note:
        print("mcts-explainer:", record.note, file=sys.stderr)
    return record
