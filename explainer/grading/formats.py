"""The marks as JSON, as CSV, and as Gradescope's results.json."""

import json
import re
import unicodedata

from explainer.grading.marks import MAX_SCORE, Result
from games.support.spreadsheet import csv_text

VERSION = 1
# What a terminal would obey, what turns the direction of writing, and what UTF-8 cannot hold
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def one_line(text: str) -> str:
    """With each accent joined to its letter, as macOS keeps them apart in names."""
    return UNPRINTABLE.sub("\ufffd", unicodedata.normalize("NFC", text))


def lines(text: str) -> str:
    return "\n".join(map(one_line, text.split("\n")))


def summary(result: Result) -> dict[str, object]:
    return {
        "student": one_line(result.submission.student),
        "file": one_line(result.submission.file),
        "score": result.score,
        "max_score": MAX_SCORE,
        "note": one_line(result.submission.note),
    }


def as_json(results: list[Result]) -> str:
    def functions(result: Result) -> dict[str, object]:
        return {
            name: {"passed": mark.passed, "message": lines(mark.message), "line": mark.line}
            for name, mark in result.marks.items()
        }

    submissions = [summary(each) | {"functions": functions(each)} for each in results]
    return json.dumps({"version": VERSION, "submissions": submissions}, indent=2)


def as_csv(results: list[Result]) -> bytes:
    def row(result: Result) -> dict[str, object]:
        points = {name: int(mark.passed) for name, mark in result.marks.items()}
        failures = (lines(mark.message) for mark in result.marks.values() if not mark.passed)
        return {**summary(result), **points, "feedback": "\n\n".join(failures), "version": VERSION}

    text = csv_text([*map(row, results)], "\r\n")
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark


def as_gradescope(result: Result) -> bytes:
    """The format "text" keeps a board's columns, and is never read as HTML."""
    submission, marks = result
    tests = [
        {
            "name": name,
            "score": int(mark.passed),
            "max_score": 1,
            "status": "passed" if mark.passed else "failed",
            "output": lines(mark.message),
        }
        for name, mark in marks.items()
    ]
    marked = "" if submission.source is None else f"{submission.file} was marked. "
    output = {"output": one_line(marked + submission.note).strip(), "output_format": "text"}
    whole = {"score": result.score, **output, "test_output_format": "text", "tests": tests}
    return f"{json.dumps(whole, indent=2)}\n".encode()
