"""The app's pages. Each is imported when first opened, so the first picture comes quickly."""

from datetime import timedelta
from importlib import import_module
from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from explainer import address, launch
from explainer.message_queue import keep_unsent_fragments
from explainer.panels import fields
from explainer.panels.download import tray

# address: (section of the menu, title, module under explainer)
PAGES = {
    "explore": ("", "Explore", "pages.explore"),
    "lessons": ("", "Lessons", "pages.lessons"),
    "play": ("", "Play", "pages.play"),
    "alphazero": ("", "AlphaZero", "labs.alphazero.page"),
    "your-mcts": ("Labs", "Your own MCTS", "pages.your_mcts"),
    "compare": ("Labs", "Compare two searches", "labs.compare.page"),
    "sweep": ("Labs", "Sweep a setting", "labs.sweep.page"),
    "bandit": ("Labs", "Bandit", "labs.bandit.page"),
    "arena": ("Labs", "Arena", "labs.arena.page"),
    "alpha-beta": ("Labs", "Why not alpha-beta?", "labs.alpha_beta.page"),
    "p-games": ("Labs", "P-games", "labs.p_games.page"),
}
TITLE = "<h1>Monte Carlo Tree Search</h1>"
SERVER_NOTE = (
    '<p class="server-note" role="status">'
    "The server is not answering. This page will reconnect by itself.</p>"
)
ASSETS = Path(__file__).parent / "pages"


def page(path: str) -> StreamlitPage:
    _, title, module = PAGES[path]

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
    is_new = "page" not in st.session_state
    icon = (ASSETS / "icon.svg").read_text(encoding="utf-8")
    st.set_page_config("MCTS Explainer", icon, layout="wide")
    st.html(ASSETS / "app.css")
    header()
    rerun_on_reconnect()
    tray()
    sections: dict[str, list[StreamlitPage]] = {}
    for path, (section, *_) in PAGES.items():
        sections.setdefault(section, []).append(page(path))
    current = st.navigation(sections, position="top")
    if is_new and launch.viewed and not current.url_path and not address.linked():
        st.session_state.recorded = launch.viewed[-1][1]
    if link := st.session_state.pop("recorded", None):  # which only this page can show
        st.switch_page(page("your-mcts"), query_params=link.params())
    fields.apply_edits()
    current.run()
