"""What a language model answers, and how its tokens are named as moves."""

import re
from typing import NamedTuple

CHOICES = 5  # the likeliest tokens, which are a position's moves
END = ""  # the text of the token with which the model ends its reply
# Marks that would be hard to see on a card, or that part the moves of a script
SPELT_OUT = str.maketrans({",": "(comma)", ";": "(semicolon)", ".": "(period)"})


class Token(NamedTuple):
    id: int  # in the model's vocabulary
    text: str
    probability: float


Prefix = tuple[int, ...]  # the ids of the tokens written so far
Answer = tuple[Token, ...]  # the likeliest next tokens, in that order


def token_name(text: str, is_first: bool) -> str:
    """A word is named as it is written, and a piece that carries a word on reads `-ing`."""
    if text == END:
        return "(end)"
    if text.isspace():
        return "(newline)" if "\n" in text else "(space)"
    name = "".join(mark if mark.isprintable() else "?" for mark in "".join(text.split()))
    return ("-" if text[0].isalnum() and not is_first else "") + name.translate(SPELT_OUT)


def token_names(answer: Answer, is_first: bool) -> list[str]:
    """Where two names would be the same, the later one has its rank too."""
    names = [token_name(token.text, is_first) for token in answer]
    return [f"{name}#{i + 1}" if name in names[:i] else name for i, name in enumerate(names)]


def split_tokens(text: str) -> list[str]:
    """Split at spaces, and before a word's punctuation, which is a move of its own."""
    return re.sub(r"(?<=\w)(?=[,;.!?])", " ", text.replace("\ufeff", " ")).split()
