"""The HTML file in a second browser engine."""

import pytest

from explainer.exports import lesson_html, search_html
from explainer.lessons import Lesson, Stop
from explainer.link import Link
from explainer.player.shown import Shown
from games import position
from mcts import Settings, search
from tests.browser.test_growth import LOWEST_BRANCH

pytestmark = pytest.mark.slow

STOPS = (
    Stop(Link.from_url("game=nim&iterations=9"), "First."),
    Stop(Link.from_url("game=connect-four&iterations=60&at=50&view=path"), "Second."),
    Stop(Link.from_url("algorithm=alpha-beta&iterations=20&at=8"), "Third."),
)
CAPTION = '[data-name="caption"]'


def counts_shown(firefox):
    return [firefox.texts(f'[data-node="{n}"] [data-role="counts"]')[0] for n in range(1, 8)]


def counts_after(iterations, c=2**0.5):
    root = search(position("connect-four"), Settings(iterations=iterations, c=c)).tree()
    return [f"{child.reward:g}/{child.visits}" for child in root.children.values()]


def test_keys_step_a_lesson_and_a_reload_returns_to_the_stop(firefox, tmp_path):
    path = tmp_path / "lesson.html"
    path.write_text(lesson_html(Lesson("Three stops", STOPS), c_values=[2]), encoding="utf-8")
    firefox.open(path.as_uri())
    assert firefox.texts("h1") == ["Three stops"] and firefox.texts(CAPTION) == ["First."]

    firefox.press("PAGE_DOWN")
    assert counts_shown(firefox) == counts_after(49)
    firefox.press("SHIFT", "ARROW_DOWN")
    assert counts_shown(firefox) == counts_after(50)
    firefox.press("+")
    assert counts_shown(firefox) == counts_after(50, c=2) != counts_after(50)

    firefox.wait_until(lambda: firefox.evaluate("location.hash") == "#stop=2")
    firefox.reload()
    assert firefox.texts(CAPTION) == ["Second."]
    assert counts_shown(firefox) == counts_after(49)

    firefox.click('.course [data-name="open"]')
    firefox.click('.course a[href$="#stop=3"]')
    firefox.wait_until(lambda: firefox.texts(CAPTION) == ["Third."])
    firefox.press("PAGE_UP")
    assert firefox.texts(CAPTION) == ["Second."]
    assert firefox.evaluate("[innerWidth, document.documentElement.scrollHeight]") == [1280, 720]


def test_the_whole_tree_grows_and_a_reload_returns_to_the_answer(firefox, tmp_path):
    path = tmp_path / "search.html"
    shown = Shown.of(Link.from_url("game=connect-four&iterations=300"))
    path.write_text(search_html(shown, c_values=[]), encoding="utf-8")
    firefox.open(path.as_uri())
    firefox.click('[data-do="grow"]')
    firefox.wait_until(lambda: firefox.texts('[data-role="result"]'))
    firefox.press("END")  # pauses
    firefox.press("END")
    firefox.wait_until(lambda: firefox.evaluate("location.hash") == "#at=300&answer=true")
    firefox.reload()
    assert firefox.texts('[data-role="tally"]') == ["all 301 nodes"]
    assert firefox.evaluate(f"({LOWEST_BRANCH})(document.querySelector('canvas'))") > 0.7


def test_a_clicker_presents_and_blanks(firefox, tmp_path):
    path = tmp_path / "lesson.html"
    path.write_text(lesson_html(Lesson("Three stops", STOPS), c_values=[]), encoding="utf-8")
    firefox.open(path.as_uri())
    for key in ("F5", "ARROW_DOWN", "."):
        firefox.press(key)
    assert firefox.texts(f".presenting:has(.blank[open]) {CAPTION}") == ["Second."]
    firefox.press("b")
    firefox.press("ESCAPE")
    firefox.wait_until(lambda: not firefox.texts(".presenting, .blank[open]"))


def test_a_script_s_errors_are_noticed(firefox, tmp_path):
    path = tmp_path / "broken.html"
    path.write_text("<!doctype html><meta charset=utf-8><script>missing()</script>")
    firefox.marionette.navigate(path.as_uri())
    firefox.wait_until(firefox.errors)
    assert firefox.errors() == ["ReferenceError: missing is not defined"]
    with firefox.marionette.using_context("chrome"):
        firefox.evaluate("Services.console.reset()")
