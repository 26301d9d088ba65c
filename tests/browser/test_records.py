"""Records in the position menu, used without Enter."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import field

pytestmark = pytest.mark.slow

RECORD = "(;GM[11]SZ[4];B[a1];W[b2];B[c3])"


@pytest.fixture
def menu(open_player, page):
    def menu(link):
        open_player(link)
        page.get_by_role("button", name="Game:").click()
        page.get_by_text("Open a game record").click()
        return page.get_by_role("button", name="Open this position")

    return menu


def upload(page, text):
    file = {"name": "game.sgf", "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_test_id("stPopoverBody").locator("input[type=file]").set_input_files(file)


@pytest.mark.parametrize("hold", [0, 1000])  # ms: the page is redrawn under a slow click
def test_typing_and_then_clicking_opens_what_was_typed(menu, page, hold):
    button = menu("?iterations=20&c=0.5")
    upload(page, "(;SZ[5]KM[375];B[aa])")
    expect(page.get_by_text("is read as a komi")).to_be_visible()
    field(page, "Or paste one").fill(RECORD)
    button.click(delay=hold)
    page.wait_for_url("**game=hex&size=4&position=a1+b2+c3&iterations=20&c=0.5*")
    field(page, "After how many of its 3 moves?").fill("2")
    button.click(delay=hold)
    page.wait_for_url("**position=a1+b2&iterations=20&c=0.5*")


def test_the_answer_to_an_upload_is_in_sight(menu, page):
    button = menu("?game=tree")  # the game with the tallest form
    upload(page, "(;SZ[5]KM[375];B[aa];W[aa])")
    for answer in ("is read as a komi", "the point is taken", "After how many moves?"):
        expect(page.get_by_text(answer)).to_be_in_viewport(ratio=1)
    expect(button).to_be_in_viewport(ratio=1)


def test_an_outline_is_used_once_its_field_is_left_and_a_fault_is_in_sight(open_player, page):
    open_player("?game=tree&iterations=20&position=root+37/100%0A++A+60/79%0A++B+1/10%0A++C+2/11")
    page.get_by_role("button", name="Game:").click()
    field(page, "Outline").fill("root 9/10\n  A 9/10")
    page.get_by_text("Choose or type a position").click()
    fault = page.get_by_test_id("stPopoverBody").get_by_text("does not fit its children")
    expect(fault).to_be_in_viewport(ratio=1)
    field(page, "Outline").fill("root -/10\n└── Zed 9/10")
    page.mouse.click(100, 600)  # which closes the menu
    page.wait_for_url("**Zed*")
