"""The site's menus, as visuals/player/js/hosts/site/form.js draws them.

Using one is a change of the player's, such as {"settings:seed": "3"}, so all keep their order.
"""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from explainer.link import Link
from explainer.link.recorded import read_link
from explainer.menus import position, settings
from explainer.menus.field import Field
from explainer.menus.own_settings import OwnSettings
from explainer.player.changes import with_change
from explainer.player.match import Match
from explainer.player.message import Request, mapping_at
from explainer.player.shown import Searches, Shown
from explainer.site.budgets import suited
from games.catalogue import titles
from games.sentence.download import NOT_ON_THE_SITE
from games.support.board import cell_name
from games.support.validation import InputError, write

Entry = dict[str, Any]


@dataclass
class Menus:
    with_chess: bool
    visit: object = None  # after another link, or Back, only the link says what was set
    own: OwnSettings = field(default_factory=lambda: OwnSettings(suited))
    preset: int | None = None  # the named position that was chosen last

    def forms(self, request: Request) -> dict[str, Any]:
        """By the names of the menus."""
        match = self.match_in(request)
        link = match.link if match else Link.read(mapping_at(request, "link"))
        own = settings_form(settings.form(link, tuning=bool(match)))
        if note := settings.note_on_changes(link):
            undo = {"kind": "button", "name": "changes", "label": settings.UNDO_CHANGES}
            own["common"] += [*notes(changed=note), undo]
        second = {"second": settings_form(settings.second_form(link))} if link.versus else {}
        return {"game": {"common": self.game_form(link, bool(match))}, "settings": own, **second}

    def game_form(self, link: Link, is_match: bool) -> list[Entry]:
        games = {
            id: title
            for id, title in titles().items()
            if (self.with_chess or id != "chess") and (not is_match or is_playable(id))
        }
        form = position.form(link, games, self.preset)
        model = f"The named positions are recorded. For other words, {NOT_ON_THE_SITE}"
        return [
            *map(entry, (form.game, form.preset)),
            *notes(arrival=self.own.note(link), point=form.point),
            *map(entry, form.options),
            *([map_entry(link)] if link.game == "gridworld" else []),
            *notes(model=model if link.game == "sentence" else ""),
            entry(form.position),
            *notes(notation=form.notation),
        ]

    def carry_out(self, request: Request, searches: Searches) -> tuple[Request, str]:
        """The request with its changes worked into its link or its match, and the refusals.

        Many may have waited for Python to load, so each stands or falls alone.
        """
        change, refusals = mapping_at(request, "change"), []
        if len(change) < 2 and not any(":" in name for name in change):
            return request, ""
        match = self.match_in(request)
        if match and request.get("link"):  # these changes are to one of its searches
            return request, ""
        link = match.link if match else read_link(mapping_at(request, "link"))
        for name, value in change.items():
            try:
                changed = self.changed(link, name, value, bool(match))
                if match:
                    match = playable(match.with_link(changed), searches)
                link = match.link if match else Shown.of(changed, searches).check().link
            except InputError as error:
                refusals.append(str(error))
        now = {"match": match.params()} if match else {"link": link.params()}
        return {**request, **now, "change": {}}, " ".join(refusals)

    def changed(self, link: Link, name: str, value: str, is_match: bool) -> Link:
        menu, _, name = name.rpartition(":")
        if not menu:
            return with_change(link, {name: value})
        if menu != "game":
            make = settings.second_changed if menu == "second" else settings.changed
            return make(link, name, value)
        self.preset = int(value) if name == "preset" else None
        if name == "record":
            return self.own.move(link, Link.from_url(value))
        if name.isdecimal():  # a cell of the map
            return position.with_letter(link, int(name), value)
        chosen = value if self.preset is None else self.preset
        return position.changed(link, self.own, name, chosen, from_start=is_match)

    def match_in(self, request: Request) -> Match | None:
        if request.get("visit") != self.visit:
            self.visit, self.own, self.preset = request.get("visit"), OwnSettings(suited), None
        params = mapping_at(request, "match")
        return Match.read(params) if params else None


def playable(match: Match, searches: Searches) -> Match:
    if reason := match.why_unplayable:
        raise InputError(reason)
    Shown.of(match.search_after(match.moves), searches).check()
    return match


@cache
def is_playable(game: str) -> bool:
    return not Match(Link.read({"game": game})).why_unplayable


def settings_form(form: settings.Form) -> dict[str, Any]:
    common, rare = ([*map(entry, fields)] for fields in (form.common, form.rare))
    return {"common": common, "rare": rare, "usesRare": form.uses_rare}


def entry(field: Field) -> Entry:
    choices = [(write(id), title) for id, title in field.titles.items()]
    return field._asdict() | {"value": write(field.value), "titles": choices}


def notes(**texts: str) -> list[Entry]:
    return [{"kind": "note", "name": name, "label": text} for name, text in texts.items() if text]


def map_entry(link: Link) -> Entry:
    rows = position.map_of(link).split("/")
    names = [cell_name(cell, len(rows[0])) for cell in range(len("".join(rows)))]
    about = {"kind": "map", "name": "cells", "label": "Click a cell to place"}
    return about | {"rows": rows, "cells": names, "titles": [*position.MAP_LETTERS.items()]}
