from pathlib import Path

import explainer


def test_no_page_uses_streamlit_s_download_button():
    """It loses files, and what was just typed: see explainer/panels/download.py."""
    sources = {p.name: p.read_text("utf-8") for p in Path(explainer.__path__[0]).rglob("*.py")}
    assert "download.py" in sources
    assert not [name for name, text in sources.items() if "st.download_button" in text]
