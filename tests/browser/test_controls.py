"""Controls that are used together."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import eventually

pytestmark = pytest.mark.slow

OPENING = "?game=connect-four&position=535545&c=0.7&seed=1&iterations=300&step=phase"
# Time stands still for the growth, which so cannot end before the test does.
HOLD_TIME = "() => { const now = performance.now(); performance.now = () => now; }"


def test_whatever_moves_the_cursor_closes_the_board(open_player):
    player = open_player("?game=tic-tac-toe&iterations=50")
    board, tree = player.root.locator(".picker"), player.root.locator(".stages")
    for use in (
        lambda: player.click("Step"),
        lambda: player.click("3 Simulation"),
        lambda: player.press("End"),
        lambda: player.type("Jump to iteration", "7"),
        lambda: player.click("Watch it grow"),
    ):
        player.click("Set up board")
        expect(board).to_be_visible()
        use()
        expect(board).to_be_hidden()
        assert not tree.evaluate("(tree) => tree.inert")


def test_the_address_follows_c_while_the_tree_grows(open_player, page):
    player = open_player(OPENING)
    page.evaluate(HOLD_TIME)
    player.click("Watch it grow")
    player.root.get_by_label("Exploration constant c").fill("2")
    expect(page).to_have_url(re.compile("[?&]c=2&"))
    expect(player.root).to_have_attribute("data-playback", "growing")


@pytest.mark.parametrize("view", ["", "&answer=true"])
def test_predict_asks_at_once_and_then_about_an_update(open_player, view):
    player = open_player(OPENING + view)
    prompt = player.root.locator("[data-name=prompt]")
    player.click("Predict")
    expect(prompt).to_contain_text("Which child of the root does Blue select")
    for _ in range(6):  # to reveal, to the selection's end, to reveal, and three phases on
        if "Q/N" not in prompt.text_content():
            player.click("Step")
    expect(prompt).to_contain_text("What does Q/N of")


def test_a_phone_shows_the_whole_question_and_the_board(open_player, page):
    page.set_viewport_size({"width": 390, "height": 844})
    player = open_player(OPENING)
    player.click("Predict")
    prompt = player.root.locator("[data-name=prompt]")
    player.root.get_by_label("Question").select_option("score")
    expect(prompt).to_have_text("What is the selected child's UCB1 score?")

    def is_whole():
        assert prompt.evaluate("(text) => text.parentNode.scrollWidth") < 390
        board, bar = (
            player.root.locator(part).bounding_box() for part in ("[data-role=board]", ".bottom")
        )
        assert board["y"] + board["height"] <= bar["y"]

    eventually(page, is_whole)


def test_change_from_here_on_shows_beside_the_slider(open_player, page):
    player = open_player(f"{OPENING}&at=100&phase=backpropagation")
    reminder = player.root.get_by_role("button", name="From here on")
    expect(reminder).to_be_hidden()
    player.click("More")
    player.root.get_by_label("Change from here on").check()
    player.click("More")
    expect(reminder).to_be_visible()
    player.expect_readable()
    reminder.click()
    expect(reminder).to_be_hidden()
    player.type("Value of c", "2")
    expect(page).to_have_url(re.compile("[?&]c=2&"))


def test_without_the_model_c_stops_at_the_recorded_values(own_server, open_player, tmp_path):
    server = own_server(NUMBA_DISABLE_JIT="1", HF_HUB_CACHE=str(tmp_path))
    player = open_player(f"{server.url}/?game=sentence&answer=true")
    slider, typed = (player.root.get_by_label(n) for n in ("Exploration constant c", "Value of c"))
    for key, c in zip("+++----+", ["1.414", "2", "4", "2", "1.414", "1", "0.5", "1"], strict=True):
        player.press(key)
        expect(typed).to_have_value(c)
    box = slider.bounding_box()
    for share, c in [(0.9, "4"), (0.6, "2"), (0.02, "0")]:
        slider.click(position={"x": share * box["width"], "y": box["height"] / 2})
        expect(typed).to_have_value(c)
        expect(slider).to_have_value(c)
    expect(player.alert).to_be_hidden()
    player.type("Value of c", "0.6")
    expect(typed).to_have_value("0.5")
    expect(player.alert).to_contain_text("0, 0.25, 0.5, 1, 1.414, 2, 4. The nearest to 0.6")


def test_help_explains_the_discs_of_the_priors(open_player):
    player = open_player("?game=connect-four&selection=puct&priors=heuristic&iterations=9&at=2")
    colour = "(disc) => getComputedStyle(disc).fill"
    on_board = player.root.locator("[data-role=prior]").first.evaluate(colour)
    player.click("Help")
    sign = player.root.locator(".legend dt:has(+ dd:has-text('prior P')) circle").first
    assert sign.evaluate(colour) == on_board
