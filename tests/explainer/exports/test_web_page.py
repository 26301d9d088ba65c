"""What a web page holds. tests/browser/ opens the pages."""

from explainer.exports import usual_c_values
from explainer.exports.c_values import EVERY_STEP, FEW, c_values_by_family
from explainer.exports.web_page import chapters_of, prepare
from explainer.lessons import find_lesson
from explainer.link import Link
from explainer.player.shown import Shown
from explainer.searches import trace_of
from mcts.slices import finish
from mcts.twins import find_twins
from visuals.export.recordings import EFFORT, MOST_EFFORT, MOST_SHARES, share_of_effort
from visuals.player.details import all_details
from visuals.player.payload import describe
from visuals.player.wire import pack


def session_of(url):
    return Shown.of(Link.from_url(url))


def test_each_step_of_the_slider_has_the_engine_s_search_and_equal_ones_are_stored_once():
    session = session_of("position=b2,a1,c3&iterations=14")
    searches, recordings = prepare([session], [range(1, 2)], None)
    stored = recordings.message()
    assert {search["c"] for search in searches} >= {step / 100 for step in range(401)}
    assert 1 < len(stored) < 40
    for search in searches:
        (side,), trace = search["sides"], trace_of(session.link.changed(c=search["c"]))
        recording = stored[side["recording"]]
        whole = describe(trace)
        assert pack(recording["trace"] | {"periods": side["periods"]}) == pack(whole)
        assert pack(recording["details"]) == pack(
            all_details(trace) | {"twins": finish(find_twins(trace))}
        )


def test_chosen_values_of_c_are_the_only_ones():
    searches, _ = prepare([session_of("iterations=5&c=1")], [range(1, 2)], [0, 0.7])
    assert [search["c"] for search in searches] == [1, 0, 0.7]


def test_the_smallest_searches_of_a_page_get_every_step():
    large, small = session_of("iterations=100"), session_of("iterations=30")
    assert usual_c_values(large) == usual_c_values(small) == EVERY_STEP
    assert list(c_values_by_family([large, small]).values()) == [EVERY_STEP, FEW]
    assert usual_c_values(session_of("iterations=101")) == FEW


def test_joined_lessons_are_chapters():
    phases = find_lesson("four-phases")
    assert chapters_of(phases) == [{"title": "", "length": len(phases.stops)}]
    assert {"title": phases.title, "length": len(phases.stops)} in chapters_of(
        find_lesson("course")
    )


def test_hundreds_of_large_searches_share_a_bounded_effort():
    small, large = (trace_of(Link.from_url(f"iterations={count}")) for count in (10, 1000))
    assert share_of_effort([large] + [small] * 400) == EFFORT // MOST_SHARES
    assert MOST_EFFORT / 2 < 400 * share_of_effort([large] * 400) <= MOST_EFFORT
