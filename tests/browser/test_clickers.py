"""What clickers send, in the app and in the HTML file, and presenting without fullscreen."""

import pytest
from playwright.sync_api import expect

from explainer.exports import lesson_html
from explainer.lessons import find_lesson
from tests.browser.driver import Driver

pytestmark = pytest.mark.slow

SEARCH = "?game=tic-tac-toe&iterations=60&at=20"
WINDOW = {"x": 0, "y": 0, "width": 1280, "height": 720}
ON_TOP = """(root, [x, y]) => {
  const top = root.getRootNode().elementFromPoint(x, y);
  return root.contains(top) ? top.closest(".blank") ? "blank" : "player" : "page";
}"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("clickers") / "lesson.html"
    path.write_text(lesson_html(find_lesson("four-phases"), c_values=()), encoding="utf-8")
    return path.as_uri()


@pytest.fixture(params=["app", "file"])
def lesson(request, page):
    start = request.getfixturevalue(request.param)
    return Driver(page, start if request.param == "file" else f"{start}/lessons?lesson=four-phases")


def on_top(player):
    """What the top left and the middle of the window show."""
    return {player.root.evaluate(ON_TOP, point) for point in ([30, 20], [640, 400])}


def place(player):
    return player.root.locator("[data-name=stop]").inner_text(), player.moment


def test_down_and_up_walk_a_lesson_as_page_down_does(lesson):
    places = [place(lesson)]
    for _ in range(6):
        lesson.press("PageDown")
        places.append(place(lesson))
    assert places[0][0] != places[-1][0]
    for key, expected in (("ArrowUp", places[-2::-1]), ("ArrowDown", places[1:])):
        for each in expected:
            lesson.press(key)
            assert place(lesson) == each


def test_f5_presents_without_reloading_and_escape_ends_it(lesson, page):
    page.evaluate("window.loadedOnce = true")
    for key in ("F5", "Shift+F5"):
        lesson.press(key, 2)
        page.wait_for_function("document.fullscreenElement")
        assert on_top(lesson) == {"player"}
        lesson.press("Escape")
        page.wait_for_function("!document.fullscreenElement")
        assert on_top(lesson) == {"page", "player"}
    lesson.press("F5")
    page.wait_for_function("document.fullscreenElement")
    page.evaluate("document.exitFullscreen()")  # a real Escape never reaches the page
    expect(lesson.root.get_by_role("button", name="Present", pressed=False)).to_be_visible()
    assert page.evaluate("window.loadedOnce")


def test_a_blank_screen_lasts_until_the_next_key_or_click(lesson, page):
    before = place(lesson)
    for blank, back in ((".", "."), ("b", "PageDown"), ("B", "Escape"), (".", "F5")):
        lesson.press(blank)
        assert on_top(lesson) == {"blank"}
        lesson.press(back)
        assert "blank" not in on_top(lesson)
    page.wait_for_function("document.fullscreenElement")
    lesson.press("b")
    assert on_top(lesson) == {"blank"}
    page.mouse.click(640, 400)
    assert (on_top(lesson), place(lesson)) == ({"player"}, before)


@pytest.mark.parametrize(
    "browser_without",
    [
        "delete Element.prototype.requestFullscreen; delete Document.prototype.exitFullscreen",
        "Element.prototype.requestFullscreen = () => Promise.reject(new TypeError('refused'))",
    ],
    ids=["missing", "refused"],
)
def test_present_fills_the_window_without_fullscreen(lesson, page, browser_without):
    page.evaluate(f"() => {{ {browser_without} }}")
    for leave in (lambda: lesson.press("Escape"), lambda: lesson.click("Present")):
        lesson.click("Present")
        assert (lesson.root.bounding_box(), on_top(lesson)) == (WINDOW, {"player"})
        expect(lesson.alert).to_be_hidden()
        leave()
        assert on_top(lesson) == {"page", "player"}


def test_blanking_stops_the_growing_tree(open_player):
    player = open_player(SEARCH)
    player.press("g")
    player.press(".")
    assert (on_top(player), player.root.get_attribute("data-playback")) == ({"blank"}, "")


def test_a_menu_keeps_the_arrows_only_if_tab_led_to_it(open_player, page):
    player = open_player(SEARCH)
    for label, choice in (("Rollout policy", "decisive"), ("Step size", "phase")):
        menu, iteration = player.root.get_by_label(label), player.moment[0]
        menu.click()
        page.keyboard.press("ArrowDown")
        player.press("Enter")
        expect(menu).to_be_focused()
        player.press("ArrowDown")
        assert (menu.input_value(), player.moment[0]) == (choice, iteration + 1)
    for key in ("Shift+Tab", "Tab", "ArrowDown"):
        player.press(key)
    assert (menu.input_value(), player.moment[0]) == ("iteration", 22)


def test_letters_work_in_capitals_but_not_in_a_field(open_player, page):
    player = open_player(f"{SEARCH}&view=tree")
    for key, name in (("V", "Path"), ("Shift+Q", "Predict"), ("F", "Present")):
        player.press(key)
        expect(player.root.get_by_role("button", name=name, pressed=True)).to_be_visible()
    answer = player.root.get_by_label("Your answer")
    answer.press_sequentially("B1.f")
    expect(answer).to_have_value("B1.f")


def test_a_key_after_a_click_in_the_tree_draws_no_frame(open_player, page):
    player = open_player(SEARCH)
    bar = {"x": 0, "y": 44, "width": 10, "height": 48}  # the top bar's plain left end
    before = page.screenshot(clip=bar)
    page.mouse.click(400, 640)
    player.press("ArrowDown")
    assert page.screenshot(clip=bar) == before


def test_a_drag_in_the_picture_starts_no_selection(open_player):
    """WebKit starts one there unless the event is cancelled."""
    picture = open_player(SEARCH).root.locator(".picture svg")
    start = "(svg) => svg.dispatchEvent(new Event('selectstart', {cancelable: true}))"
    assert picture.evaluate(start) is False
