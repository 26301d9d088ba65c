"""The app's pages. Each is imported when first opened, so the first picture comes quickly."""

from datetime import timedelta
from importlib import import_module
from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

# section: (address, title, module under explainer.pages)
PAGES = {
    "": [
        ("explore", "Explore", "explore"),
        ("lessons", "Lessons", "lessons"),
        ("play", "Play", "play"),
        ("alphazero", "AlphaZero", "alphazero"),
    ],
    "Labs": [
        ("compare", "Compare two searches", "compare"),
        ("sweep", "Sweep a setting", "labs.sweep"),
        ("bandit", "Bandit", "labs.bandit"),
        ("arena", "Arena", "labs.arena"),
        ("alpha-beta", "Why not alpha-beta?", "labs.alpha_beta"),
        ("p-games", "P-games", "labs.p_games"),
    ],
}
TITLE = "<h1>Monte Carlo Tree Search</h1>"
ASSETS = Path(__file__).parent / "pages"


def page(address: str, title: str, module: str) -> StreamlitPage:
    def show() -> None:
        import_module(f"explainer.pages.{module}").show()

    return st.Page(show, title=title, url_path=address, default=address == "explore")


@st.fragment(run_every=timedelta(days=1))
def rerun_on_reconnect() -> None:
    """Streamlit reruns a page that has a timer when its connection returns. Without that, a
    restarted server would know none of the page's fragments, and ignore them."""


def navigate() -> None:
    icon = (ASSETS / "icon.svg").read_text(encoding="utf-8")
    st.set_page_config("MCTS Explainer", icon, layout="wide")
    st.html(ASSETS / "app.css")
    st.container(key="title").html(TITLE)  # app.css lifts it into the header
    rerun_on_reconnect()
    sections = {section: [page(*row) for row in rows] for section, rows in PAGES.items()}
    current = st.navigation(sections, position="top")
    # Pages read their link on arrival only: afterwards the address bar follows the page.
    st.session_state.arrived = st.session_state.get("page") != current.url_path
    st.session_state.page = current.url_path
    current.run()
