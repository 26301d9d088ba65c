"""The P-game lab."""

from typing import Any

import streamlit as st

from explainer.pages.labs.frame import chart, show_lab
from mcts.experiments import p_game
from mcts.experiments.intervals import Estimate
from mcts.experiments.lab import Report, Study
from visuals.lab_charts import failure_chart


def show() -> None:
    show_lab(p_game.LAB, draw)


def draw(study: Study, report: Report, runs: list[Any]) -> None:
    chart(failure_chart(report.rows, len(runs)), "failures")
    ideal = study.values["branching"] ** (study.values["depth"] / 2)
    leaves = Estimate(**report.extras["alpha_beta_leaves"]).written(",.0f")
    st.markdown(
        f"A failure is a root move that is not optimal. Alpha-beta guesses until it ends, after "
        f"{leaves} leaves; B^(D/2) is {ideal:,.0f}."
    )
