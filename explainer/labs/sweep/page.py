"""The sweep lab. A click on a point offers two of its runs in the player."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import streamlit as st

from explainer.labs.frame import chart, show_lab
from explainer.labs.lab import Report, Row, Study, Values, options_of
from explainer.labs.sweep import experiment as sweep
from explainer.labs.sweep.chart import point_id, sweep_charts
from explainer.link import Link
from explainer.link.view import ANSWER
from explainer.text import plain
from games.support.plurals import counted


@dataclass
class Clicks:
    """A chart reports no click on a point that it has selected, so only one keeps a selection."""

    point: str = ""  # the last one clicked
    chart: int | None = None  # that it is in
    generations: Counter[int] = field(default_factory=Counter)  # a new one has no selection

    def key(self, chart: int) -> str:
        return f"sweep-figure-{chart}-{self.generations[chart]}"

    def take(self, chart: int) -> None:
        for point in st.session_state[self.key(chart)].selection.points:
            if self.chart is not None and self.chart != chart:
                self.generations[self.chart] += 1
            self.point, self.chart = str(point.get("customdata", [""])[0]), chart


def show() -> None:
    show_lab(sweep.LAB, draw, with_position=True)


def draw(study: Study, report: Report, _: list[Any]) -> None:
    clicks: Clicks = st.session_state.setdefault("sweep-clicks", Clicks())
    figures = sweep_charts(study.question, study.values, report.rows)
    for first in range(0, len(figures), 2):
        pair = figures[first : first + 2]
        for i, (column, figure) in enumerate(zip(st.columns(len(pair)), pair, strict=True), first):
            with column.container(key=f"sweep-chart-{i}"):
                take = partial(clicks.take, i)
                chart(figure, clicks.key(i), on_select=take, selection_mode="points")
        if first == 0:
            offer_runs(study.values, report, clicks.point)


def offer_runs(values: Values, report: Report, clicked: str) -> None:
    final_of = dict.fromkeys(("depth", "width"), "visits") | {c: f for f, c in sweep.FINALS.items()}
    points = {
        point_id(row, c): (row, final) for row in report.rows for c, final in final_of.items()
    }
    best = f"Best moves: {plain(', '.join(report.extras['best_moves']))}."
    if clicked not in points:
        st.markdown(f"{best} Click a point to open one of its runs in the player.")
        return
    row, final = points[clicked]
    links = [
        f"[a run that {verb} (seed {seed})]({link_to(values, row, final, seed).url()})"
        for verb, outcome in (("finds one", "hit"), ("misses", "miss"))
        if (seed := row[f"{sweep.FINALS[final]}_{outcome}_seed"]) is not None
    ]
    point = f"{sweep.variant(row, values)} after {counted(row['iterations'], 'iteration')}"
    st.markdown(f"{best} For {point}, open {' or '.join(links)}.")


def link_to(values: Values, row: Row, final: str, seed: int) -> Link:
    settings = sweep.settings_for(values, row["c"], row["rollout"])
    settings = replace(settings, iterations=row["iterations"], seed=seed, final=final)
    return Link(values["game"], values["position"], options_of(values), settings, view=ANSWER)
