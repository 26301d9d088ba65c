"""The list of lessons, and one lesson in the player."""

from dataclasses import dataclass, replace
from importlib.util import find_spec
from itertools import pairwise
from typing import Any

import streamlit as st

from explainer import address
from explainer.lessons import Lesson, find_lesson, for_player, read_lesson, write_lesson
from explainer.lessons.draft import read_draft
from explainer.lessons.prefixes import only_as_needed
from explainer.lessons.shipped import ALL_FILES, FILES, START
from explainer.panels import bookmarks, player, storage
from explainer.panels.bookmarks import OWN
from explainer.panels.session import Session, whole_search
from explainer.text import plain
from games.support.validation import InputError, Whole

LOADED = "file"  # stands in the address bar for a lesson that only this browser has
UPLOAD = "lesson-file"
STORED = {
    OWN: storage.Stored("draft", "your lesson", per_tab=False),
    LOADED: storage.Stored("lesson-file", "this lesson"),
}
Texts = dict[str, str]  # of stored lessons, by id


@dataclass
class Reader:
    """What one browser has open."""

    session: Session
    lesson: Lesson | None = None
    played: dict[str, Any] | None = None  # the lesson as the player takes it
    wanted: tuple[str, object] | None = None  # an id and a stop, until they have been opened
    uploaded: Lesson | None = None  # likewise
    loaded: str | None = None  # the text of the last file that opened
    error: str = ""

    @property
    def stop(self) -> int:
        """The index of the one that the player shows."""
        report = self.session.report
        if report.get("order") == self.session.order and isinstance(report.get("stop"), int):
            return int(report["stop"]) - 1
        return int(self.played["stop"]) if self.played else 0

    def arrive(self, params: dict[str, str]) -> None:
        self.close()
        if "lesson" in params:
            self.ask_for(params["lesson"], params.get("stop", 1))

    def ask_for(self, id: str, stop: object = 1) -> None:
        self.wanted, self.uploaded, self.error = (id, stop), None, ""

    def load(self) -> None:
        self.error = ""
        if file := st.session_state[UPLOAD]:
            self.ask_for(LOADED)
            try:
                self.uploaded = replace(read_lesson(file.getvalue()), id=LOADED)
            except InputError as error:
                self.wanted, self.error = None, str(error)

    def close(self) -> None:
        self.lesson, self.played, self.wanted, self.error = None, None, None, ""

    def recall(self) -> Texts:
        """The browser's answer costs a run, so it is not asked beside a shipped lesson."""
        current = self.wanted[0] if self.wanted else self.lesson and self.lesson.id
        texts = {}
        for id, stored in STORED.items():
            if current in (None, id):
                new = self.loaded if id == LOADED else None
                if (text := stored.exchange(new)) is not None or new:
                    texts[id] = new or text or ""
        return texts

    def open_wanted(self, texts: Texts) -> None:
        """A stored lesson waits for its text. If opening fails, whatever was open stays."""
        if not self.wanted:
            return
        id, stop = self.wanted
        if id in STORED and id not in texts and not self.uploaded:
            return
        try:
            with st.spinner("Searching…"):
                self.open(self.uploaded or find(id, texts), stop)
        except InputError as error:
            self.error = str(error)
        self.wanted = self.uploaded = None

    def open(self, lesson: Lesson, stop: object) -> None:
        index = Whole(1, len(lesson.stops)).read("stop", stop) - 1
        played = for_player(lesson, index, only_as_needed(lesson.stops, whole_search))
        self.session.push(lambda: lesson.stops[index].link, jump=True)
        if self.session.refused:
            raise InputError(self.session.error)
        self.lesson, self.played = lesson, played
        if lesson.id == LOADED:
            self.loaded = write_lesson(lesson)


def find(id: str, texts: Texts) -> Lesson:
    if id not in STORED:
        return find_lesson(id)
    if not texts[id]:
        raise InputError("A lesson of your own is not part of a link: open its file here.")
    return replace(read_draft(texts[id]), id=id)


def show() -> None:
    reader: Reader = st.session_state.setdefault("reader", Reader(Session()))
    address.on_arrival(reader.arrive)
    hidden = storage.hidden("lessons")
    reader.open_wanted({})  # first, so that a new file is stored in this run
    with hidden:
        texts = reader.recall()
    reader.open_wanted(texts)
    if reader.lesson:
        player.show(reader.session, reader.played and reader.played | {"stop": reader.stop})
        with player.menus():
            menus(reader, reader.lesson)
    elif not reader.wanted:
        contents(reader, texts)
        if not reader.error:
            address.follow({})


def contents(reader: Reader, texts: Texts) -> None:
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.subheader("Lessons", anchor=False, width="stretch")
        with st.container(horizontal=True, width="content"):  # the others stay as these arrive
            for id, label in ((OWN, "Your lesson"), (LOADED, "Your last file")):
                if "\nstop:" in texts.get(id, ""):
                    st.button(label, on_click=reader.ask_for, args=(id,))
        for lesson in map(find_lesson, ("lecture", "course")):
            st.button(lesson.title, on_click=reader.ask_for, args=(lesson.id,))
        with st.popover("Open a file"):
            uploader(reader)
    if reader.error and not st.session_state[UPLOAD]:
        st.error(plain(reader.error))
    with st.container(key="start", horizontal=True, vertical_alignment="center", gap="xsmall"):
        start = find_lesson(START)
        st.button(start.title, on_click=reader.ask_for, args=(START,), type="primary", width=258)
        st.markdown(plain(start.summary), width="stretch")
    with st.container(key="contents", gap="xxsmall"):
        for number, lesson in enumerate(map(find_lesson, FILES), 1):
            with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                label = plain(f"{number}. {lesson.title}")
                st.button(label, on_click=reader.ask_for, args=(lesson.id,), width=270)
                st.markdown(plain(lesson.summary), width="stretch")
    if not find_spec("chess"):
        st.caption("The stops on chess are left out: they need the optional extra `chess`.")


def uploader(reader: Reader) -> None:
    """Its answer comes first, where neither the open menu nor the screen's edge can hide it."""
    answer = st.container()
    if reader.error and (reader.lesson or st.session_state.get(UPLOAD)):
        answer.error(plain(reader.error))
    st.file_uploader(
        "Open a lesson file",
        key=UPLOAD,
        max_upload_size=bookmarks.MEGABYTES,
        on_change=reader.load,
    )


def menus(reader: Reader, lesson: Lesson) -> None:
    st.button("All lessons", on_click=reader.close)
    if following := dict(pairwise(ALL_FILES)).get(lesson.id):
        st.button("Next lesson", on_click=reader.ask_for, args=(following,))
    title = lesson.title if len(lesson.title) <= 24 else f"{lesson.title[:23]}…"
    with st.popover(plain(title), key="lesson-menu"):
        st.markdown(f"**{plain(lesson.title)}**  \n{plain(lesson.summary)}")
        with st.container(horizontal=True):
            st.link_button("Open this moment in Explore", reader.session.link.url())
            if lesson.lab:
                what = "the homework" if lesson.lab == "your-mcts" else "the matching lab"
                st.link_button(f"Open {what}", f"./{lesson.lab}")
        with st.container(horizontal=True):
            bookmarks.downloads(lambda _: lesson, "lesson")
        uploader(reader)
