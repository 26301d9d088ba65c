"""Choosing the game and the position: by name, by typing, or from a file."""

from typing import Any

import streamlit as st

from explainer.link import Link, preset_link
from explainer.panels.fields import Fields, Holder
from explainer.text import plain
from games.catalogue import find_game, titles
from games.support.validation import InputError, Whole, write


def menu(holder: Holder, *, from_start: bool = False) -> None:
    """With `from_start`, a chosen game begins at its first move, and not at a named position."""
    link = holder.link
    game = find_game(link.game)

    def apply(name: str, value: Any) -> None:
        st.session_state.preset = value if name == "preset" else None
        holder.push(lambda: changed(holder.link, name, value, from_start), jump=True)

    fields = Fields("position", apply, holder)
    # On a phone, app.css hides the emphasised word.
    with st.popover(f"*Game:* {plain(game.title)}", key="position-menu"):
        left, right = st.columns(2)
        with left:
            fields.choice("game", "Game", link.game, titles())
        here = [
            i for i, preset in enumerate(game.presets) if same_position(link, i, preset.position)
        ]
        with right:
            named = {i: preset.title for i, preset in enumerate(game.presets)}
            chosen = st.session_state.get("preset")
            current = chosen if chosen in here else here[0] if here else None
            Fields(link.game, apply).choice("preset", "Named position", current, named)
        if current is not None:
            st.caption(plain(game.presets[current].point))
        columns = st.columns(len(game.options)) if game.options else []
        for column, (name, option) in zip(columns, game.options.items(), strict=True):
            with column:
                fields.text(name, option.label, write(link.options.get(name, option.default)))
        if link.game == "tree":
            fields.lines("position", "Outline", link.position, height=240)
        else:
            fields.text("position", "Moves or board", link.position)
        st.caption(plain(game.notation))
        if holder.error:
            st.error(plain(holder.error))
        with st.expander("Open a game record: FEN, PGN or SGF"):
            records(holder)


def same_position(link: Link, preset: int, text: str) -> bool:
    if bool(text) != bool(link.position):
        return False
    named = preset_link(link.game, preset)
    return (named.position, named.options) == (link.position, link.line_options())


def changed(link: Link, name: str, value: Any, from_start: bool) -> Link:
    if name == "game":
        first = Link.read({"game": value}) if from_start else preset_link(value, 0)
        return link.with_search_of(first)
    if name == "preset":
        return link.with_search_of(preset_link(link.game, value))
    if name == "position":
        return link.moved_to(value)
    return link.moved_to(link.position if name == "komi" else "").changed(**{name: value})


def records(holder: Holder) -> None:
    file = st.file_uploader("Upload a record", key="record-file", max_upload_size=2)
    pasted = st.text_area("Or paste one", key="record-text")
    if not (file or pasted.strip()):
        return
    from games.records.formats import read_records

    try:
        found = read_records(file.getvalue() if file else pasted)
        names = [f"{number}. {record.title}" for number, record in enumerate(found, 1)]
        record = found[names.index(st.selectbox("Game of the record", names))]
        whole = Link.read({"game": record.game, "position": record.position, **record.options})
    except InputError as error:
        st.error(plain(str(error)))
        return
    count = len(whole.line.names)
    key = f"record-move-{hash(whole.key())}"
    st.text_input(f"After how many of its {count} moves?", str(count), key=key)

    def at_move() -> Link:
        moves = Whole(0, count).read("The move", st.session_state[key])
        return whole.moved_to(whole.line.text(moves))

    st.button(
        "Open this position",
        type="primary",
        on_click=lambda: holder.push(lambda: holder.link.with_search_of(at_move()), jump=True),
    )
