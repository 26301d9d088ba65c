"""Download buttons. player/js/hosts/app/downloads.js takes their clicks, and fetches the files.

Streamlit's own download button makes its file from the values of the run before the click, and
deletes it whenever other browsers' runs end.
"""

import re
from collections.abc import Callable
from typing import Any

import streamlit as st

from explainer.server.downloads import Contents, File, Offer, Offers


def offers() -> Offers:
    mine: Offers = st.session_state.setdefault("offers", Offers())
    return mine


def download(
    label: str, name: str, make: Callable[[], Contents], key: str = "", **options: Any
) -> None:
    """A button that saves what `make` returns as `name`, or shows the InputError that it raises.

    `make` is called at the click, outside the page's run. `key` is needed if the label repeats or
    changes, and `options` are those of `st.button`.
    """
    download_shown(label, lambda _: File(name, make()), key, **options)


def download_shown(label: str, offer: Offer, key: str = "", **options: Any) -> None:
    """The same, for a file that depends on what is on screen."""
    key = "download-" + re.sub(r"[^A-Za-z0-9]+", "-", key or label)
    offers().by_key[key] = offer
    st.button(label, key, **options)
