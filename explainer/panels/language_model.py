"""Whether the language model is there, in the Game menu. No visitor can start its download."""

import streamlit as st

from explainer.panels.fields import Holder, widgets
from explainer.player import cache
from explainer.text import plain
from games.sentence.answers import NoModel
from games.sentence.download import NOT_DOWNLOADED, obstacle


def show(holder: Holder) -> None:
    with st.container():  # always there, or the fields below would be replaced while in use
        if not (problem := obstacle()):
            st.caption("The language model is ready for any words. It takes a while to load, once.")
            st.container(key="while-busy").markdown("**Asking the language model…**")
            try_again(holder)
        elif problem not in holder.error:  # which would say the same below
            st.caption(plain(f"The named positions are recorded. For other words, {problem}"))


def try_again(holder: Holder) -> None:
    """What was refused for want of the model can be searched now."""
    with cache.lock:
        for key, search in list(cache.under_way.items()):
            if isinstance(search.progress.stopped_by, NoModel):
                cache.under_way.pop(key, None)
    if NOT_DOWNLOADED in holder.error:
        holder.push(lambda: holder.link)
        if (words := widgets()["position-words"]).refused:
            words.entered = words.value  # so that the text in the field counts as a new edit
        st.rerun()
