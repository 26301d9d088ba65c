"""Download buttons, and the tray that delivers their files.

Streamlit's own download button makes its file from the values of the run before the click, and
deletes it whenever other browsers' runs end. So these are ordinary buttons, whose clicks the tray
takes: see player/js/hosts/downloads.js. It asks after the page has taken what was just typed,
and asks again until it has the file.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import streamlit as st
from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from explainer.fragment_runs import rerun_if_used_elsewhere
from explainer.server import export_queue
from explainer.server.export_queue import Export, Job
from explainer.server.worker import one_line
from visuals.player import bundle
from visuals.player.wire import pack

Contents = bytes | str | Export  # the last is made by a worker
Shown = Mapping[str, Any]  # what the player showed at the click: see hosts/streamlit/shown.js

AT_ONCE = 2  # of one browser's exports in each queue, so that it cannot fill one


class Offer(NamedTuple):
    name: str
    make: Callable[[Shown], Contents]


@dataclass
class File:
    name: str
    data: bytes | None = None
    error: str = ""
    export: Export | None = None
    job: Job | None = None

    def message(self) -> dict[str, Any]:
        data, error = (self.job.data, self.job.error) if self.job else (self.data, self.error)
        return {
            "name": self.name,
            "data": None if data is None else np.frombuffer(data, np.uint8),
            "error": error,
            "share": self.job.share if self.job else None,
        }


@dataclass
class Downloads:
    """One browser's buttons, and the files that it has asked for and not yet received."""

    offers: dict[str, Offer] = field(default_factory=dict)  # by the button's key
    files: dict[str, File] = field(default_factory=dict)  # by the click's id

    def answer(
        self, clicks: list[Mapping[str, Any]], is_connected: Callable[[], bool]
    ) -> dict[str, Any]:
        def waits(id: str) -> bool:
            return id in self.files and is_connected()

        self.files = {
            click["id"]: self.files.get(click["id"]) or self.begin(click) for click in clicks
        }
        for id, file in self.files.items():
            # A job stops with the connection, and that may have come back.
            if file.export and (not file.job or file.job.stopped) and self.has_room(file.export):
                file.job = export_queue.join(file.export, partial(waits, id))
        return {id: file.message() for id, file in self.files.items()}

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

    def has_room(self, export: Export) -> bool:
        jobs = (file.job for file in self.files.values() if file.job and not file.job.over)
        return sum(job.export.is_long == export.is_long for job in jobs) < AT_ONCE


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
        is_connected = partial(Runtime.instance().is_active_session, context.session_id)
        files = downloads().answer(request["clicks"], is_connected)
        reply = pack({"turn": request["turn"], "files": files})
    component = st.components.v2.component(
        "mcts_downloads",
        html=bundle.source("downloads.html"),
        css=bundle.source("css/downloads.css"),
        js=bundle.script("downloads") + "export default host.tray;",
        isolate_styles=False,
    )
    component(key="tray", data=reply, on_request_change=lambda: None)
