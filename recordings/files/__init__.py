"""Reading a run from a file, whichever of the three kinds it is. A file is data, and never code."""

from itertools import chain

from games.support.text import decode
from games.support.validation import InputError
from mcts.trace.saved.file import FIRST_LINE as SAVED_SEARCH
from recordings.files.builder import Builder
from recordings.files.events import read_events
from recordings.files.nodes import read_nodes
from recordings.files.objects import START, Line, Objects
from recordings.files.recording import FORMAT, read_recording
from recordings.files.sizes import require_parsable
from recordings.run import Run

MOST_BYTES = 100_000_000
HEADER = f'{{"format": "{FORMAT}", "version": 1}}'
NONE_OF_THE_KINDS = "The file is not a recording, a file of events, or a tree as nested JSON"


def read_run(data: bytes | str) -> Run:
    builder = Builder()
    objects = Objects(text_of(data), builder.notes)
    try:
        first = next(rest := iter(objects))
    except InputError as error:
        raise InputError(f"{NONE_OF_THE_KINDS}: {error}") from None
    is_events = first.keys() >= {"version", "phase", "iteration"}
    if not is_events and first.get("format") != FORMAT:
        if objects.end < len(objects.text) or first.keys() >= {"iteration", "counts"}:
            raise InputError(f"A file must hold one tree, or start with the line {HEADER}.")
        return read_nodes(root_in(first))
    try:
        header = (read_events if is_events else read_recording)(chain([first], rest), builder)
    except InputError as error:
        raise InputError(f"Line {objects.line:,}: {error}") from None
    return builder.finish(header)


def text_of(data: bytes | str) -> str:
    if len(data) > MOST_BYTES:
        raise InputError(f"The file is larger than the limit of {MOST_BYTES:,} bytes.")
    if isinstance(data, bytes) and SAVED_SEARCH.match(data):
        raise InputError("This is a saved search, not a recording: open it in the Export tab.")
    if not (first := START.search(text := decode(data))):
        raise InputError("The file is empty.")
    if first[0] != "{":
        raise InputError(f"{NONE_OF_THE_KINDS}: each of those starts with {{.")
    require_parsable(text)
    return text


def root_in(tree: Line) -> Line:
    """Programs often put the root beside their settings."""
    inner = [tree[name] for name in ("root", "tree") if isinstance(tree.get(name), dict)]
    return inner[0] if inner and "children" not in tree else tree
