"""Choosing the game and the position: by name, by typing, or from a file."""

from importlib import import_module
from typing import Any

import streamlit as st

from explainer import address
from explainer.link import Link, preset_link
from explainer.panels import records
from explainer.panels.fields import Fields, Holder
from explainer.panels.own_settings import OwnSettings, is_same_position
from explainer.text import plain
from games.catalogue import find_game, titles
from games.support.validation import write

# The games that have more than fields in this menu, and the modules whose `show` draws it
EXTRAS = {"gridworld": "explainer.panels.map_editor", "sentence": "explainer.panels.language_model"}


def menu(holder: Holder, *, from_start: bool = False) -> None:
    """With `from_start`, a chosen game begins at its first move, and not at a named position."""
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
    link = holder.link
    game = find_game(link.game)

    def apply(name: str, value: Any) -> None:
        st.session_state.preset = value if name == "preset" else None
        holder.push(lambda: changed(holder.link, own, name, value, from_start), jump=True)

    fields = Fields("position", apply, holder)
    left, right = st.columns(2)
    with left:
        fields.choice("game", "Game", link.game, titles())
    here = [i for i, preset in enumerate(game.presets) if same_position(link, i, preset.position)]
    with right:
        named = {i: preset.title for i, preset in enumerate(game.presets)}
        chosen = st.session_state.get("preset")
        current = chosen if chosen in here else here[0] if here else None
        fields.choice("preset", "Named position", current, named)
    with st.container():  # always there, or the fields below would be replaced while in use
        if note := own.note(link):
            st.markdown(plain(note))
        if current is not None:
            st.caption(plain(game.presets[current].point))
    columns = st.columns(len(game.options)) if game.options else []
    for column, (name, option) in zip(columns, game.options.items(), strict=True):
        with column:
            fields.text(name, option.label, write(link.options.get(name, option.default)))
    if link.game in EXTRAS:
        import_module(EXTRAS[link.game]).show(holder)
    if link.game == "tree":
        fields.lines("position", "Outline", link.position, height=190)
    else:
        fields.text("position", "Moves or board", link.position)
    if not holder.error:  # whose message takes its place, and so stays in sight
        st.caption(plain(game.notation))


def same_position(link: Link, preset: int, text: str) -> bool:
    is_possible = bool(text) == bool(link.position)
    return is_possible and is_same_position(preset_link(link.game, preset), link)


def changed(link: Link, own: OwnSettings, name: str, value: Any, from_start: bool) -> Link:
    if name == "game":
        first = Link.read({"game": value}) if from_start else preset_link(value, 0)
        return own.move(link, first)
    if name == "preset":
        return own.move(link, preset_link(link.game, value), as_named=True)
    if name == "position":
        return link.moved_to(value)
    return link.moved_to(link.position if name == "komi" else "").changed(**{name: value})
