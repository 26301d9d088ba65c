"""Two searches of one position on one seed, side by side under one set of controls."""

import streamlit as st

from explainer import launch
from explainer.comparison import comparison
from explainer.link import Link
from explainer.panels import player, position, results, settings
from explainer.panels.session import Session
from explainer.text import plain


def show() -> None:
    session = player.session_for("compare", lambda: Link.from_url(launch.COMPARISON))
    if not session.link.versus:
        session.push(lambda: session.link.changed(**launch.SECOND_SEARCH))
    player.show(session)
    with player.menus():
        position.menu(session)
        settings.menu(session, "A")
        settings.second_menu(session)
    st.subheader(agreement(session) if session.is_over else results.UNDER_WAY, anchor=False)
    traces = session.traces if session.is_over else []
    for column, side, trace in zip(st.columns(2), "AB", traces, strict=False):
        column.write(f"**{side}.** {plain(results.recommendation(trace))}")
    st.caption("Search B takes its settings from A, except those that differ in menu B.")


def agreement(session: Session) -> str:
    """The player has the button that goes to the first difference."""
    one, other = session.traces
    if "parting" not in (compared := comparison(session.link, [one, other])):
        return "MCTS and minimax take different kinds of step"
    if (parting := compared["parting"]) is not None:
        step = "leaf" if session.link.minimax else "iteration"
        return f"The two searches first differ at {step} {parting:,}"
    shared = results.effort(min(one, other, key=lambda trace: trace.iterations))
    return f"The two searches are the same for the {shared} that both have run"
