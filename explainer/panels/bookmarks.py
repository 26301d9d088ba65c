"""Under the player: bookmarked moments, with captions, that make a lesson of your own."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import streamlit as st

from explainer.lessons import Lesson, Stop, read_lesson, write_lesson
from explainer.lessons.captions import caption_of
from explainer.lessons.file import MOST_BYTES
from explainer.link import Link
from explainer.navigation import page
from explainer.panels.fields import Fields
from explainer.player.session import Session
from explainer.text import plain
from games.catalogue import find_game
from games.support.validation import InputError
from mcts.trace.events import PHASES

OWN = "own"  # stands in the address bar for the draft
MEGABYTES = MOST_BYTES // 10**6
BLANK = Lesson("My lesson", (), id=OWN)


@dataclass
class Draft:
    """One browser's lesson in the making. A change that fails leaves it as it was."""

    lesson: Lesson = BLANK
    error: str = ""

    def attempt(self, change: Callable[..., Lesson], *arguments: Any) -> None:
        try:
            self.lesson, self.error = change(self.lesson, *arguments), ""
        except InputError as error:
            self.error = str(error)


def draft() -> Draft:
    mine: Draft = st.session_state.setdefault("draft", Draft())
    return mine


def spliced(lesson: Lesson, start: int, end: int, *stops: Stop) -> Lesson:
    return replace(lesson, stops=(*lesson.stops[:start], *stops, *lesson.stops[end:]))


def bookmarked(lesson: Lesson, session: Session) -> Lesson:
    if session.link.search_key() in session.opened:
        raise InputError("A saved search cannot be bookmarked: a stop holds only a link.")
    return replace(lesson, stops=(*lesson.stops, Stop(session.link)))


def captioned(lesson: Lesson, index: int, caption: str) -> Lesson:
    return spliced(lesson, index, index + 1, replace(lesson.stops[index], caption=caption))


def extended(lesson: Lesson, index: int, session: Session) -> Lesson:
    """With a stop that steps on as far as the moment on screen."""
    stop = lesson.stops[index]
    if session.link.key() != stop.link.key():
        raise InputError(f"The player shows another search: press Show on stop {index + 1} first.")
    until = Stop(session.link).start
    return spliced(
        lesson, index, index + 1, replace(stop, until={} if until == stop.start else until.params())
    )


def swapped(lesson: Lesson, index: int) -> Lesson:
    """With a stop and the next in each other's place."""
    return spliced(lesson, index, index + 2, *reversed(lesson.stops[index : index + 2]))


def loaded(lesson: Lesson, key: str) -> Lesson:
    """With a file's stops after its own, so that loading loses nothing."""
    if not (file := st.session_state[key]):
        return lesson
    other = read_lesson(file.getvalue())
    return replace(lesson if lesson.stops else other, stops=lesson.stops + other.stops, id=OWN)


def show(session: Session) -> None:
    mine = draft()
    lesson = mine.lesson
    tools, alert, playable = st.container(horizontal=True), st.container(), True
    for index in range(len(lesson.stops)):
        with st.container(gap="xxsmall"):
            stop_row(mine, index, session)
            playable &= preview(lesson.stops[index], session)
    with tools:
        # Not a callback, which would run before the session has heard where the player stands.
        if st.button("Bookmark this moment", type="primary"):
            mine.attempt(bookmarked, session)
            st.rerun()
        title = Fields("draft", lambda _, text: mine.attempt(lambda old: replace(old, title=text)))
        st.text_input("Title", label_visibility="collapsed", **title.bound("title", lesson.title))
        if lesson.stops:
            if st.button("Play the lesson", disabled=not playable):
                st.switch_page(page("lessons", "Lessons", "lessons"), query_params={"lesson": OWN})
            downloads(lesson, "draft", playable=playable)
    if mine.error:
        alert.error(plain(mine.error))
    st.caption(
        "Download your lesson to keep it: reloading this page clears it. In a caption, "
        "{{best}}, {{visits b2}} and {{mean b2}} become the search's own numbers."
    )
    st.file_uploader(
        "Add the stops of a lesson file",
        key="draft-file",
        max_upload_size=MEGABYTES,
        on_change=mine.attempt,
        args=(loaded, "draft-file"),
    )


def stop_row(mine: Draft, index: int, session: Session) -> None:
    stop, last = mine.lesson.stops[index], len(mine.lesson.stops) - 1

    def button(label: str, *action: Any, **options: Any) -> None:
        key = f"draft-{label.replace(' ', '-')}-{index}"
        st.button(label, key, on_click=mine.attempt, args=action, **options)

    st.markdown(f"**Stop {index + 1}:** {plain(describe(stop))}")
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        caption = Fields("draft", lambda _, text: mine.attempt(captioned, index, text))
        st.text_input(
            f"Caption of stop {index + 1}",
            placeholder="What should the class notice here?",
            label_visibility="collapsed",
            **caption.bound(f"caption-{index}", stop.caption),
        )
        st.button("Show", f"draft-show-{index}", on_click=go_to, args=(session, stop.link))
        if st.button("End here", f"draft-end-{index}", "Step on as far as the player's moment"):
            mine.attempt(extended, index, session)
            st.rerun()
        button("Up", swapped, index - 1, disabled=index == 0)
        button("Down", swapped, index, disabled=index == last)
        button("Delete", spliced, index, index + 1)


def preview(stop: Stop, session: Session) -> bool:
    """Show the caption with its placeholders filled in, and return whether they all can be."""
    try:
        if (filled := caption_of(stop, session.trace_for)) != stop.caption:
            st.caption(plain(filled))
    except InputError as error:
        st.error(plain(str(error)))
        return False
    return True


def go_to(session: Session, link: Link) -> None:
    session.push(lambda: link, jump=True)


def describe(stop: Stop) -> str:
    ends = (stop.start, stop.end) if stop.until else (stop.start,)
    span = " to ".join(f"iteration {end.at:,}, {PHASES[end.phase]}" for end in ends)
    return f"{find_game(stop.link.game).title}, {span}"


def downloads(lesson: Lesson, key: str, *, playable: bool = True) -> None:
    name = "-".join(re.findall(r"\w+", lesson.title.lower())) or "lesson"

    def html() -> str:
        from explainer.exports import lesson_html

        return lesson_html(lesson)

    offer = partial(st.download_button, on_click="ignore")
    offer("Download as text", write_lesson(lesson), f"{name}.lesson", "text/plain", f"{key}-text")
    offer(
        "Download as HTML", html, f"{name}.html", "text/html", f"{key}-html", disabled=not playable
    )
