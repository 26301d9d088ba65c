"""AlphaZero learns tic-tac-toe from nothing while the class watches."""

import csv
import io
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import count

import plotly.graph_objects as go
import streamlit as st

from explainer.compute.pool import POOL
from explainer.link import NOT_OURS, Link
from explainer.pages.watching import POLL, watcher
from explainer.panels.diagram import show_diagram
from explainer.text import plain
from games.catalogue import position
from games.support.validation import InputError, Whole, quote
from mcts.learning.demonstration import (
    ROUNDS,
    SEARCH_SCORED,
    Round,
    SearchScore,
    before_training,
    demonstrate,
    response,
)
from mcts.learning.file import to_bytes
from mcts.learning.recipes import RECIPES
from mcts.learning.scoring import GAME, SIMULATIONS, exam
from mcts.settings import Settings
from visuals.charts.learning import loss_chart, score_chart
from visuals.charts.search import CONFIG
from visuals.diagrams.network import network_diagram

SEED = Whole(0, 999_999_999)
REDRAW = 2.0  # seconds between charts, whose drawing takes the processor from the training
TRAP = "X...O...X"
# What the network can be shown while it learns, with the truth that it should arrive at
POSITIONS = {
    "XO.......": "X can force a win",
    TRAP: "O draws on an edge",
    "XX..O....": "O must block",
}
GUIDED = Settings(iterations=200, selection="puct")


@dataclass
class Run:
    """What one browser knows of its training, which a worker process carries out."""

    seed: int
    job: tuple[str, int, int] | None = None  # while it goes on
    reports: list[Round | SearchScore] = field(default_factory=list)
    error: str = ""

    def start(self) -> None:
        """Join this seed's training if it is under way. A finished one is never replayed."""
        keys = (("alphazero", self.seed, attempt) for attempt in count())
        self.job = next(key for key in keys if not (job := POOL.jobs.get(key)) or not job.over)
        self.reports, self.error = [], ""

    def stop(self) -> None:
        POOL.leave(watcher())
        self.job = None

    def follow(self) -> None:
        try:
            progress = POOL.watch(watcher(), self.job, lambda: [partial(demonstrate, self.seed)])
        except InputError as error:
            self.error = str(error)
        else:
            self.reports, self.error = progress.results, progress.error
        if self.error or progress.over:
            self.stop()

    @property
    def rounds(self) -> list[Round]:
        rounds = [report for report in self.reports if isinstance(report, Round)]
        return rounds or [before_training(self.seed)]

    @property
    def searches(self) -> list[SearchScore]:
        """A round's full score takes the place of its estimate."""
        latest = {each.rounds: each for each in self.reports if isinstance(each, SearchScore)}
        return sorted(latest.values())

    @property
    def scored(self) -> dict[int, float]:
        return {each.rounds: each.score for each in self.searches if not each.estimated}


def show() -> None:
    try:
        seed = linked_seed()
    except InputError as error:
        st.error(plain(str(error)))
        st.markdown("[Open the page without this link's settings](./alphazero)")
        return
    if st.session_state.arrived:
        st.session_state.alphazero_seed = seed
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.subheader("AlphaZero learns tic-tac-toe from nothing", width="stretch")
        shown = st.selectbox(
            "Position shown to the network",
            POSITIONS,
            format_func=lambda board: f"Position: {POSITIONS[board]}",
            label_visibility="collapsed",
            width=310,
        )
        st.markdown("Seed", width="content")
        seed = st.number_input(
            "Seed",
            SEED.low,
            SEED.high,
            key="alphazero_seed",
            label_visibility="collapsed",
            width=140,
        )
        run = run_for(seed)
        label, action = ("Stop", run.stop) if run.job else ("Train", run.start)
        st.button(label, on_click=action, type="primary", width=110)
    st.query_params["seed"] = str(seed)
    st.fragment(live_view, run_every=POLL if run.job else None)(run, shown)
    st.fragment(charts, run_every=REDRAW if run.job else None)(run)
    next_steps(run)


def linked_seed() -> int:
    """On arrival, the link's seed; failing that, this browser's last."""
    for name in st.query_params:
        if name != "seed" and not name.startswith(NOT_OURS):
            raise InputError(f"This page has no setting {quote(name)}, only seed.")
    run = st.session_state.get("alphazero")
    return SEED.read("seed", st.query_params.get("seed", run.seed if run else 0))


def run_for(seed: int) -> Run:
    run: Run = st.session_state.setdefault("alphazero", Run(seed))
    if run.seed != seed:
        run.stop()
        run = st.session_state.alphazero = Run(seed)
    return run


