"""The list of lessons, and one lesson in the player."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib.util import find_spec
from itertools import pairwise
from typing import Any

import streamlit as st

from explainer.lessons import Lesson, find_lesson, for_player, read_lesson
from explainer.lessons.shipped import ALL_FILES, FILES, START
from explainer.panels import bookmarks
from explainer.player import fragment
from explainer.player.session import Session
from explainer.text import plain
from games.support.validation import InputError, Whole

LOADED = "file"  # stands in the address bar for a lesson that only this browser has
UPLOAD = "lesson-file"


@dataclass
class Reader:
    """What one browser has open."""

    session: Session
    lesson: Lesson | None = None
    played: dict[str, Any] | None = None  # the lesson as the player takes it
    loaded: Lesson | None = None
    error: str = ""

    def open(self, find: Callable[[], Lesson], stop: object = 1) -> None:
        """Open a lesson at a stop. If that fails, whatever was open stays."""
        try:
            lesson = find()
            index = Whole(1, len(lesson.stops)).read("stop", stop) - 1
            played = for_player(lesson, index, self.session.trace_for)
            self.session.show(lesson.stops[index].link)
        except InputError as error:
            self.error = str(error)
            return
        self.session.request = {}
        self.session.push(lambda: lesson.stops[index].link, jump=True)
        self.lesson, self.played, self.error = lesson, played, ""
        self.loaded = lesson if lesson.id == LOADED else self.loaded

    def open_id(self, id: str, stop: object = 1) -> None:
        self.open(lambda: self.find(id), stop)

    def find(self, id: str) -> Lesson:
        if id not in (LOADED, bookmarks.OWN):
            return find_lesson(id)
        lesson = self.loaded if id == LOADED else bookmarks.draft().lesson
        if not (lesson and lesson.stops):
            raise InputError("A lesson of your own is not part of a link: open its file here.")
        return lesson

    def load(self) -> None:
        if file := st.session_state[UPLOAD]:
            self.open(lambda: replace(read_lesson(file.getvalue()), id=LOADED))

    def close(self) -> None:
        self.lesson, self.played, self.error = None, None, ""
        st.query_params.clear()


def show() -> None:
    reader: Reader = st.session_state.setdefault("reader", Reader(Session()))
    reader.session.check_wanted = fragment.stop_if_abandoned
    if st.session_state.get("arrived", True):
        arrive(reader)
    if reader.lesson:
        fragment.player("lessons", reader.session, {"lesson": reader.played})
        with fragment.menus():
            menus(reader, reader.lesson)
    else:
        contents(reader)


def arrive(reader: Reader) -> None:
    """Open the lesson in the address bar, or else carry on where this browser left off."""
    reader.error = ""
    with st.spinner("Searching…"):
        if "lesson" in st.query_params:
            reader.lesson = None
            reader.open_id(st.query_params["lesson"], st.query_params.get("stop", 1))
        elif reader.lesson and reader.played:
            reader.open_id(
                reader.lesson.id, reader.session.request.get("stop") or reader.played["stop"] + 1
            )


def contents(reader: Reader) -> None:
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.subheader("Lessons", anchor=False, width="stretch")
        for lesson in map(find_lesson, ("lecture", "course")):
            st.button(lesson.title, on_click=reader.open_id, args=(lesson.id,))
        with (menu := st.popover("Open a file")):
            uploader(reader)
    if reader.error:  # the open menu would cover a message on the page
        place = menu if st.session_state[UPLOAD] else st.container()
        place.error(plain(reader.error))
    with st.container(key="start", horizontal=True, vertical_alignment="center", gap="xsmall"):
        start = find_lesson(START)
        st.button(start.title, on_click=reader.open_id, args=(START,), type="primary", width=258)
        st.markdown(plain(start.summary), width="stretch")
    with st.container(key="contents", gap="xxsmall"):
        for number, lesson in enumerate(map(find_lesson, FILES), 1):
            with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
                label = plain(f"{number}. {lesson.title}")
                st.button(label, on_click=reader.open_id, args=(lesson.id,), width=270)
                st.markdown(plain(lesson.summary), width="stretch")
    if not find_spec("chess"):
        st.caption("The stops on chess are left out: they need the optional extra `chess`.")


def uploader(reader: Reader) -> None:
    st.file_uploader(
        "Open a lesson file",
        key=UPLOAD,
        max_upload_size=bookmarks.MEGABYTES,
        on_change=reader.load,
    )


def menus(reader: Reader, lesson: Lesson) -> None:
    st.button("All lessons", on_click=reader.close)
    if following := dict(pairwise(ALL_FILES)).get(lesson.id):
        st.button("Next lesson", on_click=reader.open_id, args=(following,))
    # Opening it runs the page again, so that its link is to the moment now shown.
    title = lesson.title if len(lesson.title) <= 24 else f"{lesson.title[:23]}…"
    with st.popover(plain(title), key="lesson-menu", on_change="rerun"):
        st.markdown(f"**{plain(lesson.title)}**  \n{plain(lesson.summary)}")
        with st.container(horizontal=True):
            st.link_button("Open this moment in Explore", reader.session.link.url())
            if lesson.lab:
                st.link_button("Open the matching lab", f"./{lesson.lab}")
        with st.container(horizontal=True):
            bookmarks.downloads(lesson, "lesson")
        uploader(reader)
        if reader.error:
            st.error(plain(reader.error))
