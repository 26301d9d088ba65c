"""The player on a page, with the session that answers it."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from explainer import address, launch
from explainer.fragment_runs import fragment_only, rerun_if_used_elsewhere
from explainer.link import Link
from explainer.panels.plug_ins import follow_saves
from explainer.player.session import Session
from games.support.validation import InputError
from mcts.plugins import files
from mcts.plugins.plugin import PlugIn
from mcts.trace.trace import Trace
from visuals.player.mount import mount


def session_for(page: str, first: Callable[[], Link], *, from_address: bool = True) -> Session:
    """This browser's session for a page. On arrival it shows the link in the address bar."""
    follow_saves()
    session: Session = st.session_state.setdefault(f"{page}-session", Session(in_pieces=True))
    session.check_wanted = stop_if_abandoned
    # A run that Back began may be cut short by the next request, before it gets here.
    jump = st.session_state.get("jump")
    if st.session_state.get("arrived", True) or st.session_state.get(f"{page}-jump") != jump:
        session.request, session.error = {}, ""  # the player is new, and holds no trace
        params = address.linked()
        if params and from_address:
            session.push(lambda: Link.read(params), jump=True)
        st.session_state[f"{page}-jump"] = jump
    session.follow_plug_ins()
    error, refused = session.error, session.refused
    for fallback in (first, Link):  # a bad link still opens a search, under its message
        if not session.sides:
            session.push(fallback, jump=True)
            session.error = error = error or session.error
            session.refused = refused = refused or session.refused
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
    rerun_if_used_elsewhere()
    key = f"{page}-player"
    session.take(st.session_state.get(key, {}).get("request"))
    with st.container(key="player-frame"):
        message = {**session.message(), **(extras or {}), "hasRoute": bool(launch.routes)}
        message["policies"] = policies(session)
        request = mount("player", message, key, lambda: None)
    # After a restart, Streamlit hears of a request only once the player is mounted.
    unheard = session.take(request)
    shown = (
        [session.key_of(side) for side in session.sides],
        session.link.key(),
        "progress" in message,
    )
    at_rest = not session.request.get("dragging") and shown != st.session_state.get("drawn")
    if unheard or (at_rest and fragment_only()):
        st.rerun()  # the widgets and charts catch up, once the slider rests or the search ends
    if not fragment_only():
        st.session_state.drawn = shown


def policies(session: Session) -> dict[str, str]:
    """The titles of the plug-ins for the player's menu of rollouts. A saved search may add one."""
    settings = [each.settings for each in session.traces if isinstance(each, Trace)]
    rollouts = (s.at(n).rollout for s in settings for n in (1, *(c.iteration for c in s.changes)))
    return {r.id: r.title for r in rollouts if isinstance(r, PlugIn)} | files.titles("rollout")


def menus() -> DeltaGenerator:
    """A row for popovers, which app.css lifts into the page's header."""
    return st.container(key="menus", horizontal=True, gap="small", width="content")
