"""What every lab page has: questions, settings, a link, progress, an answer and a CSV."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

import plotly.graph_objects as go
import streamlit as st

from explainer.jobs import POOL, Progress
from explainer.link import NOT_OURS
from explainer.text import plain
from games.catalogue import BUILT_IN, find_game
from games.game import Option
from games.inputs import Choice, InputError, write
from mcts.experiments.lab import Experiment, Lab, Report, Study
from mcts.experiments.searching import SETTINGS_TEXT
from visuals.charts import CONFIG

POLL = 0.6  # seconds between looks at a job under way
FIELDS_A_ROW = 3

Draw = Callable[[Study, Report, list[Any]], None]


@dataclass
class Bench:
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


def watcher() -> str:
    """This browser's name in the pool."""
    return str(st.session_state.setdefault("watcher", uuid4().hex))


def show_lab(lab: Lab, draw: Draw) -> None:
    bench: Bench = st.session_state.setdefault(f"lab-{lab.id}", Bench())
    if st.session_state.get("arrived", True):
        linked = {n: text for n, text in st.query_params.items() if not n.startswith(NOT_OURS)}
        bench.start_from(linked or bench.texts)
    try:
        choose(lab, bench)
        study = lab.read(bench.texts)
    except InputError as error:
        POOL.leave(watcher())
        st.error(plain(str(error)))
        st.button("Start again", on_click=bench.start_from, args=({},))
        return
    bench.texts = study.texts()
    if st.query_params.to_dict() != bench.texts:
        st.query_params.from_dict(bench.texts)
    if bench.key != study.key():
        bench.key, bench.progress, bench.stopped = study.key(), None, False
    look(study, bench)
    st.fragment(results, run_every=POLL if bench.running else None)(
        study, bench, draw, bench.running
    )


def choose(lab: Lab, bench: Bench) -> None:
    """The heading, the lab's questions, and the settings of the chosen one."""
    question = lab.question(bench.texts)
    experiment = lab.experiments[question]
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(heading(lab, experiment, bench), anchor=False, width="stretch")
        widget = f"{lab.id}-{bench.revision}-question"
        st.segmented_control(
            "Question",
            list(lab.experiments),
            default=question,
            format_func=lambda id: lab.experiments[id].title,
            key=widget,
            on_change=bench.edit,
            args=("question", widget),
            label_visibility="collapsed",
        )
        with st.popover("Settings"):
            parameters = list(experiment.parameters_for(bench.texts.get("game")).items())
            for first in range(0, len(parameters), FIELDS_A_ROW):
                row = parameters[first : first + FIELDS_A_ROW]
                for column, (name, option) in zip(st.columns(FIELDS_A_ROW), row, strict=False):
                    with column:
                        ask(lab, bench, name, option)


def heading(lab: Lab, experiment: Experiment, bench: Bench) -> str:
    """A question may name its game and its players, so it goes when others are chosen."""
    choices = {n: o.default for n, o in experiment.parameters.items() if isinstance(o.kind, Choice)}
    as_asked = all(bench.texts.get(name, usual) == usual for name, usual in choices.items())
    return experiment.question if as_asked else lab.title


def ask(lab: Lab, bench: Bench, name: str, option: Option) -> None:
    text, widget = bench.texts.get(name, write(option.default)), f"{lab.id}-{bench.revision}-{name}"
    wiring: dict[str, Any] = {"key": widget, "on_change": bench.edit, "args": (name, widget)}
    if isinstance(option.kind, Choice):
        ids = option.kind.ids
        st.selectbox(option.label, ids, ids.index(text) if text in ids else None, **wiring)
    elif name == "position" and ("\n" in text or bench.texts.get("game") == "tree"):
        st.text_area(option.label, text, **wiring)
    else:
        hint = "such as solver=on" if option.kind is SETTINGS_TEXT else None
        st.text_input(option.label, text, placeholder=hint, **wiring)


def look(study: Study, bench: Bench) -> None:
    """Keep the job going and note how far it is. Once it is over, the pool is not asked again."""
    if bench.running:
        try:
            bench.progress = POOL.watch(watcher(), study.key(), study.tasks)
        except InputError as error:
            bench.progress = Progress([], 0, 1, str(error))
    if not bench.running:
        POOL.leave(watcher())


def results(study: Study, bench: Bench, draw: Draw, polling: bool) -> None:
    look(study, bench)
    if bench.running != polling:
        st.rerun()  # only a run of the whole page starts or stops the timer
    assert bench.progress
    so_far, done, total, error = bench.progress
    if error:
        st.error(plain(error))
        st.button("Try again", on_click=setattr, args=(bench, "progress", None))
        return
    report = study.report(so_far)
    with st.container(key="answer"):
        lead = "" if done == total else "**So far:** "
        st.markdown(lead + plain(report.answer if report else "the first runs are under way."))
    with st.container(horizontal=True, vertical_alignment="center"):
        state = "Running" if polling else "Stopped" if done < total else "Finished"
        note = f"{state}: {done:,} of {total:,} tasks. Brackets and bands are 95% intervals."
        st.progress(done / total, note)
        if done < total:
            label = "Stop" if polling else "Carry on"
            st.button(label, on_click=setattr, args=(bench, "stopped", polling))
        if report:
            name = f"{study.lab.id}-{study.question}.csv"
            st.download_button("CSV", report.csv, name, "text/csv", key="csv", on_click="ignore")
    if report:
        draw(study, report, so_far)


def chart(figure: go.Figure, key: str, **options: Any) -> None:
    st.plotly_chart(figure, config=CONFIG, key=key, **options)
