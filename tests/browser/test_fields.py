import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import choose, field

pytestmark = pytest.mark.slow


def test_refused_text_stays_and_text_without_enter_counts(open_player, page):
    player = open_player("?game=connect-four&iterations=50")
    iterations, seed = (page.get_by_role("textbox", name=n) for n in ("Iterations", "Random seed"))
    page.get_by_role("button", name="Settings").click()
    iterations.fill("3o0")
    seed.fill("7")
    expect(page.get_by_text("Not used. It is still '50'.")).to_be_visible()
    page.get_by_text("Solver", exact=True).click()
    expect(page).to_have_url(re.compile("seed=7.*solver=true"))
    expect(iterations).to_have_value("3o0")

    iterations.fill("1500")  # slow, uncompiled
    page.get_by_text("Solver", exact=True).click()
    seed.fill("8")
    player.root.click(position={"x": 5, "y": 300})
    expect(page).to_have_url(re.compile("iterations=1500&seed=8&at"), timeout=60_000)


def test_a_click_on_the_heels_of_a_choice_does_not_bring_back_old_text(open_player, page):
    player = open_player("?game=connect-four&position=4435&iterations=50")
    page.get_by_role("button", name="Game:").click()
    page.get_by_role("combobox", name="Game").first.click()
    page.get_by_role("option", name="Tic-tac-toe").click()
    player.root.click(position={"x": 5, "y": 300})
    page.get_by_role("tab", name="Export").click()
    expect(page.get_by_text("To take home")).to_be_visible()
    expect(page).to_have_url(re.compile("game=tic-tac-toe"))
    expect(player.alert).to_be_hidden()


def test_a_menu_whose_labels_have_changed_does_not_send_an_old_one(page, app):
    page.goto(f"{app}/sweep?runs=1&iterations=10&c=1")
    page.get_by_role("button", name="Settings").click()
    for game, first in (("Gridworld", "A small slippery map"), ("Pig", "Halfway to 20")):
        choose(page, "Game", game)
        expect(field(page, "Named position", exact=True)).to_have_value(first)
    field(page, "Runs", exact=True).fill("2")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("game=pig.*runs=2"))
