"""What a fragment must know of the run that draws it."""

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx


def fragment_only() -> bool:
    context = get_script_run_ctx()
    return bool(context and context.fragment_ids_this_run)


def rerun_if_used_elsewhere() -> None:
    """Run the whole page if this request also changed a widget outside its fragments.

    Streamlit 1.69 sends all that changes in one moment as one request, which runs only the first
    fragment among it. A click that meets a request of the player would be heard, but never drawn.
    """
    context = get_script_run_ctx()
    if not context or not (running := context.fragment_ids_this_run):
        return
    state = context.session_state._state  # nothing public says which widgets have changed
    sent = state._new_widget_state
    for id in sent.keys() & state._old_state.keys():  # a replaced widget is still sent for a while
        widget = sent.widget_metadata.get(id)
        if widget and widget.fragment_id not in running and state._widget_changed(id):
            st.rerun()
