"""Play against the search, or watch it play itself. The board itself asks by HTTP."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import streamlit as st

from explainer import address
from explainer.component import Orders, mount
from explainer.link import Link
from explainer.panels import player, position, settings
from explainer.panels.fields import Fields
from explainer.panels.plug_ins import follow_saves
from explainer.player.match import SIDES, Match
from explainer.player.message import mapping_at
from explainer.text import plain
from games.state import State
from games.support.validation import InputError
from mcts.plugins import files
from visuals.player import bundle

FIRST = Link("connect-four")


@dataclass
class PlaySession(Orders):
    """What the menus around the board know of its match."""

    match: Match = field(default_factory=lambda: Match(FIRST))
    error: str = ""

    @property
    def link(self) -> Link:
        return self.match.link

    def push(self, make: Callable[[], Link], *, jump: bool = False) -> None:
        self.change(lambda: self.match.with_link(make()))

    def change(self, make: Callable[[], Match]) -> None:
        self.hear()
        try:
            self.match, self.error = make(), ""
        except InputError as error:
            self.error = str(error)
        self.give_order()

    def follow(self, report: Mapping[str, Any]) -> None:
        match = Match.read(mapping_at(report, "link"))
        self.match, self.error = match, self.error if match.turn == self.match.turn else ""


def show() -> None:
    follow_saves()
    session: PlaySession = st.session_state.setdefault("play-session", PlaySession())
    address.visit().listener = session
    address.on_arrival(lambda params: session.change(lambda: Match.read(params or FIRST.params())))
    with player.menus():
        position.menu(session, from_start=True)
        settings.menu(session, tuning=True)
    if reason := why_unplayable(session.link.line.state):
        address.follow(session.match.params())
        st.info(f"{reason} Choose another game.")
        return
    paused, problem = controls(session), st.container()
    if session.error:
        problem.error(plain(session.error))
    order = {
        "id": session.order,
        "visit": address.visit().id,
        "link": session.match.params(),
        "paused": paused,
        "code": files.versions(),  # so that a failed search is tried again after a save
    }
    mount("board", order, html=bundle.source("board.html"), css=bundle.stylesheet())


def why_unplayable(state: State) -> str:
    if not state.has_rollouts:
        return "A typed tree is not a game that can be played."
    if state.has_one_player:
        return "This problem has one player, so there is nobody to play against."
    return ""


def controls(session: PlaySession) -> bool:
    """The row above the board. Returns whether the search's game against itself is paused."""

    def apply(name: str, value: Any) -> None:
        values: dict[str, Any] = {name: value} | ({"searched": ()} if name == "keep_tree" else {})
        session.change(lambda: replace(session.match, **values))

    match = session.match
    fields = Fields("match", apply)
    first, second = match.link.line.state.players
    sides = dict(zip(SIDES, (f"You play {first}", f"You play {second}", "Watch"), strict=True))
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.subheader("Play against the search", anchor=False, width="stretch")
        fields.choice("you", "Your side", match.you, sides, label_visibility="collapsed", width=200)
        fields.switch("keep_tree", "Reuse the tree", match.keep_tree, "From one move to the next.")
        return match.you == "neither" and st.toggle("Pause")
