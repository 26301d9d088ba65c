"""Maps as people type them: rows of S (start), F (floor), H (hole) and G (goal)."""

import re

from games.support.board import cell_name
from games.support.validation import InputError, Text, listing, quote

LETTERS = "FSHG"
FLOOR, START, HOLE, GOAL = range(len(LETTERS))
LONGEST_SIDE = 12
MAP_TEXT = Text(2000)


class MapKind:
    """Reads a map, and gives it back in the usual form: SFF/FHF/FFG."""

    def read(self, name: str, value: object) -> str:
        rows = rows_of(
            MAP_TEXT.read(name, str(value) if isinstance(value, list | tuple) else value)
        )
        check_shape(rows)
        check_cells("".join(rows), len(rows[0]))
        return "/".join(rows)


def rows_of(text: str) -> list[str]:
    """Spaces part the rows too, unless something else does: S F / H G is SF HG."""
    if text.count("[") > 1:  # each row is a list of letters
        text = text.replace(",", " ").replace("]", "/")
    text = re.sub("[][()'\"‘’“”\ufeff]", " ", text)
    if "\n" in text.strip() and not re.search(r"\w\w|/", text):  # a spreadsheet's cells
        text = re.sub("[|,;]", " ", text)
    rows = [row for row in re.split(r"[/|,;\r\n]", text) if row.strip()]
    if len(rows) == 1 and max(map(len, rows[0].split())) > 1:
        rows = rows[0].split()
    return ["".join(row.split()).upper() for row in rows]


def check_shape(rows: list[str]) -> None:
    if not rows:
        raise InputError("The map is empty: type rows such as SFF/FHF/FFG.")
    if unknown := re.search(f"[^{LETTERS}]", "".join(rows)):
        known = "S (start), F (floor), H (hole) and G (goal)"
        raise InputError(f"The map has {quote(unknown[0])}, but its letters are {known}.")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            lengths = f"row 1 has {len(rows[0])}, and row {number} has {len(row)}"
            raise InputError(f"The map's rows must have the same number of cells: {lengths}.")
    if max(len(rows), len(rows[0])) > LONGEST_SIDE:
        size = f"{len(rows[0])} wide and {len(rows)} high"
        raise InputError(f"The map is {size}, but the limit is {LONGEST_SIDE} each way.")


def check_cells(letters: str, columns: int) -> None:
    starts = [cell_name(cell, columns) for cell, letter in enumerate(letters) if letter == "S"]
    if not starts:
        raise InputError("The map has no start: make one cell S.")
    if len(starts) > 1:
        raise InputError(f"The map can have only one start, but has S on {listing(starts, 4)}.")
    if "G" not in letters and "H" not in letters:
        raise InputError("The map has no goal G and no hole H, so an episode would never end.")
