"""The Play page: the game, the tree that chooses each reply, and quick clicks."""

import re

import pytest
from playwright.sync_api import expect

from explainer.link import Link
from explainer.searches import trace_of
from tests.browser.driver import Driver, field
from tests.waiting import until

SLOW = "game=connect-four&seconds=60"  # the search is still thinking when each test ends
BLOCK = "game=tic-tac-toe&position=a1+b2&iterations=300"
PROMOTION = "game=chess&iterations=5&position=8/P6k/8/8/8/8/8/K7+w+-+-+0+1"
# Notes each iteration that is drawn, and the moves made by then.
WATCH = """(root) => {
  window.seen = [];
  const moves = root.querySelector("[data-name=moves]");
  new MutationObserver(() => seen.push([+root.dataset.iteration, moves.children.length]))
    .observe(root, { attributeFilter: ["data-iteration"] });
}"""
# Each frame takes the same time, however busy the machine is.
STEADY_FRAMES = """() => {
  let time = performance.now();
  (function tick() { time += 16; requestAnimationFrame(tick) })();
  performance.now = () => time;
}"""


class Play(Driver):
    def __init__(self, page, url):
        super().__init__(page, url, wait=False)
        self.board = page.get_by_test_id("board")
        self.title = self.root.get_by_role("heading")
        self.moves = self.root.get_by_role("group", name="The moves so far").get_by_role("button")
        self.status = self.board.locator("[data-name=game-status]")
        self.root.and_(page.locator("[data-iteration]")).wait_for()

    def choose(self, *names):
        for name in names:
            self.root.get_by_role("button", name=name, exact=True).click()

    def expect_last(self, move):
        expect(self.moves.last).to_have_text(re.compile(f"^{move}"))

    def column(self, name):
        """A point of a column of Connect Four."""
        picture = self.board.get_by_role("img").first
        return picture.get_by_text(name, exact=True).bounding_box()["x"], picture.bounding_box()[
            "y"
        ] + 200


def test_a_reply_shows_its_tree_its_visits_and_its_mean_and_outlasts_a_reload(page, app):
    play = Play(page, f"{app}/play?{BLOCK}")
    expect(play.title).to_contain_text("watch it grow for a hint")
    expect(play.root).to_have_attribute("data-best", "")  # the tree gives nothing away
    play.choose("b1")
    play.expect_last("4. O c1")
    page.wait_for_url("**searched=3&means=*")
    moves = trace_of(Link.from_url("position=a1+b2+b1&iterations=300")).summary()["moves"]
    (block,) = (move for move in moves if move["move"] == "c1")
    mean = int(100 * block["reward"] / block["visits"] + 0.5)
    for _ in range(2):
        expect(play.title).to_have_text("The search that chose the 4th move: O c1")
        expect(play.board).to_contain_text("X to move. Your turn")
        expect(play.board).to_contain_text(f"O's mean score in each search: now {mean}%")
        expect(play.board.locator("[data-share-of]")).to_have_count(len(moves) - 1)
        play.wait()
        assert f"{block['reward']:g}/{block['visits']}" in play.cards().values()
        play.expect_readable()
        page.reload()


@pytest.mark.slow
def test_an_earlier_move_opens_in_place_and_the_game_waits(page, app):
    play = Play(page, f"{app}/play?{BLOCK}&keep_tree=true")
    play.choose("b1", "a3")
    play.expect_last("6. O a2")
    explore = play.root.get_by_role("link", name="Open in Explore")
    play.choose("6. O a2")
    expect(explore).to_have_attribute("href", re.compile("reuse=3"))
    play.choose("4. O c1")
    expect(play.title).to_have_text("The search that chose the 4th move: O c1")
    expect(play.board).to_be_hidden()
    play.type("Jump to iteration", "7")
    page.wait_for_url("**open=3&at=7*")
    page.reload()
    expect(play.root).to_have_attribute("data-iteration", "7")
    expect(explore).to_have_attribute(
        "href", re.compile(r"position=a1\+b2\+b1&iterations=300&at=7")
    )
    play.type("Value of c", "0")
    expect(play.title).to_contain_text("with other settings than the game's")
    play.choose("‹ Back to the game")
    expect(play.title).to_have_text("The search that chose the 6th move: O a2")
    page.wait_for_url(lambda url: "open=" not in url and "c=0" not in url)
    play.press("ArrowLeft")  # a step leaves the game too
    expect(play.board).to_be_hidden()


@pytest.mark.slow
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_tree_grows_before_its_move_is_played_unless_motion_is_reduced(page, app, motion):
    page.emulate_media(reduced_motion=motion)
    play = Play(page, f"{app}/play?{BLOCK}")
    play.choose("b1")
    play.expect_last("4. O c1")
    play.choose("Take back")  # from now on the server has the whole search at once
    play.expect_last("2. O b2")
    play.wait()
    page.evaluate(STEADY_FRAMES)
    play.root.evaluate(WATCH)
    play.choose("b1")
    play.expect_last("4. O c1")
    early = [(at, moves) for at, moves in page.evaluate("seen") if at < 300 and moves > 2]
    assert early == sorted(early) and all(moves == 3 for _, moves in early)
    assert len(set(early)) >= 3 if motion == "no-preference" else not early


@pytest.mark.slow
def test_the_keyboard_keeps_its_place_from_move_to_move(page, app):
    play = Play(page, f"{app}/play?game=connect-four&iterations=20")
    play.board.get_by_role("button", name="2", exact=True).press("Enter")
    play.expect_last("2. Red")
    for key in ("Tab", "Space"):
        page.keyboard.press(key)
    play.expect_last("4. Red")
    assert play.moves.all_inner_texts()[::2] == ["1. Blue 2", "3. Blue 3"]


