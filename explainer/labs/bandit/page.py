"""The bandit lab: one run pull by pull, beside the regret of many."""

import math
from typing import Any

import streamlit as st

from explainer.labs.bandit import experiment as bandit
from explainer.labs.bandit.chart import bounds_chart, regret_chart
from explainer.labs.frame import chart, show_lab
from explainer.labs.lab import Report, Study, Values


def show() -> None:
    show_lab(bandit.LAB, draw)


def draw(study: Study, report: Report, _: list[Any]) -> None:
    left, right = st.columns(2)
    with left:
        pull_by_pull(study.values)
    with right:
        chart(regret_chart(report.rows), "regret")


def pull_by_pull(values: Values) -> None:
    most = values["pulls"]
    picture = st.container()
    control, words = st.columns([1, 2], vertical_alignment="bottom")
    number = control.number_input("Pull", 1, most, min(10, most), key=f"pull-of-{most}")
    pull = bandit.pull_number(values, number)
    words.markdown(sentence(pull))
    with picture:
        chart(bounds_chart(values["chances"], pull, st.context.theme.type or "light"), "bounds")


def sentence(pull: bandit.Pull) -> str:
    mean, bonus = pull.terms[pull.machine]
    is_tie = sum(sum(terms) == mean + bonus for terms in pull.terms) > 1
    verb, pulls = ("ties for", "picks it at random") if is_tie else ("has", "pulls it")
    why = f"{verb} the highest bound, {mean:.3f}&nbsp;+&nbsp;{bonus:.3f}"
    if math.isinf(bonus):
        why = "is untried, so its bound is infinite"
    return f"Machine {pull.machine + 1} {why}. UCB1 {pulls}, and it pays {pull.payout}."
