"""Two searches of one position on one seed, side by side under one set of controls."""

from dataclasses import replace
from typing import Any

import streamlit as st

from explainer.comparison import comparison
from explainer.link import Link
from explainer.panels import player, position, results, settings
from explainer.panels.fields import Fields
from explainer.panels.session import Session
from explainer.text import plain

# A deep, narrow tree that finds the opening's one win, beside a wide, shallow one that misses it
FIRST = (
    "game=connect-four&position=535545&seed=1&iterations=5000&c=0.2&b.c=2"
    "&at=5000&phase=backpropagation&beat=99&answer=true&view=tree&step=phase"
)
SECOND = {"b.c": "0.2"}  # for a link that names only one search
SHARED = ("seed", "seconds", "truth")


def show() -> None:
    session = player.session_for("compare", lambda: Link.from_url(FIRST))
    if not session.link.versus:
        session.push(lambda: session.link.changed(**SECOND))
    player.show(session)
    with player.menus():
        position.menu(session)
        settings.menu(session, "A")
        second_menu(session)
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


def second_menu(session: Session) -> None:
    def changed(name: str, value: Any) -> Link:
        first, second = session.link.sides()[0], session.link.sides()[-1]
        values = settings.as_parameters(name, value)
        second = second.changed(**values)
        changing = {change.name for change in first.settings.changes}
        differing = [
            n
            for n in {**session.link.versus, **values}
            if first.text(n) != second.text(n) or n in changing
        ]
        return replace(session.link, versus={n: second.text(n) for n in differing or [*values]})

    with st.popover("B", key="second-menu"):
        second = session.link.sides()[-1]
        names = [name for name in settings.relevant(second, tuning=True) if name not in SHARED]
        fields = Fields(
            "second", lambda name, value: session.push(lambda: changed(name, value)), session
        )
        settings.form(second, fields, names)
