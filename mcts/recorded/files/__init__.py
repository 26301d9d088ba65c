"""Reading a run from a file, whichever of the three kinds it is. A file is data, and never code."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import Any

from games.support.text import decode
from games.support.validation import InputError
from mcts.recorded.files.builder import Builder
from mcts.recorded.files.events import read_events
from mcts.recorded.files.nodes import read_nodes
from mcts.recorded.files.recording import FORMAT, Line, read_recording
from mcts.recorded.run import Run

MOST_BYTES = 100_000_000
KINDS = "a recording, a file of events, or a tree as nested JSON"


class Lines:
    """The objects of a JSON Lines file, and the number of the latest one's line."""

    def __init__(self, text: str, notes: list[str]) -> None:
        self.texts, self.notes, self.number = text.rstrip().split("\n"), notes, 0

    def __iter__(self) -> Iterator[Line]:
        for text in self.texts:
            self.number += 1
            if not text.strip():
                continue
            try:
                line = json.loads(text)
            except (ValueError, RecursionError) as error:
                if self.number < len(self.texts):
                    raise InputError(f"It is not JSON: {cause(error)}.") from None
                self.notes.append(f"The last line, {self.number:,}, is cut short, and left out.")
                return
            if not isinstance(line, dict):
                raise InputError("It must be a JSON object, in { and }.")
            yield line


def read_run(data: bytes | str) -> Run:
    if len(data) > MOST_BYTES:
        raise InputError(f"The file is larger than the limit of {MOST_BYTES:,} bytes.")
    if not (text := decode(data)).strip():
        raise InputError("The file is empty.")
    first = first_line(text)
    if first.get("format") != FORMAT and "phase" not in first:
        if "iteration" in first and ("added" in first or "counts" in first):
            raise InputError(f'The first line must be {{"format": "{FORMAT}", "version": 1}}.')
        return read_nodes(nested_tree(text))
    builder = Builder()
    lines = Lines(text, builder.notes)
    try:
        first = next(rest := iter(lines))
        if "phase" in first:
            return read_events(chain([first], rest), builder)
        return read_recording(first, rest, builder)
    except InputError as error:
        raise InputError(f"Line {lines.number:,}: {error}") from None


def first_line(text: str) -> Line:
    try:
        line = json.loads(text.lstrip().partition("\n")[0])
    except (ValueError, RecursionError):
        return {}
    return line if isinstance(line, dict) else {}


def nested_tree(text: str) -> Any:
    try:
        tree = json.loads(text)
    except (ValueError, RecursionError) as error:
        where = f" in line {error.lineno:,}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"The file is not {KINDS}: {cause(error)}{where}.") from None
    if not isinstance(tree, dict):
        raise InputError(f"The file is not {KINDS}: a tree's root is an object, in {{ and }}.")
    inner = [tree[name] for name in ("root", "tree") if isinstance(tree.get(name), dict)]
    return inner[0] if inner and "children" not in tree else tree


def cause(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"{error.msg[0].lower()}{error.msg[1:].removesuffix(' at')} at column {error.colno}"
    return (
        "it is nested too deeply" if isinstance(error, RecursionError) else "a number is too long"
    )