@pytest.mark.slow
def test_a_double_click_makes_one_move(page, app):
    play = Play(page, f"{app}/play?game=connect-four&iterations=20")
    page.mouse.dblclick(*play.column("4"))
    play.expect_last("2. Red")
    play.board.get_by_role("button", name="1", exact=True).dblclick()
    play.choose("7")
    play.expect_last("6. Red")
    assert play.moves.all_inner_texts()[::2] == ["1. Blue 4", "3. Blue 1", "5. Blue 7"]


def test_a_move_and_its_undoing_show_while_the_search_thinks(page, app):
    play = Play(page, f"{app}/play?{SLOW}&position=1+2+1+2")
    play.choose("4")
    play.expect_last("5. Blue 4")
    expect(play.board).to_contain_text("Red to move. Searching…")
    expect(play.title).to_have_text("The search that is choosing the 6th move, for Red")
    expect(play.board.locator("[data-share-of]")).to_have_count(7)
    play.choose("5", "6")
    expect(play.status).to_have_text("2 clicks are waiting for your turn.")
    play.choose(*["Take back"] * 4)
    play.expect_last("2. Red 2")
    play.choose("7", "New game", "New game", "3")
    expect(play.moves).to_have_text(["1. Blue 3"])
    page.wait_for_url("**seed=2*")


def test_quick_clicks_on_the_board_are_played_in_order(page, app):
    play = Play(page, f"{app}/play?game=connect-four&iterations=1500")
    for point in [play.column(name) for name in "426"]:
        page.mouse.click(*point)
    play.expect_last("6. ")
    assert play.moves.all_inner_texts()[::2] == ["1. Blue 4", "3. Blue 2", "5. Blue 6"]


@pytest.mark.slow
def test_the_search_plays_itself_to_the_end_and_can_be_paused(page, app):
    play = Play(page, f"{app}/play?game=nim&piles=6")
    field(page, "Your side").select_option("Watch")
    expect(play.board).to_contain_text("The game is over: Blue wins.")
    expect(play.board.locator("[data-mean]")).to_have_count(3)
    play.choose("Pause", "Take back")
    expect(play.board).to_contain_text("Blue to move. The game waits.")
    play.wait()
    expect(play.moves).to_have_count(2)
    play.choose("Pause")
    expect(play.moves).to_have_count(3)


@pytest.mark.slow
@pytest.mark.parametrize("path", ["play", ""])
def test_a_promotion_asks_which_piece(page, app, path):
    player = Driver(page, f"{app}/{path}?{PROMOTION}")
    if not path:
        player.click("Set up board")
    board = player.root.locator(".game" if path else ".picker")
    box = board.locator("[data-role=board] path").first.bounding_box()
    for row in (1.5, 0.5):
        page.mouse.click(box["x"] + box["width"] / 16, box["y"] + box["height"] * row / 8)
    choice = board.get_by_role("group", name="Choice of move")
    expect(choice).to_contain_text("Which piece?")
    expect(choice.get_by_role("button")).to_have_text(["a8=N", "a8=B", "a8=R", "a8=Q"])
    assert len({each.inner_html() for each in choice.locator("svg").all()}) == 4
    choice.get_by_role("button", name="a8=R").click()
    page.wait_for_url("**a8%3DR*")
    expect(choice).to_be_hidden()


@pytest.mark.slow
def test_a_phone_shows_the_board_and_the_tree_together(page, app):
    page.set_viewport_size({"width": 390, "height": 844})
    play = Play(page, f"{app}/play?game=connect-four&iterations=200")
    play.choose("4")
    play.expect_last("2. Red")
    for part in (play.board.get_by_role("img").first, play.root.locator(".picture")):
        expect(part).to_be_in_viewport(ratio=0.95)


@pytest.mark.slow
def test_clicks_made_while_the_server_is_down_count_once(own_server, page):
    server = own_server()
    play = Play(page, f"{server.url}/play?game=tic-tac-toe&position=a1+b2+b1+c1+a3+a2")
    play.choose("Take back")
    play.expect_last("4. O c1")
    page.wait_for_selector("[data-test-script-state=notRunning]")
    server.stop()
    page.wait_for_selector("[data-test-connection-state=CONNECTED]", state="detached")
    play.choose("a3", "c2")
    server.start()
    expect(play.moves).to_have_count(8, timeout=120_000)
    page.wait_for_url("**position=a1+b2+b1+c1+a3+a2+c2+*")


@pytest.mark.slow
def test_a_game_chosen_in_the_menu_is_an_ordinary_game(page, app):
    play = Play(page, f"{app}/play?game=connect-four&iterations=50")
    page.get_by_role("button", name="Game:").click()
    page.get_by_role("combobox", name="Game").first.click()
    page.get_by_role("option", name="Tic-tac-toe").click()
    expect(field(page, "Your side").locator(":checked")).to_have_text("You play X")
    page.get_by_role("heading", name="Monte Carlo Tree Search").click()  # closes the menu
    play.choose("b2")
    expect(play.moves).to_have_text(["1. X b2", re.compile(r"^2\. O ")])
    expect(play.board).to_contain_text("X to move. Your turn")


@pytest.mark.slow
def test_the_letters_under_a_board_are_whole(page, app):
    play = Play(page, f"{app}/play?game=go&size=9&iterations=5")
    expect(play.board.get_by_role("img").first.get_by_text("j", exact=True)).to_be_visible()
    until(lambda: "j is cut off" not in play.unreadable())
