"""The P-game lab."""

from typing import Any

import streamlit as st

from explainer.labs.frame import chart, show_lab
from explainer.labs.intervals import Estimate
from explainer.labs.lab import Report, Study
from explainer.labs.p_games import experiment as p_game
from explainer.labs.p_games.chart import failure_chart


def show() -> None:
    show_lab(p_game.LAB, draw)


def draw(study: Study, report: Report, runs: list[Any]) -> None:
    chart(failure_chart(report.rows, len(runs)), "failures")
    branching, depth = study.values["branching"], study.values["depth"]
    leaves = Estimate(**report.extras["alpha_beta_leaves"]).written(",.0f")
    st.markdown(
        f"With B = {branching} and D = {depth} a tree has {branching**depth:,} leaves, whose "
        f"square root is {branching ** (depth / 2):,.0f}. Alpha-beta guesses until it ends, "
        f"after {leaves} {'leaf' if leaves == '1' else 'leaves'}."
    )
