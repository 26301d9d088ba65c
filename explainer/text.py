"""Text on its way into Streamlit's widgets."""

import re


def plain(text: str) -> str:
    """Text that Streamlit's Markdown shows as it is."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)


def brief(number: str) -> str:
    """Without the endless digits of a number such as √2."""
    return re.sub(r"(\.\d{3})\d{8,}", r"\1", number)
