"""The diagrams fit a projector and a phone, and their words keep their size."""

import pytest

from tests.browser.driver import eventually, frames

FAULTS = """(diagram) => [...diagram.querySelectorAll("div, b, sup, svg")].flatMap((part) => {
  const box = part.getBoundingClientRect(), size = parseFloat(getComputedStyle(part).fontSize);
  const outside = box.left < 0 || box.right > innerWidth || (innerWidth > 1200 && box.bottom > 720);
  return outside || size < 16 ? [part.outerHTML.slice(0, 80)] : [];
})"""


@pytest.mark.parametrize("address", ["alphazero", "alpha-beta?games=1"])
def test_a_diagram_fits_and_is_readable(page, app, address):
    page.goto(f"{app}/{address}")
    diagram = page.locator(".diagram")
    diagram.locator("svg").first.wait_for()

    def fits():
        assert diagram.evaluate(FAULTS) == [], page.viewport_size

    for width, height in ((1280, 720), (1024, 768), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        frames(page)
        eventually(page, fits)
