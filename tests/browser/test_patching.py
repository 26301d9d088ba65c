"""Steps reuse the page's elements, and leave nothing of one picture in the next."""

import random

import pytest

from tests.browser.driver import eventually

pytestmark = pytest.mark.slow

# Each element with its depth, attributes and words. One that has faded in keeps an opacity of 1.
ELEMENTS = """(svg) => {
  const list = (element, depth) => [
    [depth, element.tagName, element.firstElementChild ? "" : element.textContent,
     ...Array.from(element.attributes, ({name, value}) => `${name}=${value}`)
       .filter((attribute) => attribute !== "opacity=1").sort()].join(" "),
    ...[...element.children].flatMap((child) => list(child, depth + 1)),
  ];
  return list(svg, 0);
}"""
# How many elements the picture has after a step of one phase, and how many of them are new.
STEP = """(root) => {
  const all = () => [...root.querySelectorAll(".picture svg *")], before = new Set(all());
  root.querySelector('[data-step="phase 1"]').click();
  return [all().length, all().filter((element) => !before.has(element)).length];
}"""


@pytest.mark.parametrize(
    "link",
    [
        "?game=connect-four&position=4453&c=0.2&iterations=200&view=path",
        "?position=X...O...X&selection=puct&iterations=60&view=tree",
    ],
    ids=["path", "tree"],
)
def test_animated_steps_come_to_rest_on_the_picture_that_their_link_gives(open_player, page, link):
    page.emulate_media(reduced_motion="no-preference")
    player = open_player(f"{link}&at=40")
    svg = player.root.locator(".picture svg")
    keys = ["ArrowRight", "ArrowRight", "PageDown", "PageUp", "ArrowDown", "ArrowLeft"]
    for key in random.Random(link).choices(keys, k=25):
        player.press(key)
    iteration, phase, beat = player.moment
    fresh = page.context.new_page()
    fresh.goto(f"{page.url.split('?')[0]}{link}&at={iteration}&phase={phase}&beat={beat}")
    linked = fresh.locator("[data-busy=false] .picture svg")

    def is_the_same():
        assert svg.evaluate(ELEMENTS) == linked.evaluate(ELEMENTS)

    eventually(page, is_the_same)


def test_a_step_that_replaces_every_row_makes_few_elements(open_player):
    player = open_player("?game=connect-four&position=4453&c=0&iterations=700&at=690&view=path")
    shown, made = player.root.evaluate(STEP)
    assert player.moment[2] > 6 and shown > 250 and made < shown / 2
