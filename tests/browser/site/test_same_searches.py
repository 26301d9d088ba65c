"""The browser's searches are Python's. Each is fetched as a saved search, which holds it whole."""

import hashlib
import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from explainer.lessons import find_lesson
from explainer.link import Link
from explainer.link.recorded import RecordedLink
from explainer.link.saved import read_search
from explainer.player.repeats import checksum, repeats
from explainer.player.shown import Searches
from explainer.searches import trace_of
from tests.explainer.link.test_search_spec import RELEASED

pytestmark = pytest.mark.slow


def browsers_trace(student, query):
    student.follow(f"?{query}")
    expect(student.alert).to_be_hidden()
    return read_search(student.save("Saved search"))[1]


@pytest.mark.parametrize("half", [0, 1])
def test_every_golden_link_has_its_checksum(student, half):
    student.open()
    for url, released in list(RELEASED.items())[half::2]:
        trace = browsers_trace(student, url)
        text = json.dumps([[vars(event) for event in trace.events()], trace.summary()])
        assert hashlib.sha256(text.encode()).hexdigest()[:16] == released, url


def test_the_live_search_repeats_every_stop_of_every_lesson(student):
    """The last bit of a network's priors depends on the platform, so this goes by the moves."""
    stops = (*find_lesson("start").stops, *find_lesson("course").stops)
    sides = (side for s in stops if not isinstance(s.link, RecordedLink) for side in s.link.sides())
    student.open()
    for link in {side.search_key(): side for side in sides}.values():
        trace = browsers_trace(student, urlencode(link.params()))
        assert checksum(trace) == checksum(trace_of(link)), link.params()


def test_how_sure_and_the_ground_truth_are_pythons(student):
    query = "game=tic-tac-toe&position=a1+b2+c3&iterations=50&truth=true&answer=true"
    student.open(f"?{query}")
    expect(student.root.locator("[data-name=truth]")).to_contain_text("avours a")
    student.click("How sure is it?")
    tally = student.page.get_by_test_id("tally")
    expect(tally).to_have_attribute("aria-busy", "false")
    runs = repeats(Link.from_url(query), 0, Searches(), 600)["runs"]
    moves = [run["moves"][budget] for budget in range(3) for run in runs]
    assert sorted(tally.get_by_role("button").all_inner_texts()) == sorted(moves)
