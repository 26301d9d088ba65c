"""The player on a page, with the desk that answers it."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from explainer import launch
from explainer.link import Link
from explainer.player.session import Desk
from games.support.validation import InputError
from visuals.player.mount import mount

SEARCHING = "Searching… A game's first search is slow, until its code has been compiled."


def desk_for(page: str, first: Callable[[], Link], *, from_address: bool = True) -> Desk:
    """This browser's desk for a page. On arrival it shows the link in the address bar."""
    desk: Desk = st.session_state.setdefault(f"{page}-desk", Desk())
    desk.check_wanted = stop_if_abandoned
    if st.session_state.get("arrived", True):
        desk.request, desk.error = {}, ""  # the player is new, and holds no trace
        params = st.query_params.to_dict()
        if params and from_address:
            with st.spinner(SEARCHING):
                desk.push(lambda: Link.read(params), jump=True)
    error = desk.error
    for fallback in (first, Link):  # a bad link still opens a search, under its message
        if not desk.traces:
            desk.push(fallback, jump=True)
            desk.error = error = error or desk.error
    return desk


def stop_if_abandoned() -> None:
    """Is called while a long search runs."""
    context = get_script_run_ctx()
    if (
        context
        and Runtime.exists()
        and not Runtime.instance().is_active_session(context.session_id)
    ):
        raise InputError("The search was stopped, because the connection was lost.")


@st.fragment
def player(page: str, desk: Desk, extras: Mapping[str, Any] | None = None) -> None:
    """A fragment, so that a request from the player runs this and nothing else."""
    key = f"{page}-player"
    desk.take(st.session_state.get(key, {}).get("request"))
    with st.container(key="player-frame"):
        message = {**desk.message(), **(extras or {}), "fastLane": bool(launch.routes)}
        request = mount("player", message, key, lambda: None)
    # A new session hears of a request only once the player is mounted.
    unheard = desk.take(request)
    settled = not desk.request.get("hurried") and desk.link.key() != st.session_state.get("drawn")
    if unheard or (settled and fragment_only()):
        st.rerun()  # the widgets and charts catch up, once the slider has come to rest
    if not fragment_only():
        st.session_state.drawn = desk.link.key()


def fragment_only() -> bool:
    context = get_script_run_ctx()
    return bool(context and context.fragment_ids_this_run)


def menus() -> DeltaGenerator:
    """A row for popovers, which app.css lifts into the page's header."""
    return st.container(key="menus", horizontal=True, gap="small", width="content")
