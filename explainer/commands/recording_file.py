"""Opening the recording that a command names."""

from pathlib import Path

from explainer.commands.files import read_file
from explainer.link.recorded import RecordedLink, link_to_file
from mcts.trace.saved.file import naming
from recordings.files import MOST_BYTES


def open_file(path: Path) -> RecordedLink:
    data = read_file(path, MOST_BYTES)
    with naming(str(path)):
        return link_to_file(data)
