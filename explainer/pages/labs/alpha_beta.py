"""The lab that asks why not alpha-beta."""

from typing import Any

import streamlit as st

from explainer.link import Link
from explainer.pages.labs.frame import chart, show_lab, typeset
from mcts.experiments import alpha_beta
from mcts.experiments.lab import Report, Row, Study, options_of
from mcts.experiments.sizes import power
from mcts.settings import Settings
from visuals.charts.labs import proof_chart, size_chart, tactic_chart

SIZES_HEAD = "|Game|Branching b|Quoted|Length d|Quoted|Tree b^d|Quoted|\n|-|-:|-:|-:|-:|-:|-:|"


def show() -> None:
    show_lab(alpha_beta.LAB, draw)


def draw(study: Study, report: Report, _: list[Any]) -> None:
    values, rows = study.values, report.rows
    if study.question == "sizes":
        table = typeset("\n".join([SIZES_HEAD, *map(size_line, rows)]))
        st.markdown(
            f'<div class="scrolling" tabindex="0">\n\n{table}\n\n</div>', unsafe_allow_html=True
        )
        st.markdown(
            "Measured figures come from random play, quoted ones from games between people."
        )
        chart(size_chart(rows), "sizes")
    elif study.question == "hex":
        left, right = st.columns(2)
        with left:
            chart(proof_chart(rows, "positions", "Positions entered"), "positions")
        with right:
            chart(proof_chart(rows, "milliseconds", "Milliseconds"), "time")
        st.markdown("Shortcuts take an immediate win, and skip moves that lose at once.")
    else:
        chart(tactic_chart(rows), "tactic")
        settings = Settings(iterations=values["iterations"], c=values["c"], seed=values["seed"])
        link = Link(values["game"], values["position"], options_of(values), settings)
        st.markdown(f"[Open the first run in the player]({link.url()})")


def size_line(row: Row) -> str:
    quoted_tree = row["quoted_log10_tree"] and power(row["quoted_log10_tree"])
    cells = (
        row["game"],
        row["branching"].written(),
        row["quoted_branching"],
        row["length"].written(),
        row["quoted_length"],
        power(row["log10_tree"]),
        quoted_tree,
    )
    return "|" + "|".join(str(cell or "–") for cell in cells) + "|"
