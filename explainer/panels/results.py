"""Under the player: how the whole search came out."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from threading import Lock

import streamlit as st

from explainer.panels.session import Session
from explainer.text import plain
from games.support.plurals import counted
from games.support.validation import InputError, write
from mcts.trace.any_trace import AnyTrace

TABS = ("Charts", "Tree diagram", "Export")
DRAWN = (30, 100, 300, 1000)  # nodes: the browser's graphviz needs seconds for more
DOWNLOADED = 50_000
UNDER_WAY = "The search is under way"
DRAWING = Lock()  # so that a class's charts leave most of the server's time to its searches


def show(session: Session) -> None:
    heading = plain(recommendation(session.traces[0])) if session.is_over else UNDER_WAY
    st.subheader(heading, anchor=False)
    show_tabs(session, "Your lesson", partial(show_panel, "bookmarks"))


def show_panel(name: str, session: Session) -> None:
    import_module(f"explainer.panels.{name}").show(session)


def show_tabs(
    session: Session, title: str, show_own: Callable[[Session], None], *, is_first: bool = False
) -> None:
    """The usual tabs, and one of the page's own."""
    titles = [title, *TABS] if is_first else [*TABS, title]
    tabs = dict(zip(titles, st.tabs(titles, key="results", on_change="rerun"), strict=True))
    charts, tree, export = (tabs[each] for each in TABS)
    with st.container(key="result"):
        if (charts.open or tree.open) and not session.is_over:
            st.caption("This is drawn when the search ends.")
        elif charts.open:
            show_charts(session.traces[0])
        elif tree.open:
            show_tree(session.traces[0])
        elif export.open:
            show_panel("exports", session)
        else:
            show_own(session)


def recommendation(trace: AnyTrace) -> str:
    state, summary = trace.state, trace.summary()
    player = state.players[state.player]
    if state.is_chance():
        return "Chance moves next, so there is no move to recommend."
    if state.has_one_player and not summary["moves"]:
        return "The episode is over."
    if not summary["moves"]:
        return f"The game is over: a {summary['proven']} for {player}."
    if summary["best_move"] is None:
        verb = "was" if trace.iterations == 1 else "were"
        return f"No answer yet: {effort(trace)} {verb} not enough to finish."
    best = next(move for move in summary["moves"] if move["move"] == summary["best_move"])
    if best["proven"]:
        reason = f"a proven {best['proven']}"
    elif "value" in best and not state.has_rollouts:  # a typed tree has no depth limit
        reason = f"worth {write(best['value'])}"
    elif "value" in best:
        reason = f"worth {best['value']:.3g} at this depth"
    elif best["visits"]:
        mean = best["reward"] / best["visits"]
        value = f"mean return {mean:,.4g}" if state.has_one_player else f"mean {mean:.3f}"
        reason = f"{counted(best['visits'], 'visit')}, {value}"
    else:
        reason = "a guess, as nothing has been visited"
    whom = "" if state.has_one_player else f" for {player}"
    return f"Recommended{whom} after {effort(trace)}: {best['move']} ({reason})"


def effort(trace: AnyTrace) -> str:
    return counted(trace.iterations, "leaf" if trace.unit == "leaves" else "iteration", trace.unit)


def show_charts(trace: AnyTrace) -> None:
    from visuals.charts.search import CONFIG, root_charts

    try:
        with DRAWING:
            figures = root_charts(trace)
    except InputError as error:
        st.write(plain(str(error)))
        return
    for column, figure in zip(st.columns(2), figures, strict=True):
        column.plotly_chart(figure, config=CONFIG)


def show_tree(trace: AnyTrace) -> None:
    from explainer.panels.exports import dot_button
    from visuals.export.dot import busiest_nodes, tree_figure

    total = len(busiest_nodes(trace, None))
    sizes = sorted({min(size, total) for size in DRAWN})
    saved = min(total, DOWNLOADED)

    def describe(count: int) -> str:
        if count < total:
            return f"{count:,} most visited of {total:,} nodes"
        return f"all {total:,} nodes" if total > 1 else "the root"

    with st.container(horizontal=True, vertical_alignment="bottom"):
        most = st.selectbox("Draw", sizes, format_func=describe, width=400)
        dot_button(f"Download DOT ({describe(saved)})", saved)
    if trace.legend:
        st.caption(trace.legend)
    with st.container(key="tree-figure"):
        st.graphviz_chart(tree_figure(trace, most))
