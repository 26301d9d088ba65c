"""The Streamlit entry point: `streamlit run app.py`."""

from explainer.navigation import navigate
from explainer.panels.download import tray

if __name__ == "__main__":  # worker processes import this file too
    tray()
    navigate()
