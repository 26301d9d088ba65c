"""A busy browser sends a click together with a report of the player."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver, at_rest, frames
from tests.waiting import until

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
# Holds back Streamlit's messages from the first tab on, as a busy server would.
BEFORE_THE_TABS = """{
  let held = null;
  window.resume = () => ([window.pauses, held] = [false, held.forEach((go) => go())]);
  WebSocket.prototype.addEventListener = function (type, listener) {
    EventTarget.prototype.addEventListener.call(this, type, (event) => {
      const text = type === "message" ? new TextDecoder().decode(event.data) : "";
      if (window.pauses && text.includes("Charts")) held ??= [];
      if (held) held.push(() => listener(event));
      else listener(event);
    });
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


def test_a_tab_that_is_clicked_while_it_is_redrawn_opens(open_player, page):
    page.add_init_script(BEFORE_THE_TABS)
    player = open_player(LINK)
    expect(page.get_by_text("Recommended for")).to_be_attached()
    tab = page.get_by_role("tab", name="Export")
    tab.scroll_into_view_if_needed()
    at_rest(page)
    page.evaluate("window.pauses = true")
    player.type("Value of c", "0.5")
    expect(tab).to_be_disabled()
    tab.click(force=True)
    page.evaluate("resume()")
    expect(page.get_by_text("To take home")).to_be_visible()


def test_a_download_button_shows_only_once_it_works(page, app):
    held = []
    page.route("**/api/app.js*", lambda route: held.append(route))
    page.goto(f"{app}/your-mcts")
    button = page.locator('[class*="st-key-download-"] button').first
    expect(button).to_be_attached()
    expect(button).to_be_hidden()
    until(lambda: frames(page) or held)[0].continue_()
    with page.expect_download() as started:
        button.click()
    assert started.value.suggested_filename == "starter.py"
