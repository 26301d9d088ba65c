"""The menu of games and positions."""

from importlib import import_module
from typing import Any

import streamlit as st

from explainer import address
from explainer.menus import position
from explainer.menus.field import Field
from explainer.menus.own_settings import OwnSettings
from explainer.panels import records
from explainer.panels.fields import Fields, Holder
from explainer.text import plain
from games.catalogue import find_game, titles

# The games that have more than fields in this menu, and the modules whose `show` draws it
EXTRAS = {"gridworld": "explainer.panels.map_editor", "sentence": "explainer.panels.language_model"}


def menu(holder: Holder, *, from_start: bool = False) -> None:
    title, own = find_game(holder.link.game).title, own_settings()
    # On a phone, app.css hides the emphasised word.
    with st.popover(f"*Game:* {plain(title)}", key="position-menu"):
        typed, from_file = st.tabs(["Choose or type a position", "Open a game record"])
        with typed:
            form(holder, own, from_start)
        with from_file:
            records.form(holder, own)
        if holder.error:
            st.error(plain(holder.error))


def own_settings() -> OwnSettings:
    """After another link, or Back, only the link says what was set."""
    own: OwnSettings
    visit, own = st.session_state.get("own-settings", (None, OwnSettings()))
    if visit is not address.visit():
        st.session_state["own-settings"] = address.visit(), (own := OwnSettings())
    return own


def form(holder: Holder, own: OwnSettings, from_start: bool) -> None:
    def apply(name: str, value: Any) -> None:
        st.session_state.preset = value if name == "preset" else None
        holder.push(lambda: position.changed(holder.link, own, name, value, from_start), jump=True)

    link, fields = holder.link, Fields("position", apply, holder)
    entries = position.form(link, titles(), st.session_state.get("preset"))
    row([entries.game, entries.preset], fields)
    with st.container():  # always there, or the fields below would be replaced while in use
        if note := own.note(link):
            st.markdown(plain(note))
        if entries.point:
            st.caption(plain(entries.point))
    if entries.options:
        row(entries.options, fields)
    if link.game in EXTRAS:
        import_module(EXTRAS[link.game]).show(holder)
    fields.show(entries.position)
    if not holder.error:  # whose message takes its place, and so stays in sight
        st.caption(plain(entries.notation))


def row(entries: list[Field], fields: Fields) -> None:
    for column, entry in zip(st.columns(len(entries)), entries, strict=True):
        with column:
            fields.show(entry)
