"""Files as editors on any system save them."""

import codecs

from games.support.validation import InputError

DEEPEST = 1000  # brackets inside brackets, in a record
MARKS = (  # UTF-32's first, since one begins like UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes | str) -> str:
    """Text from UTF-8, UTF-16 or Latin-1, with no byte-order marks and \\n for line ends."""
    text = data if isinstance(data, str) else characters(data)
    if "\0" in text:
        raise InputError("The file is not text: save it as plain text in UTF-8.")
    text = text.replace("\ufeff", "").removesuffix("\x1a")  # DOS ended its files with Ctrl-Z
    return text.replace("\r\n", "\n").replace("\r", "\n")


def characters(data: bytes) -> str:
    wide = next((encoding for mark, encoding in MARKS if data.startswith(mark)), None)
    if not wide and b"\0" in data[:2]:  # UTF-16 without its mark
        wide = "utf-16-le" if data[0] else "utf-16-be"
    if wide:
        try:
            return data.decode(wide)
        except UnicodeDecodeError:
            raise InputError("The file is cut short or is not text: save it in UTF-8.") from None
    data = data.removeprefix(codecs.BOM_UTF8)
    for encoding in ("utf-8", "cp1252"):  # Windows's Latin-1, with curly quotes and dashes
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1")


def at_line(text: str, offset: int, problem: object) -> InputError:
    line = text.count("\n", 0, offset) + 1
    return InputError(f"Line {line}: {problem}")
