"""A recording of someone's own program: step through it, and see what the check finds."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import streamlit as st

from explainer import address, launch
from explainer.commands.files import open_file
from explainer.link import Link, recordings
from explainer.link.recorded import RecordedLink, link_at
from explainer.pages.watching import POLL, watcher
from explainer.panels import check, player, results
from explainer.panels.download import download
from explainer.panels.session import Session
from explainer.panels.upload import take_upload
from explainer.server.queues import UPLOADS
from explainer.server.uploads import Upload
from explainer.text import plain
from games.support.validation import InputError
from recordings.files import MOST_BYTES

PACKAGE = Path(__file__).parents[1]
DOWNLOADS = {
    "The recorder": "../recordings/recorder.py",
    "The homework starter": "homework/starter.py",
}
EXAMPLE = "program-a"
HOW = """from recorder import Recorder

with Recorder(root, "run.jsonl", game="tic-tac-toe") as recorder:
    for _ in range(1000):
        ...  # your own select, expand, simulate and backpropagate
        recorder.step()"""


@dataclass
class Viewer:
    """What one browser has open. A file that is refused leaves the last one on screen."""

    session: Session
    error: str = ""
    upload: Upload | None = None  # while it is being read
    uploads: int = 0

    def open(self, make: Callable[[], Link]) -> None:
        self.drop_upload()
        self.session.push(make, jump=True)
        self.error = self.session.error

    def arrive(self, params: dict[str, str]) -> None:
        self.close()
        if params:
            self.open(lambda: RecordedLink.read(params))

    def receive(self, file: tuple[str, bytes] | None) -> None:
        self.error, self.uploads = "", self.uploads + 1
        try:
            self.upload = Upload(*file) if file else None
        except InputError as error:
            self.error = str(error)

    def drop_upload(self) -> None:
        self.upload = None
        UPLOADS.leave(watcher())

    def close(self) -> None:
        self.drop_upload()
        self.session, self.error = Session(), ""


def example() -> Link:
    return link_at(recordings.find(EXAMPLE))


def show() -> None:
    viewer: Viewer = st.session_state.setdefault("viewer", Viewer(Session()))
    address.on_arrival(viewer.arrive)
    if file := st.session_state.pop("upload", None):  # from another page's Export tab
        viewer.close()
        viewer.receive(file)
    if not viewer.session.sides:
        introduction(viewer)
        if not viewer.error:
            address.follow({})
        return
    player.show(viewer.session)
    with player.menus():
        menus(viewer)
    results.show_tabs(viewer.session, "Check", check.show, is_first=True)


def introduction(viewer: Viewer) -> None:
    with st.container(key="heading"):
        st.subheader("See your own MCTS, and find its mistake", anchor=False)
    record, view = st.columns([3, 2], gap="medium")
    with record:
        st.markdown(
            "**1. Record it.** Put `recorder.py` next to your program, and add three lines."
        )
        st.code(HOW, language=None, wrap_lines=True)
        st.markdown(
            "It finds the usual attributes, such as `children`, `visits` and `wins`. "
            "The game is optional: it gives you boards, and more checks. With it, give `position` "
            "if you start in mid-game. `step(moves)` records the rollout's moves too."
        )
        downloads()
    with view:
        st.markdown("**2. Open the file.** Step through it, and read what the check finds.")
        uploader(viewer)
        st.button("Try an example", on_click=viewer.open, args=(example,))


def downloads() -> None:
    with st.container(horizontal=True):
        for label, path in DOWNLOADS.items():
            file = PACKAGE / path
            download(f"{label} ({file.name})", file.name, file.read_bytes)


def uploader(viewer: Viewer) -> None:
    if viewer.error:
        st.error(plain(viewer.error))
    widget = f"recording-file-{viewer.uploads}"
    st.file_uploader(
        "A recording, a file of events, or a tree as nested JSON",
        key=widget,
        max_upload_size=MOST_BYTES // 10**6,
        on_change=lambda: viewer.receive(take_upload(widget)),
    )
    if viewer.upload:
        reading(viewer)


@st.fragment(run_every=POLL)
def reading(viewer: Viewer) -> None:
    if not (upload := viewer.upload):
        return
    progress = upload.watch(watcher())
    if progress.over:
        viewer.open(partial(upload.link, progress))
        st.rerun()
    status = "waits for other people's files" if progress.queued else "is being read and checked"
    st.progress(progress.share, f"{plain(upload.name)} {status}…")


def menus(viewer: Viewer) -> None:
    for path, _ in launch.viewed[-1:]:
        again = partial(open_file, path)
        st.button("Reload", on_click=viewer.open, args=(again,), help=plain(f"Read {path} again"))
    shown = viewer.session.link.params()["recording"]  # a new key closes the menu
    with st.popover("Open *a file*", key=f"menu-{shown}"):
        uploader(viewer)
        st.button("How to record your program", on_click=viewer.close)
