"""What every lab page has: questions, settings, a link, progress, an answer and a CSV."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from html import escape
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from explainer import address
from explainer.compute.pool import POOL, Progress
from explainer.pages.watching import POLL, watcher
from explainer.panels.download import download
from explainer.player import fragment
from explainer.text import brief, plain
from games.catalogue import BUILT_IN, find_game
from games.game import Option
from games.support.validation import Choice, InputError, write
from mcts.experiments.lab import Experiment, Lab, Report, Study
from mcts.experiments.players import PLAYERS
from mcts.experiments.searching import SETTINGS_TEXT
from visuals.charts.search import CONFIG

REDRAW = 5.0  # seconds between charts, whose drawing takes the processor from the job
FIELDS_A_ROW = 2
TITLES = {id: title for id, (title, _) in BUILT_IN.items()} | PLAYERS  # of a menu's choices

Draw = Callable[[Study, Report, list[Any]], None]


@dataclass
class LabState:
    """One browser's state in one lab."""

    texts: dict[str, str] = field(default_factory=dict)  # as in the link
    revision: int = 0  # a new one gives the widgets their values afresh
    key: object = None  # of the study that `progress` and `stopped` belong to
    progress: Progress | None = None
    stopped: bool = False

    def start_from(self, texts: Mapping[str, str]) -> None:
        self.texts, self.revision = dict(texts), self.revision + 1

    def edit(self, name: str, widget: str) -> None:
        text = st.session_state[widget]
        if name == "question":
            self.start_from({name: text} if text else self.texts)
        elif name == "game":  # what belonged to the old game goes
            game = self.texts.get("game", "")
            old = {"position", "best", *(find_game(game).options if game in BUILT_IN else ())}
            kept = {name: text for name, text in self.texts.items() if name not in old}
            self.start_from(kept | {"game": text})
        else:
            self.texts[name] = text

    @property
    def running(self) -> bool:
        return not self.stopped and not (self.progress and self.progress.over)


def show_lab(lab: Lab, draw: Draw, introduce: Callable[[Study], None] | None = None) -> None:
    """`introduce` shows what needs no results, above them."""
    state: LabState = st.session_state.setdefault(f"lab-{lab.id}", LabState())
    if st.session_state.arrived:
        state.start_from(address.linked() or ({} if address.went_back() else state.texts))
    try:
        choose(lab, state)
        study = lab.read(state.texts)
    except InputError as error:
        POOL.leave(watcher())
        st.error(plain(str(error)))
        st.button("Start again", on_click=state.start_from, args=({},))
        return
    state.texts = study.texts()
    address.follow(study.texts())
    if state.key != study.key():
        state.key, state.progress, state.stopped = study.key(), None, False
    if introduce:
        introduce(study)
    look(study, state)
    st.fragment(answer, run_every=POLL if state.running else None)(study, state, state.running)
    st.fragment(figures, run_every=REDRAW if state.running else None)(study, state, draw)


def choose(lab: Lab, state: LabState) -> None:
    """The heading, the lab's questions, and the settings of the chosen one."""
    question = lab.question(state.texts)
    experiment = lab.experiments[question]
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.subheader(heading(lab, experiment, state), anchor=False, width="stretch")
        widget = f"{lab.id}-{state.revision}-question"
        st.segmented_control(
            "Question",
            list(lab.experiments),
            default=question,
            format_func=lambda id: lab.experiments[id].title,
            key=widget,
            on_change=state.edit,
            args=("question", widget),
            label_visibility="collapsed",
        )
    st.caption(plain(experiment.method))
    with fragment.menus(), st.popover("Settings"):
        parameters = list(experiment.parameters_for(state.texts.get("game")).items())
        for first in range(0, len(parameters), FIELDS_A_ROW):
            row = parameters[first : first + FIELDS_A_ROW]
            for column, (name, option) in zip(st.columns(FIELDS_A_ROW), row, strict=False):
                with column:
                    ask(lab, state, name, option)


def heading(lab: Lab, experiment: Experiment, state: LabState) -> str:
    """A question may name its game and its players, so it goes when others are chosen."""
    choices = {n: o.default for n, o in experiment.parameters.items() if isinstance(o.kind, Choice)}
    as_asked = all(state.texts.get(name, usual) == usual for name, usual in choices.items())
    return experiment.question if as_asked else lab.title


def ask(lab: Lab, state: LabState, name: str, option: Option) -> None:
    text, widget = state.texts.get(name, write(option.default)), f"{lab.id}-{state.revision}-{name}"
    wiring: dict[str, Any] = {"key": widget, "on_change": state.edit, "args": (name, widget)}
    if isinstance(option.kind, Choice):
        ids = option.kind.ids
        index = ids.index(text) if text in ids else None
        st.selectbox(option.label, ids, index, lambda id: TITLES.get(id, id), **wiring)
    elif name == "position" and ("\n" in text or state.texts.get("game") == "tree"):
        st.text_area(option.label, text, **wiring)
    else:
        hint = "such as solver=on" if option.kind is SETTINGS_TEXT else None
        st.text_input(
            option.label, brief(text) if name == "c" else text, placeholder=hint, **wiring
        )


def look(study: Study, state: LabState) -> None:
    """Keep the job going and note how far it is. Once it is over, the pool is not asked again."""
    if state.running:
        try:
            state.progress = POOL.watch(watcher(), study.key(), study.tasks)
        except InputError as error:
            state.progress = Progress([], 0, 1, str(error))
    if not state.running:
        POOL.leave(watcher())


def answer(study: Study, state: LabState, polling: bool) -> None:
    look(study, state)
    if state.running != polling:
        st.rerun()  # only a run of the whole page starts or stops the timer
    assert state.progress
    so_far, done, total, error = state.progress
    if error:
        st.error(plain(error))
        st.button("Try again", on_click=setattr, args=(state, "progress", None))
        return
    report = study.report(so_far)
    with st.container(horizontal=True, vertical_alignment="center"):
        lead = "" if done == total else "<b>So far:</b> "
        text = report.answer if report else "the first runs are under way."
        st.container(key="answer").html(lead + typeset(text))
        if report:
            name = f"{study.lab.id}-{study.question}.csv"
            download("Download CSV", name, report.csv, "csv")
    if done < total:
        status, action = ("Running", "Stop") if polling else ("Stopped", "Carry on")
        with st.container(horizontal=True, vertical_alignment="center"):
            st.progress(done / total, f"{status}: {100 * done // total}% done")
            st.button(action, on_click=setattr, args=(state, "stopped", polling))


def figures(study: Study, state: LabState, draw: Draw) -> None:
    progress = state.progress
    if progress and not progress.error and (report := study.report(progress.results)):
        if state.running:  # the sentence above is newer
            st.caption(f"As of {100 * progress.done // progress.total}% of the runs:")
        draw(study, report, progress.results)
        st.caption("Brackets, bands and whiskers are 95% intervals.")


def typeset(text: str) -> str:
    """HTML that shows the text as it is, but with the exponents of 10^6 and b^d raised."""
    return re.sub(r"\b(10|b)\^(\w+)", r"\1<sup>\2</sup>", escape(text))


def chart(figure: go.Figure, key: str, **options: Any) -> None:
    st.plotly_chart(figure, config=CONFIG, key=key, **options)
