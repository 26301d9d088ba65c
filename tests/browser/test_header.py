"""The title, the links to the pages and the menus share one low header."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.driver import eventually, frames

PARTS = "h1, [data-testid=stHeader] :is(a, button), .st-key-menus button"
BOXES = """(parts) => parts.filter((part) => part.checkVisibility({ opacityProperty: true }))
  .map((part) => ({ name: part.textContent, ...part.getBoundingClientRect().toJSON(),
                    cut: [...part.querySelectorAll("p")].some((p) => p.scrollWidth > p.clientWidth),
                  }))"""


@pytest.mark.parametrize(
    "address",
    [
        "?game=connect-four&iterations=20",
        "lessons?lesson=alpha-beta",
        pytest.param("compare?game=connect-four&iterations=20", marks=pytest.mark.slow),
    ],
)
def test_nothing_in_the_header_collides_or_is_cut(open_player, page, address):
    open_player(address)
    expect(page.get_by_role("heading", name="Monte Carlo Tree Search", level=1)).to_be_visible()

    def fits():
        width = page.viewport_size["width"]
        boxes = sorted(page.locator(PARTS).evaluate_all(BOXES), key=lambda box: box["left"])
        for box in boxes:
            assert box["bottom"] <= 44 and box["right"] <= width and not box["cut"], (width, box)
        for one, other in pairwise(boxes):
            assert one["right"] <= other["left"] + 1, (width, one["name"], other["name"])

    for width in (1920, 1280, 1024, 390):
        page.set_viewport_size({"width": width, "height": 720})
        frames(page)
        eventually(page, fits)  # Streamlit lays its links out again
