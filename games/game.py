"""A game as people meet it: its options, named positions, and how a position is typed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from games.state import NO_MOVE, State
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
    fewest_iterations: int = 0  # that show the point, for a site that lowers a slow game's budget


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


def no_omitted_move(state: State, word: str) -> int:
    return NO_MOVE


@dataclass(frozen=True)
class Game:
    id: str
    title: str
    start: Callable[..., State]  # takes the options
    notation: str  # one line of help for typing a position
    options: Mapping[str, Option] = field(default_factory=dict)
    presets: tuple[Preset, ...] = ()
    settings: Mapping[str, object] = field(default_factory=dict)  # for links that leave them out
    # Splits a typed board off the front: its state, its tidy text, and the text left over.
    read_setup: Callable[[State, str], tuple[State, str, str]] = no_setup
    split_moves: Callable[[str], list[str]] = words
    omitted_move: Callable[[State, str], int] = no_omitted_move  # goes unsaid before this word
    browser_pace: int = 0  # of a slow game: about how many rollout moves a second the site makes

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
        line, fault = self.legal_part(text, options or {})
        if fault:
            raise InputError(fault)
        return line

    def legal_part(self, text: str, options: Mapping[str, object]) -> tuple[Line, str]:
        """The line up to its first bad move, and what is wrong with that move, if there is one."""
        start = self.start(**self.read_options(options))
        state, setup, rest = self.read_setup(start, POSITION_TEXT.read("position", text))
        names, states, fault = list[str](), [state], ""

        def play(move: int) -> None:
            names.append(states[-1].name(move))
            states.append(states[-1].play(move))

        for word in self.split_moves(rest):
            if (omitted := self.omitted_move(states[-1], word)) != NO_MOVE:
                play(omitted)
            try:
                move = states[-1].parse(word)
            except InputError as error:
                fault = f"Move {len(states)}: {error}"
                break
            play(move)
        return Line(setup, tuple(names), tuple(states)), fault
