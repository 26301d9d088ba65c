"""A busy browser sends a click together with a report of the player."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver

pytestmark = pytest.mark.slow

LINK = "?game=tic-tac-toe&iterations=200&at=5"
# Holds back the timer by which Streamlit sends all that has changed, as a long task would.
HOLD = """() => {
  const timer = window.setTimeout;
  window.setTimeout = (send, ...rest) => {
    if (!String(send).includes("sendUpdateWidgetsMessage")) return timer(send, ...rest);
    window.release = () => ((window.setTimeout = timer), send());
  };
}"""


def click_during_a_request(page, target):
    page.wait_for_function("() => Boolean(window.release)")
    target.click()
    page.evaluate("release()")


def test_a_tab_opens_while_the_player_asks(page, app):
    page.add_init_script(f"({HOLD})()")
    Driver(page, f"{app}/{LINK}", wait=False)
    click_during_a_request(page, page.get_by_role("tab", name="Export"))
    expect(page.get_by_text("To take home")).to_be_visible()


def test_a_lesson_closes_while_the_player_asks(page, app):
    page.add_init_script(f"({HOLD})()")
    Driver(page, f"{app}/lessons?lesson=spot-the-bug", wait=False)
    click_during_a_request(page, page.get_by_role("button", name="All lessons"))
    expect(page.get_by_test_id("player")).to_be_hidden()


def test_a_tab_opens_while_a_download_is_asked_for(open_player, page):
    open_player(LINK)
    page.get_by_role("tab", name="Export").click()
    with page.expect_download(timeout=120_000) as started:
        page.get_by_role("button", name="This picture").click()
        page.get_by_role("tab", name="Charts").click()
    assert started.value.suggested_filename == "picture.svg"
    expect(page.locator(".scatterlayer").first).to_be_visible()
