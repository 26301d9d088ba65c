"""Files as editors on any system save them."""

from math import inf

from charset_normalizer import from_bytes

from games.support.validation import InputError

DEEPEST = 1000  # brackets inside brackets, in a record
NARROW = ["ascii", "utf_8", "cp1252", "latin_1"]  # Latin-1 reads any bytes, so one always matches
WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # these write a zero byte with each digit


def decode(data: bytes | str) -> str:
    """Text from UTF-8, UTF-16 or Latin-1, with no byte-order marks and \\n for line ends."""
    text = data if isinstance(data, str) else characters(data)
    if "\0" in text:
        raise InputError("The file is cut short or is not text: save it as plain text in UTF-8.")
    text = text.replace("\ufeff", "").removesuffix("\x1a")  # DOS ended its files with Ctrl-Z
    return text.replace("\r\n", "\n").replace("\r", "\n")


def characters(data: bytes) -> str:
    """The library expects prose, and would take moves and formulas for a wrong encoding.

    One sample cannot serve all: a long one misreads `a≤b` in UTF-8, and a short one takes UTF-16
    without a byte-order mark for ASCII.
    """
    wide = b"\0" in data
    matches = from_bytes(
        data,
        cp_isolation=NARROW + WIDE if wide else NARROW,
        threshold=inf,  # reject no reading for looking odd
        steps=1,
        chunk_size=31 if wide else 1,  # with nothing to judge by, valid UTF-8 is UTF-8
        preemptive_behaviour=False,  # a "coding:" line may be out of date
    )
    return str(matches.best())


def at_line(text: str, offset: int, problem: object) -> InputError:
    line = text.count("\n", 0, offset) + 1
    return InputError(f"Line {line}: {problem}")
