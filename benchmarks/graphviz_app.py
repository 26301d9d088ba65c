"""The way that the player replaces: a Streamlit rerun that redraws a 300-node tree."""

import streamlit as st

from games import position
from mcts import Settings, search
from visuals.export.dot import tree_figure


@st.cache_data
def figures() -> list[str]:
    traces = (search(position("connect-four"), Settings(iterations=300 + i)) for i in range(20))
    return [tree_figure(trace).source for trace in traces]


st.session_state.step = st.session_state.get("step", 0) + st.button("Step")
st.graphviz_chart(figures()[st.session_state.step])
