"""What the pages that watch a job have in common."""

from uuid import uuid4

import streamlit as st

POLL = 0.6  # seconds between looks at a job under way


def watcher() -> str:
    """This browser's name in the queues."""
    return str(st.session_state.setdefault("watcher", uuid4().hex))
