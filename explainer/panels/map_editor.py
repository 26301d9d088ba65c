"""The gridworld's map as buttons: choose what to place, then click a cell."""

import streamlit as st

from explainer.link import Link
from explainer.panels.fields import Holder, apply_edits
from games.support.board import cell_name

NAMES = {"H": "Hole", "F": "Floor", "G": "Goal", "S": "Start"}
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
        st.radio("Click a cell to place", list(NAMES), 0, NAMES.__getitem__, key="map-letter")
        with st.container(key="map-cells", gap=None, width=side * len(rows[0])):
            for row, letters in enumerate(rows):
                with st.container(horizontal=True, gap=None):
                    for cell, letter in enumerate(letters, row * len(letters)):
                        key = f"cell-{cell_name(cell, len(letters))}-{letter}"
                        st.button(letter, key, on_click=place, args=(holder, cell))


def map_of(link: Link) -> str:
    return str(link.line_options()["map"])


def place(holder: Holder, cell: int) -> None:
    apply_edits()  # the click may also have ended some typing
    text = with_letter(map_of(holder.link), cell, st.session_state["map-letter"])
    if text != map_of(holder.link):
        holder.push(lambda: holder.link.moved_to("").changed(map=text), jump=True)


def with_letter(text: str, cell: int, letter: str) -> str:
    """A new start replaces the old one."""
    letters = list(text.replace("S", "F") if letter == "S" else text)
    places = [place for place, each in enumerate(letters) if each != "/"]
    if cell >= len(places):  # the map has shrunk since the button was drawn
        return text
    letters[places[cell]] = letter
    return "".join(letters)
