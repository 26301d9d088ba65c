"""The Streamlit entry point: `streamlit run app.py`."""

from explainer.navigation import navigate

if __name__ == "__main__":  # worker processes import this file too
    navigate()
