"""Play against the search, or watch it play itself."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from explainer import address
from explainer.link import Link
from explainer.pages.match import SIDES, Match
from explainer.panels import position, settings
from explainer.panels.fields import Fields
from explainer.player import fragment
from explainer.text import plain
from games.state import NO_CELL
from games.support.validation import InputError
from visuals.player.mount import mount
from visuals.player.payload import describe_position

FIRST = Link("connect-four")
PACE = 0.8  # seconds a move, when the search plays itself


def show() -> None:
    match: Match = st.session_state.setdefault("match", Match(FIRST))
    if st.session_state.arrived and (address.linked() or address.went_back()):
        try:
            match = st.session_state.match = Match.read(address.linked() or FIRST.params())
        except InputError as error:
            match.error = str(error)
    if not match.error:
        address.follow(match.params())
    with fragment.menus():
        position.menu(match)
        settings.menu(match, tuning=True)
    if not match.link.line.state.has_rollouts:
        st.info("A typed tree is not a game that can be played. Choose another game.")
        return
    watching = controls(match)
    st.fragment(game, run_every=PACE if watching else None)(match, watching)


def controls(match: Match) -> bool:
    """The row above the board. Returns whether the search is playing itself."""

    def apply(name: str, value: Any) -> None:
        setattr(match, name, value)
        match.searched = () if name == "keep_tree" else match.searched

    first, second = match.link.line.state.players
    sides = dict(zip(SIDES, (f"You play {first}", f"You play {second}", "Watch"), strict=True))
    fields = Fields("match", apply)
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.subheader("Play against the search", anchor=False, width="stretch")
        fields.choice("you", "Your side", match.you, sides, label_visibility="collapsed", width=200)
        st.button("New game", on_click=match.rewind, args=(0,))
        st.button("Take back", on_click=match.take_back)
        fields.switch("keep_tree", "Reuse the tree", match.keep_tree, "From one move to the next.")
        return match.you == "neither" and not st.toggle("Pause") and match.search_to_move


def game(match: Match, watching: bool) -> None:
    key = "play-board"
    take(match, st.session_state.get(key, {}).get("request"))
    board, record = st.columns([3, 1])
    with record:
        if match.search_to_move and not match.error and (watching or match.you != "neither"):
            try:
                with st.spinner("Searching…"):
                    match.reply(fragment.stop_if_abandoned)
            except InputError as error:
                match.error = str(error)
        moves(match)
    line = match.link.line
    last = (
        line.states[-2].target(line.states[-2].parse(line.names[-1])) if played(match) else NO_CELL
    )
    shown: dict[str, Any] = describe_position(line.state) | (
        {"legal": []} if match.search_to_move else {}
    )
    note = "" if match.search_to_move else "Click the board or a move."
    with board:
        if match.error:
            st.error(plain(match.error))
        message = {"position": shown, "turn": match.link.position, "note": note, "last": last}
        mount("board", message, key, lambda: None)
    address.follow(match.params())
    again = match.search_to_move and not match.error and match.you != "neither"  # a double move
    if again or (watching and not match.search_to_move):
        st.rerun()


def played(match: Match) -> bool:
    return bool(match.link.line.names) and match.link.line.names[-1] != "swap-pieces"


def take(match: Match, request: object) -> None:
    """Play a clicked move, once, and only in the position where it was clicked."""
    if not isinstance(request, Mapping) or request == st.session_state.get("last-click"):
        return
    st.session_state["last-click"] = request
    if request.get("turn") == match.link.position and not match.search_to_move:
        try:
            match.play(str(request.get("move")))
        except InputError as error:
            match.error = str(error)


def moves(match: Match) -> None:
    """The latest first. Each of the search's moves opens in the player."""
    line, rows = match.link.line, []
    for count, name in enumerate(line.names):
        state = line.states[count]
        row = f"{count + 1}\\. {plain(state.players[state.player])} **{plain(name)}**"
        if count in match.searched:
            row += f" [why?]({match.url_at(count)})"
        rows.append(row)
    with st.container(height=480, border=False):
        st.markdown(
            "  \n".join(reversed(rows)) or "No moves yet. Each reply will link to its search."
        )
