"""Opening the recording that a command names."""

from pathlib import Path

from explainer.link.recorded import RecordedLink, link_to_file
from games.support.validation import InputError
from mcts.recorded.files import MOST_BYTES
from mcts.trace.saved.file import naming


def open_file(path: Path) -> RecordedLink:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    with naming(str(path)):
        return link_to_file(data)
