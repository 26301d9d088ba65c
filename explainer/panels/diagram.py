"""A diagram on the page."""

import streamlit as st

from visuals.diagrams.markup import stylesheet


def show_diagram(html: str) -> None:
    st.html(stylesheet())
    st.markdown(html, unsafe_allow_html=True)  # st.html would remove the SVG
