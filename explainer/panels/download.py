"""Download buttons, and the tray that delivers their files.

Streamlit's own download button makes its file from the values of the run before the click, and
deletes it whenever other browsers' runs end. So these are ordinary buttons, whose clicks the tray
takes: see player/js/hosts/downloads.js. It asks after the page has taken what was just typed,
and asks again until it has the file.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from games.support.validation import InputError
from visuals.player import bundle
from visuals.player.wire import pack

Contents = bytes | str
Shown = Mapping[str, Any]  # what the player showed at the click: see hosts/streamlit/shown.js


class Offer(NamedTuple):
    name: str
    make: Callable[[Shown], Contents]


@dataclass
class File:
    name: str
    data: bytes | None = None
    error: str = ""

    def message(self) -> dict[str, Any]:
        data = None if self.data is None else np.frombuffer(self.data, np.uint8)
        return {"name": self.name, "data": data, "error": self.error}


@dataclass
class Downloads:
    """One browser's buttons, and the files that it has asked for and not yet received."""

    offers: dict[str, Offer] = field(default_factory=dict)  # by the button's key
    files: dict[str, File] = field(default_factory=dict)  # by the click's id

    def answer(self, clicks: list[Mapping[str, Any]]) -> dict[str, Any]:
        self.files = {
            click["id"]: self.files.get(click["id"]) or self.begin(click) for click in clicks
        }
        return {id: file.message() for id, file in self.files.items()}

    def begin(self, click: Mapping[str, Any]) -> File:
        if not (offer := self.offers.get(click["key"])):
            return File("", error="The page has changed since the click. Click again.")
        try:
            contents = offer.make(click["shown"])
        except InputError as error:
            return File(offer.name, error=str(error))
        return File(offer.name, contents.encode() if isinstance(contents, str) else contents)


def downloads() -> Downloads:
    mine: Downloads = st.session_state.setdefault("downloads", Downloads())
    return mine


def download(
    label: str, name: str, make: Callable[[], Contents], key: str = "", **options: Any
) -> None:
    """A button that saves what `make` returns as `name`, or shows the InputError that it raises.

    `make` is called at the click. `key` is needed if the label repeats or changes, and `options`
    are those of `st.button`.
    """
    download_shown(label, name, lambda _: make(), key, **options)


def download_shown(
    label: str, name: str, make: Callable[[Shown], Contents], key: str = "", **options: Any
) -> None:
    """The same, for a file that depends on what the player shows."""
    key = "download-" + re.sub(r"[^A-Za-z0-9]+", "-", key or label)
    downloads().offers[key] = Offer(name, make)
    st.button(label, key, **options)


@st.fragment
def tray() -> None:
    """Stands on every page, so that a file arrives even if its button has gone."""
    request, context = st.session_state.get("tray", {}).get("request"), get_script_run_ctx()
    reply = None
    # A run of the whole page gets here before its buttons have their new values.
    if request and context and context.fragment_ids_this_run:
        reply = pack({"turn": request["turn"], "files": downloads().answer(request["clicks"])})
    component = st.components.v2.component(
        "mcts_downloads",
        html=bundle.source("downloads.html"),
        css=bundle.source("css/downloads.css"),
        js=bundle.script("downloads") + "export default host.tray;",
        isolate_styles=False,
    )
    component(key="tray", data=reply, on_request_change=lambda: None)
