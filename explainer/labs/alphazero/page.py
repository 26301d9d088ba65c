"""AlphaZero learns tic-tac-toe from nothing while the class watches."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial

import plotly.graph_objects as go
import streamlit as st

from explainer import address, networks
from explainer.labs.alphazero.chart import loss_chart, score_chart
from explainer.labs.alphazero.demonstration import (
    ROUNDS,
    SEARCH_SCORED,
    Figures,
    SearchScore,
    response,
)
from explainer.labs.alphazero.diagram import network_diagram
from explainer.labs.alphazero.scoring import GAME, SIMULATIONS, exam
from explainer.labs.alphazero.training_run import SEED, Run, read_run, write_run
from explainer.link import Link
from explainer.navigation import page
from explainer.pages.watching import POLL
from explainer.panels import storage
from explainer.panels.diagram import show_diagram
from explainer.panels.download import download
from explainer.panels.fields import Fields
from explainer.text import plain
from games.catalogue import position
from games.support.spreadsheet import csv_text
from games.support.validation import InputError, quote
from mcts.network.checkpoint import Checkpoint
from mcts.network.file import to_bytes
from mcts.network.recipes import RECIPES
from mcts.settings import Settings
from visuals.charts.search import CONFIG

STORED = storage.Stored("training", "the trained network")
REDRAW = 2.0  # seconds between charts, whose drawing takes the processor from the training
TRAP = "X...O...X"
# What the network can be shown while it learns, with the truth that it should arrive at
POSITIONS = {
    "XO.......": "X can force a win",
    TRAP: "O draws on an edge",
    "XX..O....": "O must block",
}
LINKS_AS_BUTTONS = """<style>
.st-key-next-steps a { padding: 4px 16px; border: 2px solid light-dark(#5a3fd0, #b0a0ff) }
.st-key-next-steps a[disabled] { border-color: #8884 }
</style>"""
GUIDED = Settings(iterations=200, selection="puct")


@dataclass
class Browser:
    """The last training that one browser began."""

    run: Run | None = None
    known: bool = False  # whether its storage has nothing to add
    seed: int | None = None  # the one chosen, or in the address
    error: str = ""

    def recall(self) -> None:
        if not self.known and (text := STORED.recall()) is not None:
            self.known = True
            try:
                self.run = read_run(text) if text else None
            except InputError as error:
                self.error = str(error)

    def shown(self) -> Run:
        """Under another seed, the training waits out of sight."""
        if self.run and self.seed in (None, self.run.seed):
            return self.run
        return Run.untrained(self.seed or 0)

    def reset(self, training: bool = False) -> None:
        run = replace(Run.untrained(self.shown().seed), training=training)
        if self.run:
            self.run.stop()
        self.run, self.known, self.error = run, True, ""


def show() -> None:
    browser: Browser = st.session_state.setdefault("alphazero", Browser())
    try:
        seed = linked_seed()
    except InputError as error:
        st.error(plain(str(error)))
        st.markdown("[Open the page without this link's settings](./alphazero)")
        return
    address.on_arrival(lambda _: setattr(browser, "seed", seed or 0))
    with storage.hidden("recall"):
        browser.recall()
    run = browser.shown()
    if browser.known or browser.seed is not None:
        address.follow({"seed": str(run.seed)})
    board = heading(browser, run)
    st.fragment(live_view, run_every=POLL if run.training else None)(browser, run, board)
    st.fragment(charts, run_every=REDRAW if run.training else None)(run)
    next_steps(browser, run)


def linked_seed() -> int | None:
    params = address.linked()
    for name in params.keys() - {"seed"}:
        raise InputError(f"This page has no setting {quote(name)}, only seed.")
    return SEED.read("seed", params["seed"]) if params else None


def heading(browser: Browser, run: Run) -> str:
    """Returns the position to show to the network."""

    def choose_seed(_: str, seed: int) -> None:
        browser.seed = seed

    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.subheader("AlphaZero learns tic-tac-toe from nothing", width="stretch")
        board = st.selectbox(
            "Position shown to the network",
            POSITIONS,
            format_func=lambda board: f"Position: {POSITIONS[board]}",
            label_visibility="collapsed",
            width=310,
        )
        st.markdown("Seed", width="content")
        Fields("alphazero", choose_seed).number(
            "seed", "Seed", run.seed, SEED, label_visibility="collapsed", width=140
        )
        train = partial(browser.reset, training=True)
        label, action = ("Stop", run.stop) if run.training else ("Train", train)
        st.button(label, on_click=action, type="primary", width=110)
    return board


def live_view(browser: Browser, run: Run, board: str) -> None:
    if run.training:
        before = is_final(run)
        run.follow()
        if not run.training or is_final(run) != before:
            st.rerun()  # the whole page, for its buttons and to end the refreshing
    with storage.hidden("store"):
        if browser.run:
            STORED.store(write_run(browser.run))
    if error := run.error or browser.error:
        st.error(plain(error))
    with st.container(gap="xsmall"):
        loop(run.rounds[-1])
        st.progress(run.checkpoint.rounds / ROUNDS, status(run))
    show_diagram(network_at_work(run.checkpoint, board))


def is_final(run: Run) -> bool:
    """Whether the network has been trained, and will change no more."""
    rounds = run.checkpoint.rounds
    return rounds == ROUNDS or (rounds > 0 and not run.training)


@lru_cache(maxsize=16)
def network_at_work(checkpoint: Checkpoint, board: str) -> str:
    state = position(GAME, board)
    return network_diagram(state, response(checkpoint.network, state))


def charts(run: Run) -> None:
    rounds, searches = run.rounds, run.searches
    latest = rounds[-1]
    heading = f"**Network alone: {latest.alone:.2%}**"
    if searches:
        last = searches[-1]
        stale = f" (round {last.rounds})" if last.rounds < latest.rounds else ""
        score = f"about {last.score:.0%}" if last.estimated else f"{last.score:.2%}"
        heading += f" · **With search: {score}**{stale}"
    scores, losses = figures(rounds, searches)
    left, right = (column.container(gap=None) for column in st.columns([3, 2]))
    left.markdown(heading)
    left.plotly_chart(scores, config=CONFIG, key="scores")
    right.markdown("**The two heads' losses**")
    right.plotly_chart(losses, config=CONFIG, key="losses")


@lru_cache(maxsize=16)  # a class that watches one training draws each moment once
def figures(rounds: tuple[Figures, ...], searches: tuple[SearchScore, ...]) -> list[go.Figure]:
    return [score_chart(rounds, searches), loss_chart(rounds)]


def loop(latest: Figures) -> None:
    steps = (
        f"**1 · Self-play →** {latest.games:,} games  \n"
        f"The network guides {RECIPES[GAME].simulations} iterations a move.",
        f"**2 · Learn →** {latest.steps:,} training steps  \n"
        "Policy from the visits, value from the results.",
        f"**3 · Repeat ↺** round {latest.rounds} of {ROUNDS}  \n"
        "The new network plays the next games.",
    )
    for column, text in zip(st.columns(3), steps, strict=True):
        column.markdown(text)


def status(run: Run) -> str:
    latest, positions = run.rounds[-1], f"all {len(exam().states):,} positions"
    if run.training and run.reached is None:
        return "Waiting for a processor…"
    if not (run.training or latest.rounds):
        return f"Untrained: the weights are random. Each score is over {positions}."
    trained = f"{latest.seconds:.1f} s of training"
    if len(run.scored) == len(SEARCH_SCORED):
        return f"Finished after {trained}. Each score is over {positions}."
    if not run.training:
        return f"Stopped after {trained}."
    if run.reached is not None and run.reached < latest.rounds:
        return f"Resuming after an interruption: {run.reached} of {latest.rounds} rounds retraced…"
    if latest.rounds == ROUNDS:
        return f"Scoring the search on {positions}, after {trained}…"
    return f"{trained} so far…"


def warn(text: str) -> None:
    st.warning(plain(text))


def next_steps(browser: Browser, run: Run) -> None:
    st.html(LINKS_AS_BUTTONS)
    off = not is_final(run)
    network = "none" if off else networks.publish(run.checkpoint, warn)
    stepped = Link(GAME, TRAP, settings=GUIDED, network=network)
    played = Link(GAME, settings=replace(GUIDED, iterations=SIMULATIONS), network=network)
    with st.container(key="next-steps", horizontal=True, vertical_alignment="center"):
        for label, name, link in (
            ("Step it", "explore", stepped),
            ("Play against it", "play", played),
        ):
            # Not st.switch_page, which the next look at the training would undo.
            target = page(name)
            st.page_link(target, label=label, query_params=link.params(), disabled=off)
        download(
            "Download network", f"{GAME}.network", lambda: to_bytes(run.checkpoint), disabled=off
        )
        download("Download CSV", "alphazero.csv", lambda: table(run), disabled=off or run.training)
        st.button("Back to random weights", on_click=browser.reset, disabled=off)
    ready = {
        "tic-tac-toe": Link(GAME, TRAP, settings=GUIDED, network="shipped"),
        "Connect Four": Link("connect-four", settings=GUIDED, network="shipped"),
    }
    choices = " or ".join(f"[{title}]({link.url()})" for title, link in ready.items())
    st.markdown(f"A ready-trained network can be stepped too: {choices}.")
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
    names = "round", "games", "seconds", "policy_loss", "value_loss", "alone", "with_search"
    rows = (
        (rounds, games, round(seconds, 2), *(losses or ("", "")), alone, run.scored.get(rounds))
        for rounds, games, losses, _, seconds, alone in run.rounds
    )
    return csv_text([dict(zip(names, row, strict=True)) for row in rows], "\r\n")
