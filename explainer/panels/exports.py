"""Under the player: downloads of the search on screen, and opening a saved one.

A file is made when its button is clicked, from the session as it is then. Streamlit cannot show an
error at that point, so whatever would be refused is found first, and its button disabled.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from explainer import exports
from explainer.link import Link
from explainer.link.saved import read_search, write_search
from explainer.panels.download import download
from explainer.player.session import Session
from explainer.player.truth_overlay import GroundTruth
from explainer.text import plain
from games.support.validation import InputError
from mcts.runner import limits
from mcts.trace.any_trace import AnyTrace
from mcts.trace.saved.file import check_size
from visuals.export import printing, renderer, tables, tikz, worksheet
from visuals.export.dot import busiest_nodes, tree_figure
from visuals.export.recordings import effort_of_move

# One process serves a whole class. The command line goes further.
MOST_STEPS, MOST_VARIANTS, MOST_DRAWN, MOST_ROWS = 100, 30, 100, 250_000
MOST_MOVES = 1_000_000  # in the events
STEP_SIZES = {"phase": "Phase", "beat": "Step", "iteration": "Iteration"}


def show(session: Session) -> None:
    if len(session.traces) > 1:
        st.caption("The page, the picture and the steps show both searches. The rest is of A.")
    for section in (page, pictures, trees, study, worksheets):
        with st.container(border=True):
            section(session)


def row() -> st.delta_generator.DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="bottom")


def offer(
    label: str, name: str, make: Callable[[], bytes | str], check: Callable[[], object] = bool
) -> None:
    try:
        check()
        refusal = None
    except InputError as error:
        refusal = plain(str(error))
    download(label, name, make, help=refusal, disabled=bool(refusal))


def at_most(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InputError(
            f"This has {count:,} {what}, and the app's limit is {limit:,}. "
            "Use mcts-explainer export."
        )


def page(session: Session) -> None:
    count = len({session.link.settings.c, *exports.usual_c_values(session)})
    slider = f", with up to {count} values of c" if count > 1 else ""
    st.markdown(f"**To take home.** The player in one file that needs no server{slider}.")
    offer("Web page (HTML)", "search.html", lambda: exports.search_html(session))


def pictures(session: Session) -> None:
    st.markdown("**For slides.** From the step that the player stands at.")
    with row():
        theme = st.selectbox("Colours", ("light", "dark"), format_func=str.title, width=130)
        kind = st.selectbox("Format", ("svg", "png", "pdf"), format_func=str.upper, width=130)

        def subject() -> renderer.Subject:
            return exports.subject_of(session, theme)

        def picture() -> bytes:
            return printing.picture(renderer.slides(subject())[0], kind)

        def strip() -> bytes:
            return printing.picture(renderer.strip(subject()), kind)

        offer("This picture", f"picture.{kind}", picture)
        offer("The four phases", f"phases.{kind}", strip, lambda: renderer.check_strip(subject()))
    with row():
        count = st.number_input(f"Pictures (up to {MOST_STEPS})", 2, MOST_STEPS, 12, width=170)
        size = st.selectbox("Advance by", STEP_SIZES, format_func=STEP_SIZES.__getitem__, width=170)

        def steps() -> list[str]:
            return renderer.slides(
                replace(subject(), view={**session.link.view, "step": size}), count
            )

        offer("A page a step (PDF)", "steps.pdf", lambda: printing.pdf(steps()))
        offer("Animation (GIF)", "steps.gif", lambda: printing.gif(steps()))


def trees(session: Session) -> None:
    st.markdown(
        "**The tree.** The figures keep its most visited nodes, and the table has them all."
    )
    with row():
        now = (
            st.selectbox("Show the tree", ("At the end", "At this step"), width=170) != "At the end"
        )
        most = st.number_input(f"Nodes (up to {MOST_DRAWN})", 1, MOST_DRAWN, 30, width=170)

        def tree() -> AnyTrace:
            return exports.tree_at_cursor(session) if now else session.traces[0]

        rows = partial(at_most, len(busiest_nodes(session.traces[0], None)), MOST_ROWS, "nodes")
        offer("Graphviz (DOT)", "tree.dot", lambda: tree_figure(tree(), most).source)
        offer("LaTeX (TikZ)", "tree.tex", lambda: tikz.tikz(tree(), most))
        offer("Node table (CSV)", "nodes.csv", lambda: tables.nodes_csv(tree()), rows)


def dot_button(session: Session, label: str, most: int) -> None:
    """The final tree's `most` busiest nodes."""
    download(label, "tree.dot", lambda: tree_figure(session.traces[0], most).source, "whole-dot")


def study(session: Session) -> None:
    def check_events() -> None:
        trace = tables.with_events(session.traces[0])
        limit = MOST_MOVES // effort_of_move(trace.state)
        at_most(len(trace.log.plies) + trace.iterations, limit, "moves to name")

    def events() -> bytes:
        check_events()
        return tables.events_jsonl(tables.with_events(session.traces[0]))

    def saved() -> bytes:
        return write_search(exports.first_search(session), session.traces[0])

    def uploaded() -> None:
        if file := st.session_state["saved-search"]:
            open_saved(session, file.getvalue())

    st.markdown("**For study.** A saved search opens again exactly as it is now.")
    with row():
        offer("Events (JSON Lines)", "events.jsonl", events, check_events)
        offer("Saved search", "search.mcts", saved, lambda: check_size(session.traces[0]))
    megabytes = limits.FILE_BYTES // 10**6
    st.file_uploader(
        "Open a saved search", key="saved-search", max_upload_size=megabytes, on_change=uploaded
    )
    if st.session_state.get("saved-search") and session.error:
        st.error(plain(session.error))


def open_saved(session: Session, data: bytes) -> None:
    """A file that is refused leaves the search on screen."""

    def opened() -> Link:
        link, trace = read_search(data)
        # What the session holds may have the same link, and yet be another search.
        session.opened, session.traces, session.truth = (
            {link.search_key(): trace},
            [],
            GroundTruth(),
        )
        return link

    session.push(opened, jump=True)


def worksheets(session: Session) -> None:
    st.markdown("**To print.** Questions on this search. Each further variant takes the next seed.")
    with row():
        most = MOST_VARIANTS if exports.can_search_again(session.link) else 1
        count = st.number_input(f"Variants (up to {most})", 1, most, 1, width=170)

        def make(key: bool) -> bytes:
            return exports.worksheet_pdf(session.link, exports.variants_of(session, count), key=key)

        check = partial(worksheet.check, session.traces[0])
        offer("Worksheet (PDF)", "worksheet.pdf", partial(make, False), check)
        offer("Answer key (PDF)", "answer-key.pdf", partial(make, True), check)
