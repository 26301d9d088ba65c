"""The position that a lab searches, beside its results."""

import streamlit as st

from explainer.component import mount
from explainer.labs.lab import Values, discount_of, options_of
from explainer.link import Link
from explainer.text import plain
from games.catalogue import find_game
from visuals.player import bundle
from visuals.player.payload import describe_position
from visuals.player.wire import pack

SIZE = 220  # pixels
HTML = (
    '<div class="player" style="height: auto; min-height: 0">'
    f'<svg role="img" aria-label="The position" width="{SIZE}" height="{SIZE}"></svg></div>'
)


def show_position(values: Values) -> None:
    link = Link(values["game"], values["position"], options_of(values))
    link = link.changed(**discount_of(values))
    state, title = link.line.state, find_game(link.game).title
    st.markdown(f"[{plain(title)}]({link.url()}), {plain(state.players[state.player])} to move")
    if state.cells():
        picture = pack({"position": describe_position(state), "size": SIZE})
        mount("picture", picture, html=HTML, css=bundle.stylesheet())
