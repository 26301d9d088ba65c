"""Runs the page again when a plug-in's file is saved."""

import streamlit as st

from mcts.plugins import files

POLL = 0.5  # seconds


def follow_saves() -> None:
    """Call it before the page reads its link, so that the link gets the latest code."""
    if files.loaded:
        files.reload_changed()
        st.fragment(rerun_after_save, run_every=POLL)(files.versions())


def rerun_after_save(shown: list[str]) -> None:
    files.reload_changed()
    if files.versions() != shown:
        st.rerun()
