"""The gridworld's map, changed by clicks."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import field

pytestmark = pytest.mark.slow


def open_editor(open_player, page, link):
    open_player(f"?game=gridworld&iterations=20&{link}")
    page.get_by_role("button", name="Game:").click()
    menu = page.get_by_test_id("stPopoverBody")
    for part in (field(page, "Moves or board"), menu.get_by_role("combobox", name="Game")):
        expect(part.first).to_be_visible()
    expect(menu.get_by_text("Start", exact=True)).to_be_visible()
    return menu


def place(menu, what, cell):
    menu.get_by_text(what, exact=True).click()
    menu.locator(f"[class*=st-key-cell-{cell}-]").get_by_role("button").click()


def test_clicks_change_the_map_and_a_bad_one_is_refused(open_player, page):
    menu = open_editor(open_player, page, "map=SFF/FFG&position=down")
    text = field(page, "Map", exact=True)
    place(menu, "Hole", "b1")
    expect(text).to_have_value("SHF/FFG")
    expect(field(page, "Moves or board")).to_have_value("")
    place(menu, "Start", "b2")
    expect(text).to_have_value("FHF/FSG")
    page.wait_for_url("**map=FHF%2FFSG**")
    place(menu, "Floor", "b2")
    expect(menu.get_by_text("The map has no start")).to_be_visible()
    expect(text).to_have_value("FHF/FSG")


@pytest.mark.parametrize("size", [4, 8, 12])
def test_the_menu_fits_the_screen(open_player, page, size):
    rows = ["SFFF", "FHFH", "FFFH", "HFFG"]  # a named position, which adds a caption
    if size > 4:
        rows = ["S".ljust(size, "F"), *["H".rjust(size, "F")] * (size - 2), "G".rjust(size, "F")]
    menu = open_editor(open_player, page, f"slip=2/3&map={'/'.join(rows)}")
    cells = menu.locator(".st-key-map-cells button")
    expect(cells).to_have_count(size**2)
    box, first, last = (each.bounding_box() for each in (menu, cells.first, cells.last))
    across, down = last["x"] - first["x"], last["y"] - first["y"]
    assert (across, down) == pytest.approx([(size - 1) * first["width"]] * 2, abs=1)
    assert box["y"] + box["height"] <= 720
    assert menu.evaluate("(menu) => menu.scrollHeight <= menu.clientHeight")
