"""The player as a Streamlit component."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from visuals.player import bundle
from visuals.player.wire import pack


def mount(entry: str, message: dict[str, Any], key: str, on_request: Callable[[], None]) -> Any:
    """Show `message` in the component `entry`, and return the browser's latest request."""
    component = st.components.v2.component(
        f"mcts_{entry}",
        html=bundle.source(f"{entry}.html"),
        css=bundle.stylesheet(),
        js=bundle.script("streamlit") + f"export default host.{entry};",
    )
    return component(key=key, data=pack(message), on_request_change=on_request).get("request")
