"""Under the player: downloads of the search on screen, and opening a saved one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from explainer import exports, networks
from explainer.exports import files
from explainer.exports.files import Choices
from explainer.link import Link
from explainer.link.recorded import RecordedLink, is_recording, read_link
from explainer.link.saved import read_search
from explainer.navigation import page as app_page
from explainer.panels.download import Shown, download_shown
from explainer.panels.upload import take_upload
from explainer.player.session import Session
from explainer.server.queues import Export
from explainer.text import plain
from games.support.validation import InputError, Whole
from mcts.runner import limits
from visuals.export import renderer, tables, worksheet
from visuals.export.progress import Report

MOST_STEPS, MOST_VARIANTS, MOST_DRAWN = 100, 30, 100  # the command line goes further
# An export of more than this joins the queue for long ones.
FEW_STEPS, FEW_VARIANTS, FEW_ITERATIONS = 20, 10, 20_000
STEP_SIZES = {"phase": "Phase", "beat": "Step", "iteration": "Iteration"}

Make = Callable[[Choices, Session, Report], bytes]


def show(session: Session) -> None:
    if len(session.traces) > 1:
        st.caption("The page, the picture and the steps show both searches. The rest is of A.")
    more = (recording,) if isinstance(session.link, RecordedLink) else (study, worksheets)
    for section in (page, pictures, trees, *more):
        with st.container(border=True):
            section(session)


def row() -> st.delta_generator.DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="bottom")


def number(name: str, least: int, most: int, usual: int) -> Callable[[], int]:
    """A field that is checked at the click. Given bounds, Streamlit would keep the old value."""
    value = st.number_input(f"{name} (up to {most})", value=usual, width=170)
    return partial(Whole(least, most).read, name, value)


def offer(
    session: Session,
    label: str,
    name: str,
    make: Make,
    choose: Callable[[], Choices] = Choices,
    check: Callable[[], object] = bool,
) -> None:
    """A button for a file of what the player shows. It is disabled if `check` raises."""

    def export(shown: Shown) -> Export:
        link = read_link(shown["link"]) if shown else session.link
        choices = replace(choose(), look=shown.get("look", {}))
        long = is_long(make, choices, link)
        return exports.search_export(session, link, partial(make, choices), is_long=long)

    try:
        check()
        refusal = None
    except InputError as error:
        refusal = plain(str(error))
    download_shown(label, name, export, help=refusal, disabled=bool(refusal))


def is_long(make: Make, choices: Choices, link: Link) -> bool:
    if make in (files.picture, files.strip):
        return False
    if make in (files.steps, files.worksheet):
        return choices.count > (FEW_STEPS if make is files.steps else FEW_VARIANTS)
    return make is files.page or link.settings.iterations > FEW_ITERATIONS


def page(session: Session) -> None:
    slider = ", with other values of c" if session.link.heeds("c") else ""
    st.markdown(f"**To take home.** The player in one file that needs no server{slider}.")
    offer(session, "Web page (HTML)", "search.html", files.page)


def pictures(session: Session) -> None:
    st.markdown("**For slides.** From the step that the player stands at.")
    with row():
        theme = st.selectbox("Colours", ("light", "dark"), format_func=str.title, width=130)
        kind = st.selectbox("Format", ("svg", "png", "pdf"), format_func=str.upper, width=130)
        still = partial(Choices, kind, theme=theme)
        has_phases = partial(renderer.check_strip, renderer.Subject(session.traces))
        offer(session, "This picture", f"picture.{kind}", files.picture, still)
        offer(session, "The four phases", f"phases.{kind}", files.strip, still, has_phases)
    with row():
        count = number("Pictures", 2, MOST_STEPS, 12)
        size = st.selectbox("Advance by", STEP_SIZES, format_func=STEP_SIZES.__getitem__, width=170)

        def steps(kind: str) -> Choices:
            return Choices(kind, count(), theme, size)

        offer(session, "A page a step (PDF)", "steps.pdf", files.steps, partial(steps, "pdf"))
        offer(session, "Animation (GIF)", "steps.gif", files.steps, partial(steps, "gif"))


def trees(session: Session) -> None:
    st.markdown(
        "**The tree.** The figures keep this step's path and the most visited nodes, "
        "and the table has them all."
    )
    with row():
        when = st.selectbox("Show the tree", ("At this step", "At the end"), width=170)
        count, at_end = number("Nodes", 1, MOST_DRAWN, 30), when == "At the end"

        def figure(kind: str) -> Choices:
            return Choices(kind, count(), at_end=at_end)

        offer(session, "Graphviz (DOT)", "tree.dot", files.tree, partial(figure, "dot"))
        offer(session, "LaTeX (TikZ)", "tree.tex", files.tree, partial(figure, "tex"))
        table = partial(Choices, "csv", at_end=at_end)
        offer(session, "Node table (CSV)", "nodes.csv", files.tree, table)


def dot_button(session: Session, label: str, most: int) -> None:
    """The final tree's `most` busiest nodes."""
    offer(session, label, "tree.dot", files.tree, partial(Choices, "dot", most, at_end=True))


def study(session: Session) -> None:
    def uploaded() -> None:
        if file := st.session_state["saved-search"]:
            if is_recording(file.getvalue()):
                st.session_state.upload = take_upload("saved-search")
            else:
                open_saved(session, file.getvalue())

    if "upload" in st.session_state:  # which only that page can show
        st.switch_page(app_page("your-mcts"))

    st.markdown("**For study.** A saved search opens again exactly as it is now.")
    with row():
        has_events = partial(tables.with_events, session.traces[0])
        offer(session, "Events (JSON Lines)", "events.jsonl", files.events, check=has_events)
        offer(session, "Saved search", "search.mcts", files.saved)
    megabytes = limits.FILE_BYTES // 10**6
    st.file_uploader(
        "Open a saved search", key="saved-search", max_upload_size=megabytes, on_change=uploaded
    )
    if st.session_state.get("saved-search") and session.error:
        st.error(plain(session.error))


def recording(session: Session) -> None:
    st.markdown("**For study.** A saved search opens again on this page, at this step.")
    offer(session, "Saved search", "search.mcts", files.saved)


def open_saved(session: Session, data: bytes) -> None:
    """A file that is refused leaves the search on screen."""

    def opened() -> Link:
        link, trace = read_search(data)
        # What the session holds may have the same link, and yet be another search.
        session.opened, session.sides = {link.search_key(): trace}, []
        return link

    session.push(opened, jump=True)


def worksheets(session: Session) -> None:
    st.markdown("**To print.** Questions on this search. Each further variant takes the next seed.")
    with row():
        count = number("Variants", 1, MOST_VARIANTS if networks.is_here(session.link) else 1, 1)

        def sheets(kind: str) -> Choices:
            return Choices(kind, count())

        check = partial(worksheet.check, session.traces[0])
        for label, name, kind in (
            ("Worksheet (PDF)", "worksheet.pdf", "questions"),
            ("Answer key (PDF)", "answer-key.pdf", "key"),
        ):
            offer(session, label, name, files.worksheet, partial(sheets, kind), check)
