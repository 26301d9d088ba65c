"""Under the player: downloads of the search on screen, and opening a saved one."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from explainer import exports, networks
from explainer.exports import files
from explainer.exports.files import Choices
from explainer.link import Link
from explainer.link.recorded import RecordedLink, is_recording, read_link
from explainer.link.saved import read_search
from explainer.navigation import page as app_page
from explainer.panels.download import download_shown
from explainer.panels.session import Session
from explainer.panels.upload import take_upload
from explainer.player.cache import with_saved
from explainer.player.message import Request, mapping_at
from explainer.player.shown import Shown
from explainer.server.answers import LOST, searches_for
from explainer.server.downloads import File
from explainer.text import plain
from games.support.validation import InputError, Whole
from mcts.runner import limits
from visuals.export import renderer, tables, worksheet
from visuals.export.progress import Report

MOST_STEPS, MOST_VARIANTS, MOST_DRAWN = 100, 30, 100  # the command line goes further
# An export of more than this joins the queue for long ones.
FEW_STEPS, FEW_VARIANTS, FEW_ITERATIONS = 20, 10, 20_000
# Each menu's label, and its values by their titles
MENUS: dict[str, tuple[str, dict[str, object]]] = {
    "theme": ("Colours", {"Light": "light", "Dark": "dark"}),
    "kind": ("Format", {"SVG": "svg", "PNG": "png", "PDF": "pdf"}),
    "step": ("Advance by", {"Phase": "phase", "Step": "beat", "Iteration": "iteration"}),
    "at_end": ("Show the tree", {"At this step": False, "At the end": True}),
}

Make = Callable[[Choices, Shown, Report], bytes]
Field = Callable[[Request], Any]  # reads its value from what the browser saw in the fields


def show(session: Session) -> None:
    if len(session.sides) > 1:
        st.caption("The page, the picture and the steps show both searches. The rest is of A.")
    more = (recording,) if isinstance(session.link, RecordedLink) else (study, worksheets)
    for section in (page, pictures, trees, *more):
        with st.container(border=True):
            section(session)


def row() -> st.delta_generator.DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="bottom")


def menu(name: str, width: int) -> Field:
    label, values = MENUS[name]
    chosen = st.selectbox(label, values, key=f"choice-{name}", width=width)
    return lambda seen: values.get(str(seen.get(name)), values[chosen])


def number(name: str, least: int, most: int, usual: int) -> Field:
    """It is checked at the click. Given bounds, Streamlit would keep the old value."""
    value = st.number_input(f"{name} (up to {most})", value=usual, key=f"choice-{name}", width=170)
    return lambda seen: Whole(least, most).read(name, seen.get(name, value))


def nodes() -> Field:
    """Left empty, it is 0."""
    label = f"Nodes (up to {MOST_DRAWN})"
    value = st.number_input(
        label, value=None, step=1, placeholder="Automatic", key="choice-Nodes", width=200
    )

    def read(seen: Request) -> int:
        typed = seen.get("Nodes", value)
        return 0 if typed in (None, "") else Whole(1, MOST_DRAWN).read("Nodes", typed)

    return read


def offer(
    label: str, name: str, make: Make, check: Callable[[], object] = bool, **choices: Any
) -> None:
    """A button for a file of what the player shows. It is disabled if `check` raises.

    Each of `choices` is a value or a field, and `name` may hold the chosen `{kind}`.
    """

    def file(on_screen: Request) -> File:
        searches = searches_for(on_screen)
        if not on_screen.get("link"):
            raise InputError("The player shows no search yet.")
        if on_screen.get("file") and not searches.file:
            raise InputError(LOST)
        seen, link = mapping_at(on_screen, "choices"), read_link(mapping_at(on_screen, "link"))
        values = {name: each(seen) if callable(each) else each for name, each in choices.items()}
        chosen = Choices(**values, look=mapping_at(on_screen, "look"))
        long = is_long(make, chosen, link)
        export = exports.search_export(searches, link, partial(make, chosen), is_long=long)
        return File(name.format(kind=chosen.kind), export)

    try:
        check()
        refusal = None
    except InputError as error:
        refusal = plain(str(error))
    download_shown(label, file, help=refusal, disabled=bool(refusal))


def is_long(make: Make, choices: Choices, link: Link) -> bool:
    if make in (files.picture, files.strip):
        return False
    if make in (files.steps, files.worksheet):
        return choices.count > (FEW_STEPS if make is files.steps else FEW_VARIANTS)
    return make is files.page or link.settings.iterations > FEW_ITERATIONS


def page(session: Session) -> None:
    slider = ", with other values of c" if session.link.heeds("c") else ""
    st.markdown(f"**To take home.** The player in one file that needs no server{slider}.")
    offer("Web page (HTML)", "search.html", files.page)


def pictures(session: Session) -> None:
    st.markdown("**For slides.** From the step that the player stands at.")
    with row():
        theme, kind = menu("theme", 130), menu("kind", 130)
        has_phases = partial(renderer.check_strip, renderer.Subject(session.traces))
        offer("This picture", "picture.{kind}", files.picture, theme=theme, kind=kind)
        offer("The four phases", "phases.{kind}", files.strip, has_phases, theme=theme, kind=kind)
    with row():
        count, step = number("Pictures", 2, MOST_STEPS, 12), menu("step", 170)
        for label, of in (("A page a step (PDF)", "pdf"), ("Animation (GIF)", "gif")):
            offer(label, "steps.{kind}", files.steps, kind=of, count=count, theme=theme, step=step)


def trees(session: Session) -> None:
    st.markdown(
        "**The tree.** The figures keep this step's path and the most visited nodes, "
        "and the table has them all."
    )
    with row():
        at_end, count = menu("at_end", 170), nodes()
        for label, kind in (("Graphviz (DOT)", "dot"), ("LaTeX (TikZ)", "tex")):
            offer(label, "tree.{kind}", files.tree, kind=kind, count=count, at_end=at_end)
        offer("Node table (CSV)", "nodes.csv", files.tree, kind="csv", at_end=at_end)


def dot_button(label: str, most: int) -> None:
    """The final tree's `most` busiest nodes."""
    offer(label, "tree.dot", files.tree, kind="dot", count=most, at_end=True)


