"""Under the player: bookmarked moments, with captions, that make a lesson of your own.

The browser edits and stores the lesson: see player/js/hosts/editor.js. Python checks it, fills in
its captions and makes its files.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import streamlit as st

from explainer.fragment_runs import rerun_if_used_elsewhere
from explainer.lessons import Lesson, read_lesson, write_lesson
from explainer.lessons.draft import read_draft, review
from explainer.lessons.file import MOST_BYTES, params_of
from explainer.link import Link
from explainer.link.view import VIEW
from explainer.navigation import page
from explainer.panels import storage
from explainer.panels.download import Contents, download
from explainer.player.message import mapping_at
from explainer.player.session import Session
from explainer.text import plain
from games.support.validation import InputError
from visuals.player import bundle

OWN = "own"  # stands in the address bar for the draft
MEGABYTES = MOST_BYTES // 10**6
EDITOR, UPLOAD = "draft-editor", "draft-file"
SAVED_SEARCH = "A saved search cannot be bookmarked: a stop holds only a link."


@dataclass
class Draft:
    """What the editor last said, and what became of the last file given."""

    request: Mapping[str, Any] = field(default_factory=dict)
    shown: object = None  # the id of the last click on Show
    addition: dict[str, str] | None = None  # a file's stops, until the editor has them
    answer: str = ""
    error: str = ""

    @property
    def text(self) -> str:
        return str(self.request.get("text", ""))

    def hear(self) -> None:
        self.request = mapping_at(st.session_state.get(EDITOR, {}), "request")
        if self.addition and self.addition["id"] == self.request.get("added"):
            self.addition = None

    def upload(self) -> None:
        self.addition, self.answer, self.error = None, "", ""
        if not (file := st.session_state[UPLOAD]):
            return
        try:
            lesson = read_lesson(file.getvalue())
        except InputError as error:
            self.error = str(error)
        else:
            count = len(lesson.stops)
            self.addition = {"id": uuid4().hex, "text": write_lesson(lesson)}
            self.answer = f"{count} stop{'s' * (count > 1)} added at the end."


@st.fragment
def show(session: Session) -> None:
    rerun_if_used_elsewhere()
    draft: Draft = st.session_state.setdefault("draft", Draft())
    draft.hear()
    show_stop(draft, session)
    notes, problem = review(draft.text, session.trace_for) if draft.request else ([], "")
    # The editor's Play button follows this. Any request that crosses st.switch_page undoes it.
    with storage.hidden("play"):
        st.page_link(page("lessons"), query_params={"lesson": OWN})
    left, right = st.columns([5, 2])
    with left:
        editor(
            draft,
            reply=draft.request.get("id"),
            notes=[note._asdict() for note in notes],
            problem=problem,
            cannotBookmark=SAVED_SEARCH if session.link.search_key() in session.opened else "",
            viewNames=list(VIEW),
            addition=draft.addition,
        )
        st.caption(
            "This browser keeps the lesson. In a caption, {{best}}, {{visits b2}} and {{mean b2}} "
            "become the search's own numbers."
        )
    with right, st.container(gap="xsmall"):
        title = ""
        with suppress(InputError):
            title = read_draft(draft.text).title
        downloads(
            title, lambda: read_draft(draft.text), "draft", disabled=not notes, width="stretch"
        )
        answer = st.container()  # above the uploader, where the screen's edge cannot hide it
        if draft.error:
            answer.error(plain(draft.error))
        elif draft.answer:
            answer.success(draft.answer)
        st.file_uploader(
            "Add the stops of a lesson file",
            key=UPLOAD,
            max_upload_size=MEGABYTES,
            on_change=draft.upload,
        )


def editor(draft: Draft, **message: object) -> None:
    component = st.components.v2.component(
        "mcts_editor",
        html=bundle.source("editor.html"),
        css=bundle.source("editor.css"),
        js=bundle.script("editor") + "export default host.editor;",
    )
    component(key=EDITOR, data=message, on_request_change=draft.hear)


def show_stop(draft: Draft, session: Session) -> None:
    stop = mapping_at(draft.request, "show")
    if stop and stop.get("id") != draft.shown:
        session.push(lambda: Link.read(params_of(str(stop.get("link")))), jump=True)
        draft.shown = stop.get("id")
        st.rerun()  # the whole page, for the player


def downloads(title: str, lesson: Callable[[], Lesson], key: str, **look: Any) -> None:
    name = "-".join(re.findall(r"\w+", title.lower())) or "lesson"

    def html() -> Contents:
        from explainer.exports import lesson_page

        return lesson_page(lesson())

    download(
        "Download as text", f"{name}.lesson", lambda: write_lesson(lesson()), f"{key}-text", **look
    )
    download("Download as HTML", f"{name}.html", html, f"{key}-html", **look)
