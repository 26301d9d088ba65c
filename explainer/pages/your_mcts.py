"""Homework: the starter, the way to have it marked, and a recording of someone's own program."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import streamlit as st

from explainer import address, launch
from explainer.commands.files import open_file
from explainer.grading.submission import PYTHON
from explainer.homework import FUNCTIONS
from explainer.link import Link, recordings
from explainer.link.recorded import PAGE, RecordedLink, link_at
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
STARTER, RECORDER = PACKAGE / "homework/starter.py", PACKAGE.parent / "recordings/recorder.py"
BUILD_THE_SITE = "mcts-explainer site course --serve"
NEVER_RUN = (
    "{name} is a program, and this page never runs one. To have it marked, open it on the site's "
    "Homework page, or run mcts-explainer grade on it. To see its search here, run it yourself "
    "and open the recording that it writes, such as run.jsonl."
)
EXAMPLE = "program-a"
HOW = """from recorder import Recorder
with Recorder(root, "run.jsonl", game="tic-tac-toe") as recorder:
    for _ in range(1000):
        ...  # one iteration of your search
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
            if file and PYTHON.search(file[0]):
                raise InputError(NEVER_RUN.format(name=file[0]))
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
        st.subheader("Homework: write your own MCTS", anchor=False)
    write, view = st.columns([2, 3], border=True)
    with write:
        starter()
    with view:
        st.markdown("**3. See your own search.** Running the starter records it in `run.jsonl`.")
        uploader(viewer)
        with st.container(horizontal=True):
            st.button("Try an example", on_click=viewer.open, args=(example,))
            download(f"The recorder ({RECORDER.name})", RECORDER.name, RECORDER.read_bytes)
        how_to_record()


def starter() -> None:
    *most, last = (f"`{name}`" for name in FUNCTIONS)
    st.markdown(f"**1. Write five functions:** {', '.join(most)} and {last}.")
    download(f"The homework starter ({STARTER.name})", STARTER.name, STARTER.read_bytes)
    st.markdown("**2. Have them marked.** Each is tested alone. A failure comes with a hint.")
    st.code(f"mcts-explainer grade {STARTER.name}", language=None, wrap_lines=True)
    in_browser = "**Or do both in your browser,** with an editor and the same tests."
    if launch.sites:
        st.markdown(f"{in_browser} There is nothing to install.")
        st.link_button("Write it in the browser", f"{launch.sites[-1]}/{PAGE}", type="primary")
    else:
        st.markdown(f"{in_browser} Open Homework on your course's site, or on one of your own:")
        st.code(BUILD_THE_SITE, language=None, wrap_lines=True)


def how_to_record() -> None:
    st.markdown("**Any other program** needs `recorder.py` beside it, and three more lines:")
    st.code(HOW, language=None, wrap_lines=True)
    st.markdown(
        "The optional game gives boards and more checks. Add `position` if you start in mid-game. "
        "`step(moves)` records the rollout too."
    )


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
        st.button("The starter, and how to record", on_click=viewer.close)
