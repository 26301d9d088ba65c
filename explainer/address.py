"""A page reads its link on arrival, and afterwards says what the link has become.

Only player/js/hosts/common/address.js writes the address bar.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import streamlit as st

from explainer.component import Orders, told
from explainer.link.tracking import without_tracking


@dataclass
class Visit:
    """One stay on a page. It begins with a link, a menu of pages, or Back or Forward."""

    page: str = ""
    id: str = ""  # which the browser changes at Back and Forward, and when it reconnects
    went_back: bool = False
    is_new: bool = True
    address: Mapping[str, str] | None = None  # None leaves it to the player
    listener: Orders | None = None  # for the reports of the page's player


def visit() -> Visit:
    current: Visit = st.session_state.setdefault("visit", Visit())
    return current


def enter(page: str) -> None:
    last, id = visit(), str(told().get("visit") or "")
    if (page, id) != (last.page, last.id):
        st.session_state.visit = Visit(page, id, went_back=id != last.id)
    visit().address = None


def on_arrival(open: Callable[[dict[str, str]], object]) -> None:
    """Open the link, once for each visit. A run that is cut short leaves that to the next.

    Without a link, Back leads to a page's first state, and a menu to where it was left.
    """
    current = visit()
    if current.is_new and ((params := linked()) or current.went_back):
        open(params)
    current.is_new = False


def linked() -> dict[str, str]:
    return without_tracking(st.query_params.to_dict())


def follow(params: Mapping[str, str]) -> None:
    """Have this link in the address bar, once the page is drawn."""
    visit().address = dict(params)
