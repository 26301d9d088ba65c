"""The app's pages. Each is imported when first opened, so the first picture comes quickly."""

from importlib import import_module
from pathlib import Path

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from explainer import address, launch
from explainer.component import PAGE, mount, now, told
from explainer.pages import PAGES
from explainer.panels import fields
from explainer.panels.download import offers
from explainer.panels.storage import hidden
from explainer.text import plain
from games.support.validation import InputError
from visuals.player import bundle

TITLE = "<h1>Monte Carlo Tree Search</h1>"
SERVER_NOTE = (
    '<p class="server-note" role="status">'
    "The server is not answering. This page will reconnect by itself.</p>"
)
ASSETS = Path(__file__).parent / "pages"


def page(path: str) -> StreamlitPage:
    _, title, module = PAGES[path]

    def show() -> None:
        import_module(f"explainer.{module}").show()

    return st.Page(show, title=title, url_path=path, default=path == "explore")


def header() -> None:
    """The title, which app.css lifts into Streamlit's header, and the tray for downloads."""
    with st.container(key="title", gap=None):
        st.html(TITLE + SERVER_NOTE)
    html, css = bundle.source("downloads.html"), bundle.source("css/downloads.css")
    with st.container(key="tray"):
        mount(PAGE, None, PAGE, "visit", "report", "edits", html=html, css=css)


def footer() -> None:
    """What the browser may rely on only once the whole page is drawn."""
    visit = address.visit()
    drawn = {"run": now(), "visit": visit.id, "address": visit.address, "token": offers().token}
    drawn["edits"] = told().get("edits") or 0
    with hidden("drawn"):
        mount("drawn", drawn)


def navigate() -> None:
    icon = (ASSETS / "icon.svg").read_text(encoding="utf-8")
    st.set_page_config("MCTS Explainer", icon, layout="wide")
    st.html(ASSETS / "app.css")
    header()
    sections: dict[str, list[StreamlitPage]] = {}
    for path, (section, *_) in PAGES.items():
        sections.setdefault(section, []).append(page(path))
    current = st.navigation(sections, position="top")
    if launch.viewed and not (address.visit().page or current.url_path or address.linked()):
        st.switch_page(page("your-mcts"), query_params=launch.viewed[-1][1].params())
    if listener := address.visit().listener:  # its page may be about to be left
        listener.hear()
    fields.apply_edits()
    address.enter(current.url_path or "explore")
    try:
        current.run()
    except InputError as error:  # such as a search that has to be repeated, and now fails
        st.error(plain(str(error)))
    footer()
