"""Texts that the browser keeps, so that they outlast a reload and a restart of the server.

What comes back is input like any other, and its reader checks it.
"""

from collections.abc import Mapping
from typing import NamedTuple
from uuid import uuid4

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from explainer.component import mount
from explainer.player.message import mapping_at


class Stored(NamedTuple):
    name: str
    title: str  # in a message
    per_tab: bool = True  # each tab has its own, and a new tab starts with the latest

    def exchange(self, text: str | None = None) -> str | None:
        """Store `text`, if given, and return what is stored: None until the browser has said."""
        return text_in(self.mount("exchange", text, ask=True))

    def store(self, text: str) -> None:
        """For a long text, as an answer would be repeated with each of the browser's requests."""
        self.mount("store", text, ask=False)

    def recall(self) -> str | None:
        """What `store` has left. Each session asks anew, as an earlier answer is out of date."""
        session = st.session_state.setdefault("recalling-session", uuid4().hex)
        return text_in(self.mount(f"recall-{session}", None, ask=True))

    def mount(self, purpose: str, text: str | None, *, ask: bool) -> Mapping[str, object]:
        key = f"{purpose}-{self.name}"

        message = {"name": self.name, "text": text, "ask": ask, "perTab": self.per_tab}
        answer = mapping_at(mount("storage", message, key, "answer"), "answer")
        if text and answer.get("failed") and not st.session_state.get(f"warned-{key}"):
            st.session_state[f"warned-{key}"] = True
            cause = "This browser's storage is full or switched off"
            st.toast(f"{cause}, so a reload will lose {self.title}.", duration="long")
        return answer


def text_in(answer: Mapping[str, object]) -> str | None:
    return text if isinstance(text := answer.get("text"), str) else None


def hidden(key: str) -> DeltaGenerator:
    """A container that takes no room on the page, such as the calls above need."""
    return st.container(key=f"hidden-{key}")
