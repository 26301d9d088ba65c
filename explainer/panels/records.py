"""Opening a position from a game record, uploaded or pasted."""

from dataclasses import dataclass, field

import streamlit as st

from explainer.link import Link
from explainer.menus.own_settings import OwnSettings
from explainer.menus.position import link_in
from explainer.panels.fields import Holder
from explainer.text import plain
from games.records.record import Reading, Record
from games.support.validation import InputError

FILE, TEXT = "record-file", "record-text"
NO_RECORD = "Upload or paste a record first."


@dataclass
class Source:
    """The record that was given last. It is parsed once, however often the page is drawn."""

    contents: dict[str, bytes | str] = field(default_factory=dict)  # by widget, the latest last
    version: int = 0  # gives each new record new widgets
    records: list[Record] = field(default_factory=list)
    readings: dict[int, Reading] = field(default_factory=dict)
    error: str = NO_RECORD
    answered: tuple[int, int] = (0, 0)  # the choice that the page's message is about

    def update(self) -> None:
        """Compare with the widgets: their callbacks are lost when a click cuts a run short."""
        file, text = st.session_state.get(FILE), st.session_state.get(TEXT, "")
        now = {FILE: file.getvalue() if file else None, TEXT: text if text.strip() else None}
        contents = {key: data for key, data in self.contents.items() if now[key] == data}
        contents |= {key: data for key, data in now.items() if data is not None}
        if latest(contents) != latest(self.contents):
            self.records, self.error = parsed(latest(contents))
            self.version, self.readings = self.version + 1, {}
        self.contents = contents

    @property
    def game_key(self) -> str:
        return f"record-game-{self.version}"

    @property
    def chosen(self) -> int:
        return int(st.session_state.get(self.game_key) or 0)

    @property
    def choice(self) -> tuple[int, int]:
        return self.version, self.chosen

    @property
    def move_key(self) -> str:
        return f"record-move-{self.version}-{self.chosen}"

    def reading(self) -> Reading:
        if not self.records:
            raise InputError(self.error)
        if self.chosen not in self.readings:
            self.readings[self.chosen] = self.records[self.chosen].read()
        return self.readings[self.chosen]


def latest(contents: dict[str, bytes | str]) -> bytes | str | None:
    return next(reversed(contents.values()), None)


def parsed(data: bytes | str | None) -> tuple[list[Record], str]:
    from games.records.formats import read_records

    if data is None:
        return [], NO_RECORD
    try:
        return read_records(data), ""
    except InputError as error:
        return [], str(error)


def form(holder: Holder, own: OwnSettings) -> None:
    """The button never moves and is never disabled, so a click straight after typing lands."""
    source: Source = st.session_state.setdefault("record-source", Source())
    left, right = st.columns(2)
    left.file_uploader("Upload a record", key=FILE, max_upload_size=2)
    right.text_area("Or paste one", key=TEXT, height=120, placeholder="FEN, EPD, PGN, SGF, a tree")
    choices, row = st.container(), st.container(horizontal=True, vertical_alignment="center")
    row.button(
        "Open this position", type="primary", on_click=open_position, args=(holder, own, source)
    )
    reading = None
    try:
        with st.spinner("Reading the record…"):
            source.update()
            reading = source.reading()
        fault = reading.complaint
    except InputError as error:
        fault = str(error) if source.contents else ""
    with choices:
        choose(source, reading)

    if source.answered != source.choice:
        holder.error, source.answered = "", source.choice
    if len(source.contents) > 1:
        row.caption(f"The {'file' if [*source.contents][-1] == FILE else 'pasted text'} is in use.")
    if reading and (note := source.records[source.chosen].note):
        st.info(plain(note))
    if fault and not holder.error:
        st.error(plain(fault))
    elif source.records and (changes := own.note(holder.link)):
        st.markdown(plain(changes))


def choose(source: Source, reading: Reading | None) -> None:
    left, right = st.columns(2)
    names = [f"{number}. {record.title}" for number, record in enumerate(source.records, 1)]
    left.selectbox(
        "Game of the record",
        range(len(names)),
        format_func=names.__getitem__,
        key=source.game_key,
        placeholder="",
        disabled=not names,
    )
    count = len(reading.line.names) if reading else 0
    right.text_input(
        f"After how many of its {count} moves?" if count > 1 else "After how many moves?",
        str(count) if reading and not reading.fault else "",
        key=source.move_key,
        disabled=not reading,
    )


def open_position(holder: Holder, own: OwnSettings, source: Source) -> None:
    def link() -> Link:
        source.update()
        source.answered = source.choice
        reading, moves = source.reading(), st.session_state.get(source.move_key, "")
        target = link_in(source.records[source.chosen], reading, moves)
        return own.move(holder.link, target)

    holder.push(link, jump=True)