def live_view(run: Run, board: str) -> None:
    if run.job:
        run.follow()
        if not run.job:
            st.rerun()  # the whole page, for its buttons and to end the refreshing
    if run.error:
        st.error(plain(run.error))
    latest = run.rounds[-1]
    with st.container(gap="xsmall"):
        loop(latest)
        st.progress(latest.checkpoint.rounds / ROUNDS, status(run, latest))
    show_diagram(network_at_work(latest, board))


@lru_cache(maxsize=16)
def network_at_work(latest: Round, board: str) -> str:
    state = position(GAME, board)
    return network_diagram(state, response(latest.checkpoint.network, state))


def charts(run: Run) -> None:
    rounds, searches = run.rounds, run.searches
    latest = rounds[-1]
    heading = f"**Network alone: {latest.alone:.2%}**"
    if searches:
        last = searches[-1]
        stale = f" (round {last.rounds})" if last.rounds < latest.checkpoint.rounds else ""
        score = f"about {last.score:.0%}" if last.estimated else f"{last.score:.2%}"
        heading += f" · **With search: {score}**{stale}"
    scores, losses = figures(tuple(rounds), tuple(searches))
    left, right = (column.container(gap=None) for column in st.columns([3, 2]))
    left.markdown(heading)
    left.plotly_chart(scores, config=CONFIG, key="scores")
    right.markdown("**The two heads' losses**")
    right.plotly_chart(losses, config=CONFIG, key="losses")


@lru_cache(maxsize=16)  # a class that watches one training draws each moment once
def figures(rounds: tuple[Round, ...], searches: tuple[SearchScore, ...]) -> list[go.Figure]:
    return [score_chart(rounds, searches), loss_chart(rounds)]


def loop(latest: Round) -> None:
    steps = (
        f"**1 · Self-play →** {latest.checkpoint.games:,} games  \n"
        f"The network guides {RECIPES[GAME].simulations} iterations a move.",
        f"**2 · Learn →** {latest.steps:,} training steps  \n"
        "Policy from the visits, value from the results.",
        f"**3 · Repeat ↺** round {latest.checkpoint.rounds} of {ROUNDS}  \n"
        "The new network plays the next games.",
    )
    for column, text in zip(st.columns(3), steps, strict=True):
        column.markdown(text)


def status(run: Run, latest: Round) -> str:
    positions = f"all {len(exam().states):,} positions"
    if not run.reports:
        if run.job:
            return "Waiting for a processor…"
        return f"Untrained: the weights are random. Each score is over {positions}."
    trained = f"{latest.seconds:.1f} s of training"
    if len(run.scored) == len(SEARCH_SCORED):
        return f"Finished after {trained}. Each score is over {positions}."
    if not run.job:
        return f"Stopped after {trained}."
    if latest.checkpoint.rounds == ROUNDS:
        return f"Scoring the search on {positions}, after {trained}…"
    return f"{trained} so far…"


def next_steps(run: Run) -> None:
    links = {
        "tic-tac-toe": Link(GAME, TRAP, settings=GUIDED, network="shipped"),
        "Connect Four": Link("connect-four", settings=GUIDED, network="shipped"),
    }
    with st.container(horizontal=True, vertical_alignment="center"):
        choices = " or ".join(f"[{title}]({link.url()})" for title, link in links.items())
        st.markdown(f"Step through a ready-trained network's search: {choices}.", width="stretch")
        for label, name, data in (
            ("Download network", f"{GAME}.network", to_bytes(run.rounds[-1].checkpoint)),
            ("Download CSV", "alphazero.csv", table(run)),
        ):
            idle = bool(run.reports) and not run.job
            st.download_button(label, data, name, on_click="ignore", disabled=not idle)
    st.markdown(
        "**System 1** plays the move with the highest prior, at once. **System 2** is the same "
        f"network with {SIMULATIONS} iterations of search. Search makes even random weights play "
        "well, and training teaches the instinct what the search found. A language model's greedy "
        "decoding stands to planning in the same way.\n\n"
        "In the diagram, each dot is one unit, and stronger colour means a larger output. "
        "Training knows only the rules; solved values serve only for scoring. A hollow "
        "diamond is an estimate from a sample of the positions, until all have been searched. The "
        "policy loss levels off above 0, because the search shares its visits among several moves."
    )


def table(run: Run) -> str:
    text, searched = io.StringIO(), run.scored
    rows = csv.writer(text)
    rows.writerow(
        ["round", "games", "seconds", "policy_loss", "value_loss", "alone", "with_search"]
    )
    for checkpoint, losses, _, seconds, alone in run.rounds:
        progress = (checkpoint.rounds, checkpoint.games, round(seconds, 2))
        rows.writerow([*progress, *(losses or ("", "")), alone, searched.get(checkpoint.rounds)])
    return text.getvalue()
