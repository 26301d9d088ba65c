"""The app: Streamlit's pages, and our routes. `mcts-explainer` and `streamlit run` serve it."""

import streamlit as st

from explainer import networks
from explainer.navigation import navigate
from explainer.server.routes import ROUTES, exit_at_signals

networks.migrate()  # before anybody deletes the cache
app = st.App(navigate, routes=ROUTES, lifespan=exit_at_signals)
