"""Streamlit cleans up after an overtaken message at once, while the component stays."""

from explainer.player.session import Session
from playwright.sync_api import expect

from explainer.link import Link
from explainer.pages.play import PlayState, board_message
from explainer.player.match import Match
from visuals.player import bundle
from visuals.player.wire import pack


def mount(page, entry, latest, overtaken):
    page.set_content(f"<style>{bundle.stylesheet()}</style>{bundle.source(f'{entry}.html')}")
    script = f"""(messages) => {{
      {bundle.script("streamlit")}
      history.replaceState = () => {{}};
      const [, cleanUp] = messages.map((bytes) => host.{entry}(
        {{ data: new Uint8Array(bytes), parentElement: document.body, setStateValue() {{}} }}));
      cleanUp?.();
    }}"""
    page.evaluate(script, [list(pack(latest)), list(pack(overtaken))])


def test_the_clicker_outlives_an_overtaken_message(page):
    session = Session()
    session.push(lambda: Link.from_url("iterations=20&at=5"), jump=True)
    mount(page, "player", session.message(), session.message())
    page.keyboard.press("ArrowDown")
    expect(page.get_by_test_id("player")).to_have_attribute("data-iteration", "6", timeout=5000)


def test_the_board_ignores_an_overtaken_position(page):
    latest, overtaken = (
        board_message(PlayState(Match(Link.read({"position": moves}), you="second")))
        for moves in ("a1", "")
    )
    mount(page, "board", latest, overtaken)
    expect(page.get_by_text("O to move")).to_be_visible(timeout=5000)
