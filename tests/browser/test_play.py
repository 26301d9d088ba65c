"""The Play page, with clicks that come faster than the search."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import field

SLOW = "game=connect-four&seconds=60"  # the search is still thinking when each test ends


def open_board(page, url):
    page.goto(url)
    board = page.get_by_test_id("board")
    expect(board.get_by_text("Click the board or a move.")).to_be_visible()
    return board


def click(board, *names):
    for name in names:
        board.get_by_role("button", name=name, exact=True).click()


def record(page):
    return page.get_by_text(re.compile(r"^(\d+\. |No moves yet)"))


def test_a_move_and_its_undoing_show_while_the_search_thinks(page, app):
    board = open_board(page, f"{app}/play?{SLOW}&position=1+2+1+2")
    status = board.get_by_role("status")
    click(board, "4")
    expect(record(page)).to_have_text(re.compile(r"^5\. Blue 4"))
    expect(status).to_have_text("Searching…")
    click(board, "5", "6")
    expect(status).to_have_text("Searching… 2 clicks are waiting for your turn.")
    click(board, *["Take back"] * 4)
    expect(record(page)).to_have_text(re.compile(r"^2\. \w+ 2"))
    click(board, "7", "New game", "New game", "3")
    expect(record(page)).to_have_text("1. Blue 3")
    expect(status).to_have_text("Searching…")
    assert "seed=2" in page.url


def test_quick_clicks_on_the_board_are_played_in_order(page, app):
    board = open_board(page, f"{app}/play?game=connect-four&iterations=1500")
    picture = board.get_by_role("img")
    labels = [picture.get_by_text(column, exact=True).bounding_box() for column in "426"]
    for label in labels:
        page.mouse.click(label["x"], picture.bounding_box()["y"] + 200)
    expect(record(page)).to_have_text(re.compile(r"^6\. "))
    assert re.findall(r"Blue (\d)", record(page).inner_text()) == ["6", "2", "4"]


@pytest.mark.slow
def test_clicks_made_while_the_server_is_down_count_once(own_server, page):
    server = own_server()
    board = open_board(page, f"{server.url}/play?game=tic-tac-toe&position=a1+b2+b1+c1+a3+a2")
    click(board, "Take back")
    expect(record(page)).to_have_text(re.compile(r"^4\. O c1"))
    page.wait_for_selector("[data-test-script-state=notRunning]")
    server.stop()
    page.wait_for_selector("[data-test-connection-state=CONNECTED]", state="detached")
    click(board, "a3", "c2")
    server.start()
    expect(record(page)).to_contain_text("8. O ", timeout=120_000)
    assert "position=a1+b2+b1+c1+a3+a2+c2+" in page.url


@pytest.mark.slow
def test_a_game_chosen_in_the_menu_names_its_own_sides(page, app):
    board = open_board(page, f"{app}/play?game=connect-four&iterations=50")
    page.get_by_role("button", name="Game:").click()
    page.get_by_role("combobox", name="Game").first.click()
    page.get_by_role("option", name="Tic-tac-toe").click()
    expect(field(page, "Your side")).to_have_value("You play X")
    page.get_by_role("heading", name="Play against the search").click()  # closes the menu
    click(board, "b2")
    expect(record(page)).to_have_text(re.compile(r"^2\. O .*1\. X b2", re.DOTALL))
