"""A student's session: whole in Chromium, and its core in Firefox and WebKit."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.site.student import best_move, params_of

pytestmark = pytest.mark.slow

SIZES = {"laptop": (1280, 720), "tablet": (820, 1180), "phone": (390, 844)}
PLAYER = "document.querySelector('[data-testid=player]').dataset"


@pytest.fixture(params=SIZES)
def device(request):
    (width, height), by_touch = SIZES[request.param], request.param != "laptop"
    size = {"width": width, "height": height}
    return {"viewport": size, "has_touch": by_touch, "is_mobile": by_touch}


def test_in_chromium(student, page, host, device):
    def press(name):
        button = student.root.get_by_role("button", name=name, exact=True)
        (button.tap if device["has_touch"] else button.click)()

    student.open("?game=connect-four&iterations=200")
    for name in ("Set up board", "4", "4", "5", "Done"):
        press(name)
    student.root.get_by_label("Rollout policy").select_option("decisive")
    student.expect_address(position="4 4 5", rollout="decisive")
    box = student.root.get_by_label("Exploration constant c").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, middle := box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"], middle, steps=8)
    page.mouse.up()
    student.expect_pythons_answer(c="4")
    student.type("Jump to iteration", "77")
    press("Back")
    student.wait()
    moment, cards = student.moment, student.cards()
    student.expect_address(at="77", answer=None)
    page.reload()
    student.wait()
    assert (student.moment, student.cards()) == (moment, cards)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    student.go_to("Play")
    student.open_menu("Game")
    student.choose("Game", "Tic-tac-toe")
    student.expect_address(game="tic-tac-toe")
    student.menu.get_by_role("button", name="Close").click()
    legal = student.root.get_by_role("group", name="Your moves").get_by_role("button")
    turn = page.get_by_test_id("board").locator("[data-name=turn]")
    while not re.search("wins|won|draw", turn.inner_text(), re.IGNORECASE):
        count = student.moves.count()
        if device["has_touch"]:
            turn.tap()  # or after a quick reply, the next move's tap would be half of a double tap
        press(legal.first.inner_text())
        expect(student.moves.nth(count)).to_be_attached()
        student.wait()
    first, reply, *_ = student.expect_address()["position"].split()
    assert reply == best_move({"position": first})

    student.expect_offline()
    host.stop()
    student.open("?game=hex&size=4&iterations=150")
    student.type("Value of c", "0.3")
    student.expect_pythons_answer(game="hex", c="0.3")
    student.open("lessons?lesson=four-phases&stop=2")
    expect(student.root.locator("[data-name=stop]")).to_have_text(re.compile("^2 of"))


@pytest.mark.parametrize("device", ["laptop"], indirect=True)
def test_its_core_in_other_browsers(other_browser, host, device):
    browser = other_browser

    def address(**wanted):
        def params():
            found = params_of(browser.evaluate("location.href"))
            return wanted.items() <= found.items() and found

        return browser.wait_until(params)

    def expect_pythons_answer(**wanted):
        best = best_move(address(**wanted))
        browser.press("END")
        browser.wait_until(lambda: browser.evaluate(f"{PLAYER}.best") == best)

    browser.open(host.url)
    browser.click(".menus > button:nth-of-type(2)")
    browser.wait_until(lambda: browser.texts("[data-field=iterations]"))
    browser.type("[data-field=iterations] input", "200")
    browser.click(":popover-open footer button")
    browser.click(".tools [data-do=set-up]")
    browser.click(".picker [data-name=legal] button")
    address(position="5 3 5 5 4 5 1")
    browser.click(".picker [data-do=set-up]")
    browser.choose("[data-name=rollout]", "Decisive rollouts")
    browser.drag("[data-name=c]", 0.5, 1)
    expect_pythons_answer(iterations="200", rollout="decisive", c="4")
    address(answer="true")
    [sentence] = browser.texts("[data-testid=sentence]")
    browser.reload()
    assert browser.texts("[data-testid=sentence]") == [sentence]

    browser.click('#pages [data-to="play"]')
    browser.wait_until(lambda: browser.texts(".game [data-name=legal] button"))
    browser.click(".game [data-name=legal] button")
    address(position=f"1 {best_move({'game': 'connect-four', 'position': '1'})}")

    browser.wait_until(lambda: browser.texts('[data-testid=engine][data-offline="true"]'))
    host.stop()
    browser.open(f"{host.url}?game=nim&iterations=150")
    expect_pythons_answer(game="nim")
