"""Text in Streamlit's widgets and in notebooks is shown as it was typed, and whole."""

import pytest
from playwright.sync_api import expect

from games import position
from mcts import Settings, search
from visuals import show

pytestmark = pytest.mark.slow

TYPED = [
    "a -> b <- c <-> d -- e >= f <= g ~= h",
    "-> see https://example.org/a_b, WWW.example.org, www.example.org or ann@example.org --",
    ":smile: :streamlit: :material/home: :material_home: :red[x] :a@ :+1:",
    "**b** _i_ `c` $x$ ~~s~~ [l](u) ![i](u) <b>h</b> &amp; \\* {a}",
    "# 1. > not a heading",
    "    indented",
]
APP = f"""
import streamlit as st
from explainer.text import plain

for number, text in enumerate({TYPED!r}):
    with st.container(key=f"text-{{number}}"):
        for show in (st.markdown, st.caption, st.error, st.subheader, st.button):
            show(plain(text))
        st.markdown(f"**{{plain(text)}}**")
"""
CUT = """(menu) => [...menu.querySelectorAll("label, label *")]
  .filter((part) => part.clientWidth > 1 && part.scrollWidth > part.clientWidth + 1)
  .map((part) => part.textContent)"""


def test_markdown_changes_nothing_in_plain_text(own_server, page, tmp_path):
    (script := tmp_path / "texts.py").write_text(APP, encoding="utf-8")
    server = own_server("--server.headless", "true", command=("streamlit", "run", str(script)))
    page.goto(server.url)
    for number, text in enumerate(TYPED):
        shown = page.locator(f".st-key-text-{number} :is(p, h3):visible")
        expect(shown).to_have_text([text.strip()] * 6)
        expect(shown.locator("a[href]:not([href^='#']), img, code, em, [role=img]")).to_have_count(
            0
        )


@pytest.mark.parametrize("width", [1280, 390])
def test_no_setting_s_label_is_cut(open_player, page, width):
    page.set_viewport_size({"width": width, "height": 720})
    open_player("?iterations=9&selection=puct&solver=true&shortcuts=true")
    page.get_by_role("button", name="Settings").click()
    menu = page.get_by_test_id("stPopoverBody")
    expect(menu.get_by_text("Spot immediate wins")).to_be_visible()
    assert menu.evaluate(CUT) == []


def test_an_untrusted_notebook_shows_a_summary_in_place_of_the_player(page):
    trace = search(position("tic-tac-toe", "XX..O...."), Settings(iterations=200, c=1.4))
    page.set_content(show(trace)._repr_html_())
    summary = page.locator(".mcts-summary")
    expect(summary).to_be_hidden()
    page.evaluate(
        "for (const unsafe of document.querySelectorAll('iframe, style')) unsafe.remove()"
    )
    expect(summary).to_be_visible()
    expect(summary).to_contain_text("The best move after 200 iterations is c1.Visits: c1 (87), ")
