"""Comparing, records, and a lecture that outlives its server."""

import pytest
from playwright.sync_api import expect

from explainer.comparison import first_difference
from explainer.link import Link
from explainer.link.saved import write_search
from explainer.searches import trace_of
from mcts.strategy import proving_nodes
from tests.browser.conftest import STREAMLIT_RUN
from tests.browser.driver import at_rest, field


def test_two_searches_step_together_and_their_parting_is_marked(open_player, page):
    link = "compare?position=X...O...X&iterations=100&c=1.4&b.c=0.2"
    parting = first_difference(*map(trace_of, Link.from_url(link).sides()))
    player = open_player(link)
    expect(player.root.get_by_text(f"the same until iteration {parting}")).to_be_visible()
    assert player.sentence.nth(0).inner_text() == player.sentence.nth(1).inner_text()
    page.get_by_role("button", name=f"Go to iteration {parting}").click()
    expect(player.root).to_have_attribute("data-iteration", str(parting))
    assert len({card.get_attribute("data-move") for card in player.active.all()}) == 2
    player.root.scroll_into_view_if_needed()
    page.locator("[data-testid=stMain]").evaluate("(main) => main.scrollTo(0, 0)")
    assert player.unreadable() == []


@pytest.mark.slow
def test_an_uploaded_record_opens_at_the_chosen_move(open_player, page):
    open_player()
    page.get_by_role("button", name="Game:").click()
    page.get_by_text("Open a game record").click()
    record = "(;GM[11]SZ[4];B[a1]C[é];W[b2];B[c3])\r\n".encode("utf-16")
    file = {"name": "game.sgf", "mimeType": "text/plain", "buffer": record}
    page.locator("input[type=file]").first.set_input_files(file)
    field(page, "After how many of its 3 moves?").fill("2")
    page.get_by_role("button", name="Open this position").click()
    page.wait_for_url("**game=hex&size=4&position=a1+b2&*")


@pytest.mark.slow
def test_browsers_do_not_share_state(open_player, browser, app):
    open_player("?game=nim&at=30").type("Value of c", "0.3")
    with browser.new_context() as other:
        page = other.new_page()
        page.goto(app)
        expect(page.get_by_label("Value of c")).to_have_value("0.7")
        expect(page.get_by_test_id("player")).to_have_attribute("data-iteration", "1")


@pytest.mark.slow
def test_an_own_game_is_stepped_across_a_server_restart(own_server, open_player, page):
    server = own_server("--game", "examples/dots_and_boxes.py", "--iterations", "100")
    player = open_player(server.url)
    player.type("Value of c", "0.5")
    player.type("Jump to iteration", "40")
    assert player.unreadable() == []
    server.stop()
    for key in ("ArrowDown", "Shift+ArrowRight"):
        page.keyboard.press(key)
    assert player.moment[0] == 41
    shown = player.moment, player.sentence.inner_text()
    server.start()
    page.wait_for_selector("[data-test-connection-state=CONNECTED]")
    expect(player.root.get_by_label("Value of c")).to_have_value("0.5")
    assert (player.moment, player.sentence.inner_text()) == shown
    player.root.get_by_label("Rollout policy").select_option("decisive")
    page.wait_for_url("**c=0.5&rollout=decisive&at=41*")


@pytest.mark.slow
def test_a_game_goes_on_across_a_server_restart(own_server, page):
    server = own_server()
    page.goto(f"{server.url}/play?game=tic-tac-toe&position=a1+b2")
    move = page.get_by_test_id("board").get_by_role("button", name="b1")
    move.wait_for()
    page.wait_for_selector("[data-test-script-state=notRunning]")
    server.stop()
    page.wait_for_selector("[data-test-connection-state=CONNECTED]", state="detached")
    server.start()
    page.wait_for_selector("[data-test-connection-state=CONNECTED]")
    page.wait_for_selector("[data-test-script-state=notRunning]")
    move.click()
    expect(page.get_by_text("4. O c1")).to_be_visible()


@pytest.mark.slow
def test_games_and_named_positions_can_be_chosen_one_after_another(open_player, page):
    player = open_player("?position=X...O...X")
    page.get_by_role("button", name="Game:").click()
    for menu, choice, link in [
        ("Named position", "Forced block", "position=XX..O....&"),
        ("Game", "Connect Four", "game=connect-four&at"),
        ("Named position", "Open three", "position=4+4+5+5&"),
        ("Game", "Nim", "piles=15&"),
        ("Named position", "One pile of 6", "piles=6&"),
        ("Game", "Tic-tac-toe", "position=X...O...X&"),
    ]:
        page.get_by_role("combobox", name=menu).click()
        page.get_by_role("option", name=choice).click()
        page.wait_for_url(f"**{link}*")
        at_rest(page)  # by then an outdated value would have undone the choice
        player.wait()
        assert link in page.url
        expect(page.get_by_role("combobox", name=menu)).to_have_value(choice)


@pytest.mark.slow
def test_the_proof_view_shows_the_strategy_alone(open_player):
    link = "?position=XX..O....&solver=true"
    player = open_player(link)
    player.click("Proof")
    assert set(map(int, player.cards())) <= set(proving_nodes(trace_of(Link.from_url(link))))
    assert len(player.cards()) > 6
    assert player.unreadable() == []


@pytest.mark.slow
def test_streamlit_run_tunes_alike(own_server, open_player, page):
    server = own_server(command=STREAMLIT_RUN)
    player = open_player(f"{server.url}/?at=50&iterations=100")
    before = player.cards()
    player.type("Value of c", "0")
    assert player.cards() != before
    expect(page.locator(".scatterlayer .trace")).to_have_count(18)


@pytest.mark.slow
def test_an_opened_search_comes_into_view(open_player, page):
    link = Link.from_url("game=nim&iterations=30&at=7")
    file = {
        "name": "a.mcts",
        "mimeType": "text/plain",
        "buffer": write_search(link, trace_of(link)),
    }
    player = open_player("?iterations=20")
    page.get_by_role("tab", name="Export").click()
    (uploader := page.locator(".st-key-saved-search")).scroll_into_view_if_needed()
    expect(player.sentence).not_to_be_in_viewport()
    uploader.locator("input").set_input_files(file)
    expect(player.root).to_have_attribute("data-iteration", "7")
    expect(player.root).to_be_in_viewport(ratio=0.95)
