"""The player on a page, with the session that answers it."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from explainer import address, launch
from explainer.arrivals import arrivals
from explainer.link import Link
from explainer.player.session import Session
from games.support.validation import InputError
from visuals.player.mount import mount


def session_for(page: str, first: Callable[[], Link], *, from_address: bool = True) -> Session:
    """This browser's session for a page. On arrival it shows the link in the address bar."""
    session: Session = st.session_state.setdefault(f"{page}-session", Session(in_pieces=True))
    session.check_wanted = stop_if_abandoned
    if st.session_state.get("arrived", True):
        session.request, session.error = {}, ""  # the player is new, and holds no trace
        params = address.linked()
        if params and from_address:
            session.push(lambda: Link.read(params), jump=True)
    error = session.error
    for fallback in (first, Link):  # a bad link still opens a search, under its message
        if not session.sides:
            session.push(fallback, jump=True)
            session.error = error = error or session.error
    return session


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
def player(page: str, session: Session, extras: Mapping[str, Any] | None = None) -> None:
    """A fragment, so that a request from the player runs this and nothing else."""
    key = f"{page}-player"
    session.take(st.session_state.get(key, {}).get("request"))
    with st.container(key="player-frame"):
        message = {**session.message(), **(extras or {}), "hasRoute": bool(launch.routes)}
        request = mount("player", message, key, lambda: None)
    if st.session_state.get("arrived") and not fragment_only():
        arrivals.note()
    # After a restart, Streamlit hears of a request only once the player is mounted.
    unheard = session.take(request)
    shown = session.link.key(), "progress" in message
    at_rest = not session.request.get("dragging") and shown != st.session_state.get("drawn")
    if unheard or (at_rest and fragment_only()):
        st.rerun()  # the widgets and charts catch up, once the slider rests or the search ends
    if not fragment_only():
        st.session_state.drawn = shown


def fragment_only() -> bool:
    context = get_script_run_ctx()
    return bool(context and context.fragment_ids_this_run)


def menus() -> DeltaGenerator:
    """A row for popovers, which app.css lifts into the page's header."""
    return st.container(key="menus", horizontal=True, gap="small", width="content")
