"""Widgets that show one of a link's parameters, and change the link when they are used.

The link says what they show. After bad input a menu or a switch returns to the last good value,
while text stays to be mended, above a note of the value in use.

Every request from the browser repeats each widget's value, even one that Python has just
replaced, and a menu's value travels as its label. So neither a widget's value nor its labels are
ever overwritten: a new widget, under a new key, takes its place.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Protocol

import streamlit as st

from explainer.link import Link
from explainer.menus.field import Field
from explainer.text import plain
from games.support.validation import Whole, quote


class Holder(Protocol):
    """Whatever shows a link on the page."""

    error: str

    @property
    def link(self) -> Link: ...

    def push(self, make: Callable[[], Link], *, jump: bool = False) -> None: ...


@dataclass
class Widget:
    """What one browser's widget holds, and what that stands for."""

    name: str
    apply: Callable[[Any], bool]  # returns whether the value was refused
    value: Any  # the link's, when the widget was last drawn
    entered: Any  # the widget's, once that has been acted on
    edited: bool = False  # since it was last drawn
    refused: bool = False
    generation: int = 0
    titles: Mapping[Any, str] | None = None  # of a menu's choices

    @property
    def key(self) -> str:
        return f"{self.name}-{self.generation}"

    def apply_edit(self) -> None:
        entered = st.session_state.get(self.key, self.entered)
        if entered != self.entered:
            self.refused = self.apply(entered)
            self.entered, self.edited = entered, True

    def follow(self, value: object, titles: Mapping[Any, str] | None, *, is_text: bool) -> None:
        """Stand for the link's value, in a new widget if this one would say otherwise."""
        changed = value != self.value
        # Text stays as it was typed, refused or not, until something else changes its value.
        stays = (changed or self.refused) if self.edited else not changed
        is_kept = value == self.entered or (is_text and stays and self.key in st.session_state)
        if not is_kept or titles != self.titles:
            self.generation, self.entered, self.titles = self.generation + 1, value, titles
        self.refused = self.refused and not changed and value != self.entered
        self.value, self.edited = value, False


def widgets() -> dict[str, Widget]:
    known: dict[str, Widget] = st.session_state.setdefault("fields", {})
    return known


def apply_edits(last: Widget | None = None) -> None:
    """Is also called before a page is drawn, because a quick click cuts an edit's own run short."""
    for widget in sorted(widgets().values(), key=lambda each: each is last):
        widget.apply_edit()


def binding(widget: Widget) -> dict[str, Any]:
    return {"key": widget.key, "on_change": partial(apply_edits, last=widget)}


class Fields(NamedTuple):
    group: str  # keeps widget keys apart
    apply: Callable[[str, Any], None]  # is given a parameter's name and its new value
    holder: Holder | None = None  # whose error says that a value was refused

    def show(self, field: Field) -> None:
        kind, name, label, value, titles, hint = field
        if kind == "choice":
            self.choice(name, label, value, titles)
        elif kind == "switch":
            self.switch(name, label, value, hint)
        elif kind == "lines":
            self.lines(name, label, value, height=190)
        else:
            self.text(name, label, value, hint)

    def text(self, name: str, label: str, value: str, hint: str | None = None) -> None:
        self.typed(partial(st.text_input, plain(label), help=hint), name, value)

    def lines(self, name: str, label: str, value: str, height: int) -> None:
        self.typed(partial(st.text_area, plain(label), height=height), name, value)

    def choice(
        self, name: str, label: str, value: object, titles: Mapping[Any, str], **look: Any
    ) -> None:
        ids, uses = list(titles), Counter(titles.values())
        labels = {id: f"{text} ({id})" if uses[text] > 1 else text for id, text in titles.items()}
        index = None if value is None else ids.index(value)
        bound = binding(self.widget(name, value, labels))
        st.selectbox(label, ids, index, labels.__getitem__, **look, **bound)

    def switch(self, name: str, label: str, value: bool, hint: str | None = None) -> None:
        st.toggle(label, value, help=hint, **binding(self.widget(name, value)))

    def number(self, name: str, label: str, value: int, kind: Whole, **look: Any) -> None:
        st.number_input(
            label, kind.low, kind.high, value, **look, **binding(self.widget(name, value))
        )

    def typed(self, draw: Callable[..., object], name: str, value: str) -> None:
        widget = self.widget(name, value, is_text=True)
        draw(value=widget.entered, **binding(widget))
        if widget.refused:
            kept = "as it was" if "\n" in value else quote(value) if value else "empty"
            st.caption(plain(f"Not used. It is still {kept}."))

    def widget(
        self,
        name: str,
        value: object,
        titles: Mapping[Any, str] | None = None,
        *,
        is_text: bool = False,
    ) -> Widget:
        def apply(entered: object) -> bool:
            self.apply(name, entered)
            return self.holder is None or bool(self.holder.error)

        key = f"{self.group}-{name}"
        widget = widgets().setdefault(key, Widget(key, apply, value, value))
        widget.apply = apply
        widget.follow(value, titles, is_text=is_text)
        return widget
