"""Play against the search, or watch it play itself."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from explainer.link import Link
from explainer.pages.match import SIDES, Table
from explainer.panels import position, settings
from explainer.panels.fields import Fields
from explainer.player import fragment
from explainer.text import plain
from games.state import NO_CELL
from games.support.validation import InputError
from visuals.player.mount import mount
from visuals.player.payload import describe_position

PACE = 0.8  # seconds a move, when the search plays itself


def show() -> None:
    table: Table = st.session_state.setdefault("table", Table(Link("connect-four")))
    if st.session_state.get("arrived") and st.query_params:
        try:
            table = st.session_state.table = Table.read(st.query_params.to_dict())
        except InputError as error:
            table.error = str(error)
    with fragment.menus():
        position.menu(table)
        settings.menu(table, more=["c", "rollout"] if table.link.algorithm == "mcts" else [])
    if not table.link.line.state.has_rollouts:
        st.info("A typed tree is not a game that can be played. Choose another game.")
        return
    watching = controls(table)
    st.fragment(game, run_every=PACE if watching else None)(table, watching)


def controls(table: Table) -> bool:
    """The row above the board. Returns whether the search is playing itself."""

    def apply(name: str, value: Any) -> None:
        setattr(table, name, value)
        table.searched = () if name == "keep_tree" else table.searched

    first, second = table.link.line.state.players
    sides = dict(zip(SIDES, (f"You play {first}", f"You play {second}", "Watch"), strict=True))
    fields = Fields("table", apply)
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.subheader("Play against the search", anchor=False, width="stretch")
        st.selectbox(
            "Your side",
            SIDES,
            format_func=sides.__getitem__,
            label_visibility="collapsed",
            width=200,
            **fields.bound("you", table.you),
        )
        st.button("New game", on_click=table.rewind, args=(0,))
        st.button("Take back", on_click=table.take_back)
        fields.switch("keep_tree", "Reuse the tree", table.keep_tree, "From one move to the next.")
        return table.you == "neither" and not st.toggle("Pause") and table.search_to_move


def game(table: Table, watching: bool) -> None:
    key = "play-board"
    take(table, st.session_state.get(key, {}).get("request"))
    board, record = st.columns([3, 1])
    with record:
        if table.search_to_move and not table.error and (watching or table.you != "neither"):
            try:
                with st.spinner("Searching…"):
                    table.reply(fragment.stop_if_abandoned)
            except InputError as error:
                table.error = str(error)
        moves(table)
    line = table.link.line
    last = (
        line.states[-2].target(line.states[-2].parse(line.names[-1])) if played(table) else NO_CELL
    )
    shown: dict[str, Any] = describe_position(line.state) | (
        {"legal": []} if table.search_to_move else {}
    )
    note = "" if table.search_to_move else "Click the board or a move."
    with board:
        if table.error:
            st.error(plain(table.error))
        message = {"position": shown, "turn": table.link.position, "note": note, "last": last}
        mount("board", message, key, lambda: None)
    if st.query_params.to_dict() != table.params():
        st.query_params.from_dict(table.params())
    again = table.search_to_move and not table.error and table.you != "neither"  # a double move
    if again or (watching and not table.search_to_move):
        st.rerun()


def played(table: Table) -> bool:
    return bool(table.link.line.names) and table.link.line.names[-1] != "swap-pieces"


def take(table: Table, request: object) -> None:
    """Play a clicked move, once, and only in the position where it was clicked."""
    if not isinstance(request, Mapping) or request == st.session_state.get("last-click"):
        return
    st.session_state["last-click"] = request
    if request.get("turn") == table.link.position and not table.search_to_move:
        try:
            table.play(str(request.get("move")))
        except InputError as error:
            table.error = str(error)


def moves(table: Table) -> None:
    """The latest first. Each of the search's moves opens in the player."""
    line, rows = table.link.line, []
    for count, name in enumerate(line.names):
        state = line.states[count]
        row = f"{count + 1}\\. {plain(state.players[state.player])} **{plain(name)}**"
        if count in table.searched:
            row += f" [why?]({table.url_at(count)})"
        rows.append(row)
    with st.container(height=480, border=False):
        st.markdown(
            "  \n".join(reversed(rows)) or "No moves yet. Each reply will link to its search."
        )
