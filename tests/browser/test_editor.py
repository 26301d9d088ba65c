"""Writing a lesson: no click and no file loses work, and a stop plays what its author saw."""

import pytest
from playwright.sync_api import expect

from explainer.lessons import read_lesson
from tests.browser.driver import Driver
from tests.browser.test_keeping import FILE, button, caption, download, editor

pytestmark = pytest.mark.slow

LINK = "?game=tic-tac-toe&iterations=50&at=30"


def written(page):
    return read_lesson(download(page, "Download as text").path().read_bytes())


def test_a_double_click_acts_on_one_stop_and_a_deletion_can_be_undone(page, app):
    def captions():
        return "".join(stop.caption for stop in written(page).stops)

    editor(page, f"{app}/{LINK}")
    for number, text in enumerate("abcd", 1):
        button(page, "Bookmark this moment").click()
        caption(page, number).fill(text)
    button(page, "Delete").nth(1).dblclick()
    expect(page.get_by_text("Stop 2 was deleted.")).to_be_in_viewport()
    assert captions() == "acd"
    button(page, "Delete").last.dblclick()
    caption(page, 1).fill("A")
    assert captions() == "Ac"
    for _ in range(2):
        button(page, "Undo").click()
    expect(button(page, "Undo")).to_be_hidden()
    button(page, "Down").first.dblclick()
    assert captions() == "bAcd"


@pytest.mark.parametrize(("typed", "title"), [("Mine", "Mine"), ("My lesson", "The file's")])
def test_a_file_gives_its_title_only_to_a_draft_without_one(page, app, typed, title):
    editor(page, f"{app}/{LINK}")
    page.get_by_role("textbox", name="Title").fill(typed)
    text = FILE.replace("\n", "\ntitle: The file's\n", 1)
    page.locator(".st-key-draft-file input").set_input_files(
        {"name": "my.lesson", "mimeType": "text/plain", "buffer": text.encode()}
    )
    expect(caption(page, 2)).to_have_value("Two")
    assert written(page).title == title


@pytest.mark.parametrize(
    ("before", "after"), [("phase", "beat"), ("beat", "phase"), ("phase", "iteration")]
)
def test_a_stop_plays_the_steps_that_were_seen(page, app, before, after):
    def steps():
        player.root.click(position={"x": 5, "y": 300})
        seen = [player.moment]
        for _ in range(4):
            player.press("ArrowRight")
            seen.append(player.moment)
        return seen

    player = editor(page, f"{app}/{LINK}&step={before}&phase=expansion")
    player.root.click(position={"x": 5, "y": 300})
    player.press("ArrowRight")
    button(page, "Bookmark this moment").click()
    player.root.get_by_label("Step size").select_option(after)
    seen = steps()
    button(page, "End here").click()
    button(page, "Play the lesson").click()
    page.wait_for_url("**/lessons**")
    expect(page.locator("[data-name=stop]")).to_have_text("1 of 1")
    player = Driver(page)
    assert steps() == seen
