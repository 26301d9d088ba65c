"""Several numbers on a line, where a comma may part two of them or be a decimal point."""

import re

from games.support.validation import InputError, quote

DECIMAL_COMMA = re.compile(r"[-+−–]?\d+,\d+")


def split_numbers(text: str) -> list[str]:
    """`1 2`, `1, 2` and `1,2,3` are lists. In `1,5 2` and `1,5; 2` the comma is a decimal point."""
    words = re.findall(r"[^\s;]+", text)
    commas_part = len(words) == 1 or any(word.strip(",") != word for word in words)
    items: list[str] = []
    for word in (word.strip(",") for word in words):
        is_decimal = DECIMAL_COMMA.fullmatch(word)
        if (is_decimal and commas_part) or (not is_decimal and re.search(r"\d,0\d", word)):
            raise InputError(f"{quote(word)} could be one number or more: use spaces and points.")
        items += [word] if is_decimal else filter(None, word.split(","))
    return items