def study(session: Session) -> None:
    def uploaded() -> None:
        if file := st.session_state["saved-search"]:
            if is_recording(file.getvalue()):
                st.session_state.upload = take_upload("saved-search")
            else:
                open_saved(session, file.getvalue())
                if not session.error:
                    st.toast(plain(f"Opened {file.name}"), duration="long")

    if "upload" in st.session_state:  # which only that page can show
        st.switch_page(app_page("your-mcts"))

    st.markdown("**For study.** A saved search opens again exactly as it is now.")
    with row():
        has_events = partial(tables.with_events, session.traces[0])
        offer("Events (JSON Lines)", "events.jsonl", files.events, check=has_events)
        offer("Saved search", "search.mcts", files.saved)
    megabytes = limits.FILE_BYTES // 10**6
    st.file_uploader(
        "Open a saved search", key="saved-search", max_upload_size=megabytes, on_change=uploaded
    )
    if st.session_state.get("saved-search") and session.error:
        st.error(plain(session.error))


def recording(session: Session) -> None:
    st.markdown("**For study.** A saved search opens again on this page, at this step.")
    offer("Saved search", "search.mcts", files.saved)


def open_saved(session: Session, data: bytes) -> None:
    """A file that is refused leaves the search on screen."""

    def opened() -> Link:
        link, trace = read_search(data)
        session.searches = with_saved(link, trace)
        return link

    session.push(opened, jump=True)


def worksheets(session: Session) -> None:
    st.markdown("**To print.** Questions on this search. Each further variant takes the next seed.")
    with row():
        count = number("Variants", 1, MOST_VARIANTS if networks.is_here(session.link) else 1, 1)
        check = partial(worksheet.check, session.traces[0])
        for label, name, kind in (
            ("Worksheet (PDF)", "worksheet.pdf", "questions"),
            ("Answer key (PDF)", "answer-key.pdf", "key"),
        ):
            offer(label, name, files.worksheet, check, kind=kind, count=count)
