"""Opening the recording that a command names."""

from pathlib import Path

from explainer.link.recorded import RecordedLink, link_to_file
from games.support.validation import InputError
from mcts.trace.saved.file import naming
from recordings.files import MOST_BYTES


def read_recording(path: Path) -> bytes:
    """A byte more than the limit, so that the reader refuses it."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


def open_file(path: Path) -> RecordedLink:
    data = read_recording(path)
    with naming(str(path)):
        return link_to_file(data)
