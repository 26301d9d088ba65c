"""Two searches of one position on one seed, side by side under one set of controls."""

from dataclasses import replace
from typing import Any

import streamlit as st

from explainer.link import Link
from explainer.panels import position, results, settings
from explainer.panels.fields import Fields
from explainer.player import fragment
from explainer.player.session import Desk
from explainer.text import plain

FIRST = {"position": "X...O...X", "c": "1.4", "b.c": "0.2", "step": "phase"}
SHARED = ("seed", "seconds", "truth")


def show() -> None:
    desk = fragment.desk_for("compare", lambda: Link.read(FIRST))
    if not desk.link.versus:
        desk.push(lambda: desk.link.changed(**{"b.c": FIRST["b.c"]}))
    fragment.player("compare", desk)
    with fragment.menus():
        position.menu(desk)
        settings.menu(desk, "A")
        second_menu(desk)
    show_parting(desk)
    for column, side, trace in zip(st.columns(2), "AB", desk.traces, strict=False):
        column.write(f"**{side}.** {plain(results.recommendation(trace))}")
    st.caption("The slider and menu A change both searches, except where menu B has its own value.")


def show_parting(desk: Desk) -> None:
    iteration = desk.comparison.get("parting")
    if iteration is None:
        st.subheader("The two searches do the same throughout", anchor=False)
        return
    st.subheader(f"The two searches part at iteration {iteration:,}", anchor=False)
    st.button(
        f"Go to iteration {iteration:,}",
        on_click=desk.push,
        args=(lambda: desk.link.changed(at=iteration, phase=None, beat=None),),
        kwargs={"jump": True},
    )


def second_menu(desk: Desk) -> None:
    def changed(name: str, value: Any) -> Link:
        first, second = desk.link.sides()[0], desk.link.sides()[-1]
        values = settings.as_parameters(name, value)
        second = second.changed(**values)
        differing = [n for n in {**desk.link.versus, **values} if first.text(n) != second.text(n)]
        return replace(desk.link, versus={n: second.text(n) for n in differing or [*values]})

    with st.popover("B", key="second-menu"):
        second = desk.link.sides()[-1]
        tuning = ["c", "rollout"] if second.algorithm == "mcts" else []
        names = [name for name in (*tuning, *settings.relevant(second)) if name not in SHARED]
        fields = Fields("second", lambda name, value: desk.push(lambda: changed(name, value)))
        settings.form(second, fields, names)
