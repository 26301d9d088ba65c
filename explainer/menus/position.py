"""Choosing the game and the position: by name, by typing, or on the gridworld's map."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from explainer.link import Link, preset_link
from explainer.menus.field import Field
from explainer.menus.own_settings import OwnSettings, is_same_position
from games.catalogue import find_game
from games.records.record import Reading, Record
from games.support.validation import write

MAP_LETTERS = {"H": "Hole", "F": "Floor", "G": "Goal", "S": "Start"}


class Form(NamedTuple):
    game: Field
    preset: Field
    point: str  # of the named position
    options: list[Field]
    position: Field
    notation: str


def form(link: Link, games: Mapping[str, str], chosen: int | None = None) -> Form:
    """Of two named positions with the same board, it names the one that was `chosen`."""
    game = find_game(link.game)
    here = [i for i, preset in enumerate(game.presets) if is_at(link, i, preset.position)]
    current = chosen if chosen in here else here[0] if here else None
    named = {i: preset.title for i, preset in enumerate(game.presets)}
    return Form(
        Field("choice", "game", "Game", link.game, games),
        Field("choice", "preset", "Named position", current, named),
        "" if current is None else game.presets[current].point,
        [
            Field("text", name, option.label, write(link.options.get(name, option.default)))
            for name, option in game.options.items()
        ],
        Field("lines", "position", "Outline", link.position)
        if link.game == "tree"
        else Field("text", "position", "Moves or board", link.position),
        game.notation,
    )


def is_at(link: Link, preset: int, text: str) -> bool:
    is_possible = bool(text) == bool(link.position)
    return is_possible and is_same_position(preset_link(link.game, preset), link)


def changed(link: Link, own: OwnSettings, name: str, value: Any, from_start: bool) -> Link:
    """With `from_start`, a chosen game begins at its first move, and not at a named position."""
    if name == "game":
        first = Link.read({"game": value}) if from_start else preset_link(value, 0)
        return own.move(link, first)
    if name == "preset":
        return own.move(link, preset_link(link.game, value), as_named=True)
    if name == "position":
        return link.moved_to(value)
    position = link.position if name == "komi" else ""
    return own.refit(link, link.moved_to(position).changed(**{name: value}))


def link_in(record: Record, reading: Reading, moves: str) -> Link:
    """After that many moves, or after all if that is left empty."""
    position = reading.after(moves.strip() or None)
    return Link.read({"game": record.game, "position": position, **record.options})


def map_of(link: Link) -> str:
    return str(link.line_options()["map"])


def with_letter(link: Link, cell: int, letter: str) -> Link:
    """With one cell of its map replaced. A new start replaces the old one."""
    text = map_of(link)
    letters = list(text.replace("S", "F") if letter == "S" else text)
    places = [place for place, each in enumerate(letters) if each != "/"]
    if cell >= len(places):  # the map has shrunk since its buttons were drawn
        return link
    letters[places[cell]] = letter
    return link if "".join(letters) == text else link.moved_to("").changed(map="".join(letters))
