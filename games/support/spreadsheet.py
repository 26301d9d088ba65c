"""CSV in which users' text stays text."""

import csv
import io
import re
from collections.abc import Mapping, Sequence


def csv_text(rows: Sequence[Mapping[str, object]], line_end: str) -> str:
    """The first row names the columns."""
    file = io.StringIO()
    writer = csv.DictWriter(file, list(rows[0]) if rows else [], lineterminator=line_end)
    writer.writeheader()
    writer.writerows({name: as_text(cell) for name, cell in row.items()} for row in rows)
    return file.getvalue()


def as_text(cell: object) -> object:
    """An apostrophe in front stops a spreadsheet from running a name as a formula."""
    is_formula = isinstance(cell, str) and re.match(r"[\t\r]|\s*[-=+@]", cell)
    return f"'{cell}" if is_formula else cell
