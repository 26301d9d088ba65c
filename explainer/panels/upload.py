"""Taking an uploaded file from Streamlit."""

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx


def take_upload(widget: str) -> tuple[str, bytes] | None:
    """Its name and bytes, which Streamlit would otherwise hold for as long as the session lasts.

    The widget is then spent: draw it with another key.
    """
    file, context = st.session_state[widget], get_script_run_ctx()
    if not (file and context):
        return None
    context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)  # type: ignore[attr-defined]
    return file.name, file.getvalue()
