"""The JSON objects of a file, one after another, whether each has one line or many."""

import json
import re
from collections.abc import Iterator
from typing import Any

from games.support.validation import InputError

Line = dict[str, Any]
START = re.compile(r"\S")


class Objects:
    def __init__(self, text: str, notes: list[str]) -> None:
        self.text, self.notes = text.rstrip(), notes
        self.start = self.end = 0  # of the latest one

    @property
    def line(self) -> int:
        return self.text.count("\n", 0, self.start) + 1

    def __iter__(self) -> Iterator[Line]:
        decoder = json.JSONDecoder()
        while found := START.search(self.text, self.end):
            self.start = found.start()
            try:
                value, self.end = decoder.raw_decode(self.text, self.start)
            except (ValueError, RecursionError) as error:
                if not self.end or "\n" in self.text[self.start :]:
                    raise InputError(f"{cause(error)}.") from None
                self.notes.append(
                    f"Line {self.line:,}, the last, is cut short or damaged, and left out."
                )
                return
            if not isinstance(value, dict):
                raise InputError("a JSON object, in { and }, must start here.")
            yield value


def cause(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "the JSON is nested too deeply"
    if not isinstance(error, json.JSONDecodeError):
        return "a number is too long"
    if error.pos == len(error.doc):
        return "the JSON is cut short"
    problem = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
    return f"the JSON is damaged: {problem} at line {error.lineno:,}, column {error.colno:,}"
