"""A game as people meet it: its options, named positions, and how a position is typed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from games.state import State
from games.support.validation import InputError, Kind, Text, listing, quote, words

POSITION_TEXT = Text(20_000)


class Option(NamedTuple):
    label: str
    kind: Kind
    default: object


class Preset(NamedTuple):
    """A named position that makes one teaching point."""

    title: str
    point: str
    position: str = ""
    values: Mapping[str, object] = {}  # game options and search settings


class Line(NamedTuple):
    """A position with the way to it: a typed board, if any, then moves."""

    setup: str
    names: tuple[str, ...]
    states: tuple[State, ...]  # before the first move, and after each

    @property
    def state(self) -> State:
        return self.states[-1]

    def text(self, moves: int | None = None) -> str:
        """The position after the first `moves` moves (default: all), written out."""
        return " ".join((self.setup, *self.names[:moves])).strip(" ")


def no_setup(start: State, text: str) -> tuple[State, str, str]:
    return start, "", text


@dataclass(frozen=True)
class Game:
    id: str
    title: str
    start: Callable[..., State]  # takes the options
    notation: str  # one line of help for typing a position
    options: Mapping[str, Option] = field(default_factory=dict)
    presets: tuple[Preset, ...] = ()
    # Splits a typed board off the front: its state, its tidy text, and the text left over.
    read_setup: Callable[[State, str], tuple[State, str, str]] = no_setup
    split_moves: Callable[[str], list[str]] = words

    def read_options(self, given: Mapping[str, object]) -> dict[str, object]:
        """Every option, checked, with defaults for those not given."""
        for name in given:
            if name not in self.options:
                known = f"Its options are {listing(self.options)}." if self.options else ""
                raise InputError(f"{self.title} has no option {quote(name)}. {known}".strip())
        return {
            name: option.kind.read(name, given.get(name, option.default))
            for name, option in self.options.items()
        }

    def line(self, text: str = "", options: Mapping[str, object] | None = None) -> Line:
        start = self.start(**self.read_options(options or {}))
        state, setup, rest = self.read_setup(start, POSITION_TEXT.read("position", text))
        names, states = [], [state]
        for number, word in enumerate(self.split_moves(rest), 1):
            try:
                move = state.parse(word)
            except InputError as error:
                raise InputError(f"Move {number}: {error}") from None
            names.append(state.name(move))
            state = state.play(move)
            states.append(state)
        return Line(setup, tuple(names), tuple(states))
