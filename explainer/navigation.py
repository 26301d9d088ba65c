"""The app's pages. Each is imported when first opened, so the first picture comes quickly."""

from datetime import timedelta
from importlib import import_module
from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from explainer import address, launch
from explainer.arrivals import OPENING, arrivals
from explainer.message_queue import keep_unsent_fragments
from explainer.panels import fields
from explainer.panels.download import tray

YOUR_MCTS = ("your-mcts", "Your own MCTS", "pages.your_mcts")
# section: (address, title, module under explainer)
PAGES = {
    "": [
        ("explore", "Explore", "pages.explore"),
        ("lessons", "Lessons", "pages.lessons"),
        ("play", "Play", "pages.play"),
        ("alphazero", "AlphaZero", "labs.alphazero.page"),
    ],
    "Labs": [
        YOUR_MCTS,
        ("compare", "Compare two searches", "labs.compare.page"),
        ("sweep", "Sweep a setting", "labs.sweep.page"),
        ("bandit", "Bandit", "labs.bandit.page"),
        ("arena", "Arena", "labs.arena.page"),
        ("alpha-beta", "Why not alpha-beta?", "labs.alpha_beta.page"),
        ("p-games", "P-games", "labs.p_games.page"),
    ],
}
TITLE = "<h1>Monte Carlo Tree Search</h1>"
SERVER_NOTE = (
    '<p class="server-note" role="status">'
    "The server is not answering. This page will reconnect by itself.</p>"
)
ASSETS = Path(__file__).parent / "pages"


def page(path: str, title: str, module: str) -> StreamlitPage:
    def show() -> None:
        imported = import_module(f"explainer.{module}")
        address.enter(path)  # after the slow import, during which another run may take over
        imported.show()

    return st.Page(show, title=title, url_path=path, default=path == "explore")


def header() -> None:
    """The title, which app.css lifts into Streamlit's header, and the scripts of every page."""
    script = (ASSETS / "app.js").read_text(encoding="utf-8")
    with st.container(key="title", gap=None):
        st.html(f"{TITLE}{SERVER_NOTE}<script>{script}</script>", unsafe_allow_javascript=True)
        address.watch_history()


@st.fragment(run_every=timedelta(days=1))
def rerun_on_reconnect() -> None:
    """Streamlit reruns a page that has a timer when its connection returns. Without that, a
    restarted server would know none of the page's fragments, and ignore them."""


def navigate() -> None:
    keep_unsent_fragments()
    if is_new := "page" not in st.session_state:
        arrivals.note(OPENING)
    icon = (ASSETS / "icon.svg").read_text(encoding="utf-8")
    st.set_page_config("MCTS Explainer", icon, layout="wide")
    st.html(ASSETS / "app.css")
    header()
    rerun_on_reconnect()
    tray()
    sections = {section: [page(*row) for row in rows] for section, rows in PAGES.items()}
    current = st.navigation(sections, position="top")
    if is_new and launch.viewed and not current.url_path and not address.linked():
        st.session_state.recorded = launch.viewed[-1][1]
    if link := st.session_state.pop("recorded", None):  # which only this page can show
        st.switch_page(page(*YOUR_MCTS), query_params=link.params())
    fields.apply_edits()
    current.run()
