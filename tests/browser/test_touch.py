"""The player on tablets and phones, used by touch alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import eventually

pytestmark = pytest.mark.slow

SMALL = "?game=connect-four&iterations=60"
TABLETS = ((820, 1180), (768, 1024), (744, 1133), (1024, 1366), (1180, 820), (1024, 768))
SMALL_CONTROLS = """(all) => all.filter((each) => each.offsetWidth && each.offsetHeight < 44)
  .map((each) => each.textContent)"""


@pytest.fixture
def device():
    return {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}


def tap(player, name):
    player.root.get_by_role("button", name=name, exact=True).tap()
    player.wait()


def centre(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, *fingers):
    """Each finger is (x, y, across, down)."""
    session = page.context.new_cdp_session(page)
    for step in range(9):
        points = [
            {"id": i, "x": x + across * step / 8, "y": y + down * step / 8}
            for i, (x, y, across, down) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})

    def is_drawn():
        drawn, room = player.root.locator(".picture svg").first.evaluate(
            "(svg) => [svg.viewBox.baseVal.width / svg.viewBox.baseVal.height,"
            " svg.clientWidth / svg.clientHeight]"
        )
        assert player.root.bounding_box()["width"] == width
        assert drawn == pytest.approx(room, rel=0.005)

    eventually(player.page, is_drawn)


@pytest.mark.parametrize(
    "link",
    [
        f"{SMALL}&at=50",
        "?game=hex&size=7&iterations=8&answer=true",
        "?game=gridworld&iterations=40&at=30",
        "?game=tree&iterations=30&at=20",
        "compare?c=0.2&b.c=2&at=8&iterations=8",
        "lessons?lesson=lecture&stop=15",
    ],
)
def test_a_step_fits_a_tablet_either_way_up(open_player, link):
    player = open_player(link)
    controls = player.root.locator(":is(.top, .tools, .lesson) button, .bottom > button")
    for size in TABLETS:
        resize(player, *size)
        player.expect_readable()
        assert controls.evaluate_all(SMALL_CONTROLS) == []


def test_an_upright_tablet_has_the_board_and_the_panel_under_the_tree(open_player):
    player = open_player(f"{SMALL}&at=50&view=path")
    tree, board, panel = (
        player.root.locator(f"[data-role={role}]").first.bounding_box()
        for role in ("tree", "board", "panel")
    )
    assert tree["width"] > 750
    assert tree["y"] + tree["height"] < min(board["y"], panel["y"])
    assert board["x"] + board["width"] < panel["x"]
    assert len(player.scores()) == 7


def test_taps_ask_why_not_and_what_if(open_player, page):
    player = open_player(f"{SMALL}&answer=true")
    row = player.root.locator("[data-root-move]").last
    move = row.get_attribute("data-root-move")
    assert row.bounding_box()["height"] == pytest.approx(44, abs=1)
    page.touchscreen.tap(*centre(row))
    expect(player.sentence).to_contain_text(f"Why not {move}?")
    tap(player, "Close")
    tap(player, "Path")
    page.touchscreen.tap(*centre(player.root.locator("[data-node='1']")))
    tap(player, "What if 1?")
    expect(page).to_have_url(re.compile("force"))


def test_fingers_drag_the_sliders_and_zoom_and_pan_the_tree(open_player, page):
    player = open_player(f"{SMALL}&c=2&view=tree")
    drag(page, (*centre(player.root.get_by_label("Exploration constant c")), -400, 30))
    expect(player.root.get_by_label("Value of c")).to_have_value("0")
    player.wait()
    x, y = centre(player.root.get_by_label("Timeline"))
    drag(page, (x, y, 400, -30))
    expect(player.root).to_have_attribute("data-iteration", "60")

    drag(page, (400, 400, 0, -90), (400, 440, 0, 90))
    expect(player.root.get_by_role("button", name="Fit the whole tree")).to_be_visible()
    tree = player.root.locator("[data-role=tree]")
    before = tree.inner_html()
    drag(page, (500, 450, -200, 0))

    def has_moved():
        assert tree.inner_html() != before

    eventually(page, has_moved)
    assert page.evaluate("visualViewport.scale") == 1


def test_a_phone_on_its_side_keeps_its_bars_whole_and_step_in_view(open_player, page):
    page.set_viewport_size({"width": 844, "height": 390})
    player = open_player(f"{SMALL}&at=50&phase=backpropagation")
    for name in ("Present", "Set up board", "Step", "Help"):
        expect(player.root.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("width", "height"), [(820, 1180), (390, 844)])
def test_a_move_is_tapped_with_the_sentence_and_the_tree_in_view(open_player, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    player = open_player("play?game=connect-four&iterations=20")
    board = page.get_by_test_id("board").get_by_role("img").first
    page.touchscreen.tap(*centre(board))
    moves = player.root.get_by_role("group", name="The moves so far").get_by_role("button")
    expect(moves).to_have_text(["1. Blue 4", re.compile("2. Red")])
    for part in (board, player.sentence, player.root.locator(".picture")):
        expect(part).to_be_in_viewport(ratio=0.95)
