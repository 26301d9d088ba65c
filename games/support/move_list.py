"""Lists of moves as people type them: `1. f5 d6`, `4-4-5-3`, `[4, 4, 5]`."""

import re

from games.support.validation import words

BRACKETED = re.compile(r"\s*(?:\[([^][]*)\]|\(([^()]*)\))\s*")
MOVE_NUMBER = re.compile(r"(?<![^\s,;])(\d{1,5})[.)](?=\s*[^\s.,;])")
# In `4 -2` the dash is a minus, and in `swap-pieces` it is part of a name.
LINK = re.compile(r"(?<=\w)(?:[-–]|\s+[-–]\s+|\s*(?:->|[→>])\s*)(?=\w)(?!(?i:pieces))")


def without_brackets(text: str) -> str:
    """The items of a list that was copied from a program."""
    found = BRACKETED.fullmatch(text)
    return re.sub("['\"]", " ", found[1] or found[2] or "") if found else text


def without_numbers(text: str) -> str:
    """Move numbers count up from 1, each before a move. Other numbers may be moves themselves."""
    before, *rest = MOVE_NUMBER.split(text)
    numbers, moves = [*map(int, rest[::2])], rest[1::2]
    counts_up = numbers[:1] == [1] and numbers == sorted(set(numbers))
    return " ".join(moves) if counts_up and not before.strip() and all(map(words, moves)) else text


def split_moves(text: str) -> list[str]:
    return words(LINK.sub(" ", without_numbers(without_brackets(text.replace("\ufeff", "")))))


def split_cells(text: str) -> list[str]:
    """Cells may also be run together, as in f5d6c3."""
    gaps = r"(?i)(?<=\d)(?=[a-z]\d|pass)|(?<=pass)(?=[a-z]\d|pass)"
    return [cell for word in split_moves(text) for cell in re.split(gaps, word)]
