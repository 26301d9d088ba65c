"""The address bar. A page reads its link on arrival, and afterwards the address follows the page.

pages/history.js decides which changes of address the browser's Back button returns to.
"""

from collections.abc import Mapping
from pathlib import Path

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from explainer.link.tracking import without_tracking

SCRIPT = (Path(__file__).parent / "pages" / "history.js").read_text(encoding="utf-8")


def watch_history() -> None:
    """Streamlit marks the run that Back or Forward begins, but loses the mark if another request
    follows at once. So the browser also names its last such jump, in every request."""
    component = st.components.v2.component("mcts_history", js=SCRIPT)
    component(key="history", on_jump_change=lambda: None)


def enter(page: str) -> None:
    """Set `arrived` for this run: by a link, from another page, or by Back or Forward."""
    state, context = st.session_state, get_script_run_ctx()
    jump = state.history.get("jump")
    state.went_back = jump != state.get("jump") or bool(context and context.is_history_navigation)
    state.first_run = "page" not in state
    state.arrived = state.get("page") != page or state.went_back
    state.page, state.jump = page, jump
    if state.arrived:
        state.opened_with = None


def went_back() -> bool:
    """Whether Back or Forward began this run. An address without a link then means a page's
    first state, and otherwise the state in which the page was left."""
    return bool(st.session_state.went_back)


def linked() -> dict[str, str]:
    return without_tracking(st.query_params.to_dict())


def follow(params: Mapping[str, str]) -> None:
    """Put the page's link in the address bar."""
    state = st.session_state
    # The link that opened the app stays as it is. history.js may not be running yet, and
    # without it even another spelling of the link would cost a press of Back.
    if state.first_run:
        state.first_run, state.opened_with = False, params
    if params not in (state.opened_with, linked()):
        state.opened_with = None
        st.query_params.from_dict(params)
