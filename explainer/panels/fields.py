"""Widgets that show one of a link's parameters, and change the link when they are used.

The link is the only state: each run sets the widgets from it. So after bad input they
return to the last good values, while the message names what was typed.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

import streamlit as st

from explainer.link import Link
from explainer.player.fragment import fragment_only
from explainer.text import plain


class Holder(Protocol):
    """Whatever shows a link on the page."""

    link: Link
    error: str

    def push(self, make: Callable[[], Link], *, jump: bool = False) -> None: ...


class Fields(NamedTuple):
    group: str  # keeps widget keys apart
    apply: Callable[[str, Any], None]  # is given a parameter's name and its new value

    def bound(self, name: str, value: object) -> dict[str, Any]:
        key = f"{self.group}-{name}"
        st.session_state[key] = value

        def on_change() -> None:
            # The player's requests carry every widget's value too, sometimes an outdated one.
            if not fragment_only() and st.session_state[key] != value:
                self.apply(name, st.session_state[key])

        return {"key": key, "on_change": on_change}

    def text(self, name: str, label: str, value: str, hint: str | None = None) -> None:
        st.text_input(plain(label), help=hint, **self.bound(name, value))

    def lines(self, name: str, label: str, value: str, height: int) -> None:
        st.text_area(plain(label), height=height, **self.bound(name, value))

    def choice(
        self, name: str, label: str, value: object, titles: Mapping[Any, str], **look: Any
    ) -> None:
        bound = self.bound(name, value)
        st.selectbox(label, list(titles), format_func=titles.__getitem__, **look, **bound)

    def switch(self, name: str, label: str, value: bool, hint: str | None = None) -> None:
        st.toggle(label, help=hint, **self.bound(name, value))


def apply_edits() -> None:
    """Is called before a page is drawn."""
