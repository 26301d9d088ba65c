"""The lab that asks why not alpha-beta."""

from typing import Any

import streamlit as st

from explainer.labs.alpha_beta import experiment as alpha_beta
from explainer.labs.alpha_beta.chart import proof_chart, size_chart, tactic_chart
from explainer.labs.alpha_beta.sizes import QUOTED, power, title_of
from explainer.labs.frame import chart, show_lab, typeset
from explainer.labs.lab import Report, Row, Study, options_of
from explainer.link import Link
from explainer.link.view import ANSWER
from explainer.panels.diagram import show_diagram
from mcts.settings import Settings
from visuals.diagrams.explosion import Size, explosion

SIZES_HEAD = (
    "|Game|Quoted b|Quoted d|Quoted b^d|Measured b|Measured d|Measured b^d|\n|-|-:|-:|-:|-:|-:|-:|"
)


def show() -> None:
    show_lab(alpha_beta.LAB, draw, introduce, with_position=True)


def introduce(study: Study) -> None:
    if study.question != "sizes":
        return
    show_diagram(explosion(Size(title_of(game), *size) for game, size in QUOTED.items() if size))
    st.caption(
        "Each row counts the positions after one more move, by the quoted b. Where they are too "
        "many to draw, the row is filled. The line with dots is the start of one game. "
        "Tic-tac-toe's d is that of its longest games."
    )
    st.subheader("Measured here, in random play", anchor=False)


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
            chart(proof_chart(rows, "positions", "Positions searched"), "positions")
        with right:
            chart(proof_chart(rows, "milliseconds", "Milliseconds"), "time")
        st.markdown("Shortcuts take an immediate win, and skip moves that lose at once.")
    else:
        chart(tactic_chart(rows), "tactic")
        settings = Settings(iterations=values["iterations"], c=values["c"], seed=values["seed"])
        link = Link(values["game"], values["position"], options_of(values), settings, view=ANSWER)
        st.markdown(f"[Open the first run in the player]({link.url()})")


def size_line(row: Row) -> str:
    quoted_tree = row["quoted_log10_tree"] and power(row["quoted_log10_tree"])
    cells = (
        row["game"],
        row["quoted_branching"],
        row["quoted_length"],
        quoted_tree,
        row["branching"].written(),
        row["length"].written(),
        power(row["log10_tree"]),
    )
    return "|" + "|".join(str(cell or "–") for cell in cells) + "|"
