"""Play against the search, or watch it play itself. The player runs the game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from explainer import address, launch
from explainer.component import Orders
from explainer.link import Link
from explainer.link.view import MINOR_IN_MATCH
from explainer.panels import player, position, settings
from explainer.panels.plug_ins import follow_saves
from explainer.player.cache import progress_of
from explainer.player.match import Match
from explainer.player.message import mapping_at
from games.support.validation import InputError
from mcts.plugins import files


@dataclass
class PlaySession(Orders):
    """What the menus around the player know of its match."""

    match: Match = field(default_factory=lambda: Match(launch.GAME))
    error: str = ""
    versions: list[str] = field(default_factory=files.versions)  # of the plug-ins, when last seen

    @property
    def link(self) -> Link:
        return self.match.link

    def push(self, make: Callable[[], Link], *, jump: bool = False) -> None:
        def changed() -> Match:
            match = self.match.with_link(make())
            progress_of(match.search_after(match.moves))  # refuses settings that cannot search
            return match

        self.change(changed)

    def change(self, make: Callable[[], Match]) -> None:
        self.hear()
        try:
            self.match, self.error = make(), ""
        except InputError as error:
            self.error = str(error)
        self.give_order()

    def follow(self, report: Mapping[str, Any]) -> None:
        match = Match.read(mapping_at(report, "match"))
        self.match, self.error = match, self.error if match.link == self.link else ""


def show() -> None:
    follow_saves()
    session: PlaySession = st.session_state.setdefault("play-session", PlaySession())
    address.on_arrival(
        lambda params: session.change(lambda: Match.read(params or launch.GAME.params()))
    )
    if session.versions != (versions := files.versions()):  # a failed search is tried again
        session.versions = versions
        session.change(lambda: Match.read(session.match.params()))
    if reason := session.match.why_unplayable:
        address.follow(session.match.params())
        st.info(f"{reason} Choose another game.")
    else:
        order = {"match": session.match.params(), "minor": MINOR_IN_MATCH, "error": session.error}
        player.send(session, order | {"policies": files.titles("rollout")})
    with player.menus():
        position.menu(session, from_start=True)
        settings.menu(session, tuning=True)
