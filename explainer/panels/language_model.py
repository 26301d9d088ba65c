"""Whether the language model is there, and its download, in the Game menu."""

from dataclasses import dataclass, field
from threading import Lock, Thread

import streamlit as st

from explainer.panels.fields import Holder, widgets
from explainer.server import cache
from explainer.text import plain
from games.sentence.answers import NoModel
from games.sentence.download import MEGABYTES, MODEL, NO_EXTRA, NOT_DOWNLOADED, download, obstacle
from games.support.validation import InputError

POLL = 0.5  # seconds


@dataclass
class Download:
    """One for all browsers. It goes on in a thread, whatever they do meanwhile."""

    running: bool = False
    megabytes: int = 0
    error: str = ""
    lock: Lock = field(default_factory=Lock)

    def start(self) -> None:
        with self.lock:
            if not self.running:
                self.running, self.megabytes, self.error = True, 0, ""
                Thread(target=self.run, daemon=True).start()

    def run(self) -> None:
        try:
            download(self.report)
        except InputError as error:
            self.error = str(error)
        finally:
            self.running = False

    def report(self, megabytes: int) -> None:
        self.megabytes = megabytes


DOWNLOAD = Download()


def show(holder: Holder) -> None:
    with st.container():  # always there, or the fields below would be replaced while in use
        if DOWNLOAD.running:
            st.fragment(progress, run_every=POLL)()
        elif not (problem := obstacle()):
            st.caption("The language model is ready for any words. It takes a while to load, once.")
            st.container(key="while-busy").markdown("**Asking the language model…**")
            try_again(holder)
        elif problem != NO_EXTRA:
            offer()
        elif NO_EXTRA not in holder.error:  # which would say the same below
            st.caption(plain(f"The named positions are recorded. For other words, {NO_EXTRA}"))


def try_again(holder: Holder) -> None:
    """What was refused for want of the model can be searched now."""
    with cache.lock:
        for key, search in list(cache.under_way.items()):
            if isinstance(search.progress.stopped_by, NoModel):
                cache.under_way.pop(key, None)
    if NOT_DOWNLOADED in holder.error:
        holder.push(lambda: holder.link)
        if (words := widgets()["position-words"]).refused:
            words.entered = words.value  # so that the text in the field counts as a new edit
        st.rerun()


def offer() -> None:
    st.button(
        f"Download the language model ({MEGABYTES} MB)",
        help=plain(f"Words that are not recorded need {MODEL}, from Hugging Face."),
        on_click=DOWNLOAD.start,
    )
    if DOWNLOAD.error:
        st.error(plain(DOWNLOAD.error))


def progress() -> None:
    if not DOWNLOAD.running:
        st.rerun()
    megabytes = DOWNLOAD.megabytes
    st.progress(megabytes / MEGABYTES, f"Downloading: {megabytes} of {MEGABYTES} MB")
