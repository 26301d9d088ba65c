"""Values as people type them, and the error that says what was wrong with one."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Integral
from typing import Protocol, Self

from games.support.numerals import THOUSANDS_OR_FRACTION, real_number, whole_number


class InputError(ValueError):
    """Bad input. The message is one line that names the cause."""


def quote(value: object) -> str:
    """A value as it appears in a message: on one line, and short."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number that long"
    text = str(value)
    text = text if len(text) <= 40 else text[:40] + "…"
    return repr(text) if isinstance(value, str) else " ".join(text.split())


def listing(names: Iterable[str], most: int = 24) -> str:
    names = list(names)
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def refusal(name: str, value: object, allowed: str) -> InputError:
    return InputError(f"{name} cannot be {quote(value)}: it must be {allowed}.")


def require_version(subject: str, version: object, newest: int) -> int:
    """`subject` begins the message, as in "This is a recording"."""
    if (number := Whole(1, 10**9).read("version", version)) > newest:
        raise InputError(
            f"{subject} of version {number}, and this program reads up to version {newest}: "
            "upgrade mcts-explainer."
        )
    return number


class Kind(Protocol):
    """What one named value may be. `read` takes the value itself or its text."""

    def read(self, name: str, value: object) -> object: ...


@dataclass(frozen=True)
class Whole:
    low: int
    high: int

    def read(self, name: str, value: object) -> int:
        number = whole_number(value.strip()) if isinstance(value, str) else None
        if isinstance(value, Integral) and not isinstance(value, bool):
            number = int(value)
        if number is None or not self.low <= number <= self.high:
            raise refusal(name, value, f"a whole number from {self.low:,} to {self.high:,}")
        return number


@dataclass(frozen=True)
class Real:
    low: float
    high: float

    def read(self, name: str, value: object) -> float:
        text = quote(value) if isinstance(value, int) else str(value)
        if found := THOUSANDS_OR_FRACTION.search(text):
            thousands, fraction = (found[0].replace(",", mark) for mark in ("", "."))
            raise InputError(f"{name} = {found[0]} is ambiguous: write {thousands} or {fraction}.")
        number = real_number(text)
        if not self.low <= number <= self.high:
            raise refusal(name, value, f"a number from {self.low:,} to {self.high:,}")
        return number + 0.0  # turns -0.0 into 0.0


@dataclass(frozen=True)
class Choice:
    ids: tuple[str, ...]
    titles: tuple[tuple[str, str], ...] = ()  # of the ids that a menu offers

    @classmethod
    def titled(cls, titles: Mapping[str, str | None]) -> Self:
        """An id whose title is None is allowed, but not offered."""
        return cls(tuple(titles), tuple((id, title) for id, title in titles.items() if title))

    def read(self, name: str, value: object) -> str:
        text = str(value).strip().lower()
        if text not in self.ids:
            raise refusal(name, value, f"one of {listing(self.ids)}")
        return text


@dataclass(frozen=True)
class Switch:
    def read(self, name: str, value: object) -> bool:
        text = str(value).strip().lower()
        if text not in ("1", "true", "on", "yes", "0", "false", "off", "no"):
            raise refusal(name, value, "true or false")
        return text in ("1", "true", "on", "yes")


@dataclass(frozen=True)
class Text:
    longest: int

    def read(self, name: str, value: object) -> str:
        if not isinstance(value, str) or len(value) > self.longest:
            raise refusal(name, value, f"text of at most {self.longest:,} characters")
        return value


@dataclass(frozen=True)
class Several:
    """A list of whole numbers, such as `3 4 5`."""

    each: Whole
    most: int

    def read(self, name: str, value: object) -> tuple[int, ...]:
        items = list_items(value) if isinstance(value, str) else value
        items = list(items) if isinstance(items, Iterable) else [items]
        if not 1 <= len(items) <= self.most:
            raise refusal(name, value, f"a list of 1 to {self.most} numbers")
        return tuple(self.each.read(f"Each of {name}", item) for item in items)


@dataclass(frozen=True)
class OrNone:
    kind: Kind

    def read(self, name: str, value: object) -> object:
        return None if value is None or value == "" else self.kind.read(name, value)


def words(text: str) -> list[str]:
    """Split at spaces, commas and semicolons."""
    return re.findall(r"[^\s,;\ufeff]+", text)


def list_items(text: str) -> list[str]:
    """As `words`, but a comma may belong to a number, as in `0,5 1,4` or `100, 1,000`."""
    items = re.findall(r"(?:[^\s,;\ufeff]|(?<=\d),(?=\d))+", text)
    return items if len(items) > 1 or re.search(r"\d,0\d", text) else words(text)


def write(value: object) -> str:
    """The text that `Kind.read` turns back into `value`."""
    if isinstance(value, tuple):
        return " ".join(map(write, value))
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return "" if value is None else str(value)
