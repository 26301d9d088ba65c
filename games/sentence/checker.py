"""The task: one sentence with the given words. The checker knows nothing of grammar or sense."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from games.support.validation import InputError, quote, refusal, words

MOST_WORDS, LONGEST_WORD = 6, 20
WORD = re.compile(r"[a-z]+(?:['-][a-z]+)*")
FULL_STOP = re.compile(r"[.!?]")


@dataclass(frozen=True)
class Words:
    """A few different English words, such as `dog ball park`."""

    def read(self, name: str, value: object) -> tuple[str, ...]:
        text = " ".join(map(str, value)) if isinstance(value, tuple | list) else value
        given = words(plain(text)) if isinstance(text, str) else []
        if not 1 <= len(given) <= MOST_WORDS:
            raise refusal(name, value, f"a list of 1 to {MOST_WORDS} words")
        for word in given:
            if len(word) > LONGEST_WORD or not WORD.fullmatch(word):
                allowed = f"at most {LONGEST_WORD} letters from a to z"
                raise refusal("A word", word, allowed)
            if given.count(word) > 1:
                raise InputError(f"{name} has {quote(word)} twice: give each word once.")
        return tuple(given)


def plain(text: str) -> str:
    return text.lower().replace("’", "'")


def words_in(text: str, wanted: Iterable[str]) -> list[str]:
    """Whole words count, in any case: "Dog's" has dog, and "dogs" has not."""
    text = plain(text)
    return [word for word in wanted if re.search(rf"\b{re.escape(word)}\b", text)]


def has_full_stop(text: str) -> bool:
    return FULL_STOP.search(text) is not None


def score(text: str, wanted: tuple[str, ...]) -> float:
    """From 0 to 1: an equal share for each word, and one for ending the sentence."""
    return (len(words_in(text, wanted)) + has_full_stop(text)) / (len(wanted) + 1)
