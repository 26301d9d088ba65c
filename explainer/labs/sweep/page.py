"""The sweep lab. A click on a point offers two of its runs in the player."""

from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from explainer.labs.frame import chart, show_lab
from explainer.labs.lab import Report, Row, Study, Values, options_of
from explainer.labs.sweep import experiment as sweep
from explainer.labs.sweep.chart import point_id, sweep_charts
from explainer.link import Link
from explainer.text import plain


def show() -> None:
    show_lab(sweep.LAB, draw, with_position=True)


def draw(study: Study, report: Report, _: list[Any]) -> None:
    figures = sweep_charts(study.question, study.values, report.rows)
    for first in range(0, len(figures), 2):
        pair = figures[first : first + 2]
        for i, (column, figure) in enumerate(zip(st.columns(len(pair)), pair, strict=True), first):
            with column:
                key = f"sweep-chart-{i}"
                chart(figure, key, on_select=partial(remember_click, key), selection_mode="points")
        if first == 0:
            offer_runs(study.values, report)


def remember_click(key: str) -> None:
    for point in st.session_state[key].selection.points:
        st.session_state.sweep_point = point.get("customdata", [None])[0]


def offer_runs(values: Values, report: Report) -> None:
    final_of = dict.fromkeys(("depth", "width"), "visits") | {c: f for f, c in sweep.FINALS.items()}
    points = {
        point_id(row, c): (row, final) for row in report.rows for c, final in final_of.items()
    }
    best = f"Best moves: {plain(', '.join(report.extras['best_moves']))}."
    clicked = st.session_state.get("sweep_point")
    if not isinstance(clicked, str) or clicked not in points:
        st.markdown(f"{best} Click a point to open one of its runs in the player.")
        return
    row, final = points[clicked]
    links = [
        f"[a run that {verb} (seed {seed})]({link_to(values, row, final, seed).url()})"
        for verb, outcome in (("finds one", "hit"), ("misses", "miss"))
        if (seed := row[f"{sweep.FINALS[final]}_{outcome}_seed"]) is not None
    ]
    point = f"{sweep.variant(row, values)} after {row['iterations']:,} iterations"
    st.markdown(f"{best} For {point}, open {' or '.join(links)}.")


def link_to(values: Values, row: Row, final: str, seed: int) -> Link:
    settings = sweep.settings_for(values, row["c"], row["rollout"])
    settings = replace(settings, iterations=row["iterations"], seed=seed, final=final)
    end = {"at": str(row["iterations"]), "phase": "backpropagation"}
    return Link(values["game"], values["position"], options_of(values), settings, view=end)
