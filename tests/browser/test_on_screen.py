"""A file or a bookmark holds what is on screen, however quickly it is asked for."""

import pytest
from playwright.sync_api import expect

from explainer.lessons import read_lesson
from explainer.link.saved import read_search
from tests.browser.driver import field
from tests.browser.test_downloads import download, open_exports

pytestmark = pytest.mark.slow

LINK = "?iterations=60&at=40&view=path"
DELAY = """{
  const [send, ask] = [WebSocket.prototype.send, fetch];
  const later = () => new Promise((resolve) => setTimeout(resolve, 150));
  WebSocket.prototype.send = function (data) { later().then(() => send.call(this, data)) };
  window.fetch = (...request) => later().then(() => ask(...request));
}"""


@pytest.fixture(params=["tap", "click with delay"])
def press(request, page):
    """A tap, unlike a click, leaves the focus in the field."""
    if request.param == "tap":
        return lambda button: button.dispatch_event("click")
    page.add_init_script(DELAY)
    return lambda button: button.click()


def test_c_without_enter_is_in_the_picture_the_saved_search_and_the_bookmark(page, app, press):
    def after_typing(c, label):
        player.root.get_by_label("Value of c").fill(c)
        press(page.get_by_role("button", name=label, exact=True))

    player = open_exports(page, f"{app}/{LINK}")
    with page.expect_download(timeout=120_000) as started:
        after_typing("0.37", "This picture")
    assert "0.37" in started.value.path().read_text(encoding="utf-8")
    with page.expect_download(timeout=120_000) as started:
        after_typing("0.41", "Saved search")
    assert read_search(started.value.path().read_bytes())[1].settings.c == 0.41

    page.get_by_role("tab", name="Your lesson").click()
    expect(page.get_by_role("textbox", name="Title")).to_have_value("My lesson")
    after_typing("0.43", "Bookmark this moment")
    expect(page.get_by_text("Stop 1:")).to_be_visible()
    (stop,) = read_lesson(download(page, "Download as text")).stops
    assert (stop.link.settings.c, stop.start.at) == (0.43, 40)


def test_a_setting_without_enter_is_in_the_saved_search(page, app, press):
    open_exports(page, f"{app}/{LINK}")
    page.get_by_role("button", name="Settings").click()
    field(page, "Random seed", exact=True).fill("7")
    with page.expect_download(timeout=120_000) as started:
        press(page.get_by_role("button", name="Saved search", exact=True))
    assert read_search(started.value.path().read_bytes())[1].settings.seed == 7


def test_a_file_holds_the_search_of_the_page_that_was_left(page, app):
    page.add_init_script(DELAY)
    player = open_exports(page, f"{app}/?game=nim&iterations=50")
    page.get_by_role("button", name="Settings").click()
    field(page, "Random seed", exact=True).fill("7")
    page.keyboard.press("Enter")
    page.wait_for_url("**seed=7*")
    player.wait()
    both = """(button) => {
      button.click();
      document.querySelector('a[href$="/lessons"]').click();
    }"""
    with page.expect_download(timeout=120_000) as started:
        page.get_by_role("button", name="Saved search", exact=True).evaluate(both)
    link, _ = read_search(started.value.path().read_bytes())
    assert (link.game, link.settings.seed) == ("nim", 7)
