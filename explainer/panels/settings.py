"""The menus of settings."""

from typing import Any

import streamlit as st

from explainer.menus import settings
from explainer.menus.field import Field
from explainer.panels.fields import Fields, Holder, apply_edits
from explainer.text import plain

COLUMNS = 2


def menu(holder: Holder, label: str = "Settings", *, tuning: bool = False) -> None:
    def apply(name: str, value: Any) -> None:
        holder.push(lambda: settings.changed(holder.link, name, value))

    def undo_changes() -> None:
        apply_edits()  # what was typed came first
        apply("changes", None)

    with st.popover(label, key="settings-menu"):
        show(settings.form(holder.link, tuning=tuning), Fields("settings", apply, holder))
        if note := settings.note_on_changes(holder.link):
            st.caption(plain(note))
            st.button(settings.UNDO_CHANGES, on_click=undo_changes)
        if holder.error:
            st.error(plain(holder.error))


def second_menu(holder: Holder) -> None:
    def apply(name: str, value: Any) -> None:
        holder.push(lambda: settings.second_changed(holder.link, name, value))

    with st.popover("B", key="second-menu"):
        show(settings.second_form(holder.link), Fields("second", apply, holder))


def show(form: settings.Form, fields: Fields) -> None:
    grid(form.common, fields)
    if form.rare:
        with st.expander("Advanced", expanded=form.uses_rare):
            grid(form.rare, fields)


def grid(entries: list[Field], fields: Fields) -> None:
    cells = [
        cell
        for _ in range(0, len(entries), COLUMNS)
        for cell in st.columns(COLUMNS, vertical_alignment="bottom")
    ]
    for entry, cell in zip(entries, cells, strict=False):
        with cell:
            fields.show(entry)
