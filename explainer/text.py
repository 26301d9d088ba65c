"""Text on its way into Streamlit's widgets."""

import re

PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit rewrites these even when they are escaped, so each is broken where this matches.
BREAKS = re.compile(
    r"(?<=[<>~-])(?=[->=](?!\S)) | (?<=<)(?=->)"  # arrows and signs, such as -> and <=
    r"| (?<=:)(?=//) | (?<=www)(?=\.) | (?<=@)"  # addresses
    r"| (?<=:)(?=streamlit:|material_)",  # icons
    re.VERBOSE | re.IGNORECASE,
)
EMPTY_SPAN = ":color[]"  # shows nothing, and unlike an invisible letter is not copied with the text


def plain(text: str) -> str:
    """Text that Streamlit's Markdown shows as it is."""
    unindented = re.sub(r"(?m)^[ \t]+", "", text)  # or it would be a block of code
    return EMPTY_SPAN.join(PUNCTUATION.sub(r"\\\g<0>", part) for part in BREAKS.split(unindented))


def brief(number: str) -> str:
    """Without the endless digits of a number such as √2."""
    return re.sub(r"(\.\d{3})\d{8,}", r"\1", number)
