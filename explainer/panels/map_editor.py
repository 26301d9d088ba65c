"""The gridworld's map as buttons: choose what to place, then click a cell."""

import streamlit as st

from explainer.menus.position import MAP_LETTERS, map_of, with_letter
from explainer.panels.fields import Holder, apply_edits
from games.support.board import cell_name

HEIGHT, SMALLEST, LARGEST = 144, 20, 36  # pixels: of the map, and of a cell
STYLE = """<style>
[role="tabpanel"]:has(.st-key-map-cells) > [data-testid="stVerticalBlock"] {{ gap: 6px; }}
.st-key-map-cells button {{
  display: flex; width: {side}px; height: {side}px; min-height: 0; padding: 0; border-radius: 0;
}}
.st-key-map-cells button p {{ font-size: 16px; font-weight: 600; }}
.st-key-map-cells [class*="-S"] button {{ background: #1565c0; color: #fff; }}
.st-key-map-cells [class*="-G"] button {{ background: #f7c04a; color: #1a202c; }}
.st-key-map-cells [class*="-H"] button {{ background: #566072; color: #fff; }}
</style>"""


def show(holder: Holder) -> None:
    rows = map_of(holder.link).split("/")
    side = min(max(HEIGHT // len(rows), SMALLEST), LARGEST)
    st.html(STYLE.format(side=side))
    with st.container(horizontal=True, gap="medium"):
        st.radio(
            "Click a cell to place", list(MAP_LETTERS), 0, MAP_LETTERS.__getitem__, key="map-letter"
        )
        with st.container(key="map-cells", gap=None, width=side * len(rows[0])):
            for row, letters in enumerate(rows):
                with st.container(horizontal=True, gap=None):
                    for cell, letter in enumerate(letters, row * len(letters)):
                        key = f"cell-{cell_name(cell, len(letters))}-{letter}"
                        st.button(letter, key, on_click=place, args=(holder, cell))


def place(holder: Holder, cell: int) -> None:
    apply_edits()  # the click may also have ended some typing
    holder.push(lambda: with_letter(holder.link, cell, st.session_state["map-letter"]), jump=True)
