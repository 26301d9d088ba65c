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

from explainer.fragment_runs import rerun_if_used_elsewhere
from explainer.server.queues import Export
from explainer.server.worker import one_line
from visuals.player import bundle
from visuals.player.wire import pack

Contents = bytes | str | Export  # the last is made by a worker
Shown = Mapping[str, Any]  # what the player showed at the click: see hosts/streamlit/shown.js


class Offer(NamedTuple):
    name: str
    make: Callable[[Shown], Contents]


@dataclass
class File:
    name: str
    data: bytes | None = None
    error: str = ""
    export: Export | None = None

    def message(self, id: str, browser: int) -> dict[str, Any]:
        data, error, share = self.data, self.error, None
        if self.export:
            progress = self.export.watch((browser, id), browser)
            error, share = progress.error, None if progress.queued else progress.share
            data = progress.results[0] if progress.over and not error else None
        return {
            "name": self.name,
            "data": None if data is None else np.frombuffer(data, np.uint8),
            "error": error,
            "share": share,
        }


@dataclass
class Downloads:
    """One browser's buttons, and the files that it has asked for and not yet received."""

    offers: dict[str, Offer] = field(default_factory=dict)  # by the button's key
    files: dict[str, File] = field(default_factory=dict)  # by the click's id

    def answer(self, clicks: list[Mapping[str, Any]]) -> dict[str, Any]:
        before, browser = self.files, id(self)
        self.files = {click["id"]: before.get(click["id"]) or self.begin(click) for click in clicks}
        for click, file in before.items():
            if file.export and click not in self.files:
                file.export.queue.leave((browser, click))
        return {click: file.message(click, browser) for click, file in self.files.items()}

    def begin(self, click: Mapping[str, Any]) -> File:
        if not (offer := self.offers.get(click["key"])):
            return File("", error="The page has changed since the click. Click again.")
        try:
            contents = offer.make(click["shown"])
        except Exception as error:  # the tray would otherwise ask for ever
            return File(offer.name, error=one_line(error, "export"))
        if isinstance(contents, Export):
            return File(offer.name, export=contents)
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
    rerun_if_used_elsewhere()
    request, context = st.session_state.get("tray", {}).get("request"), get_script_run_ctx()
    reply = None
    # A run of the whole page gets here before its buttons have their new values.
    if request and context and context.fragment_ids_this_run:
        files = downloads().answer(request["clicks"])
        reply = pack({"turn": request["turn"], "files": files})
    component = st.components.v2.component(
        "mcts_downloads",
        html=bundle.source("downloads.html"),
        css=bundle.source("css/downloads.css"),
        js=bundle.script("downloads") + "export default host.tray;",
        isolate_styles=False,
    )
    component(key="tray", data=reply, on_request_change=lambda: None)
