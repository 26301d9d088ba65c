"""Links to recordings, and their saved form."""

import gc
import runpy
import zlib
from pathlib import Path

import pytest

from explainer.link import recordings
from explainer.link.recorded import link_to_file, read_link, write_saved
from explainer.link.saved import read_search, write_search
from explainer.player.answer import answer
from explainer.player.shown import Searches
from games.support.validation import InputError
from tests.recordings.runs import counts_in, record

GOLDEN = Path(__file__).parent / "golden" / "recording-version-1.mcts"
GOLDEN_COUNTS = {
    (): (4.5, 7),
    ("c1",): (0.0, 1),
    ("a2",): (1.0, 2),
    ("a2", "c1"): (1.0, 1),
    ("c2",): (0.0, 1),
    ("a3",): (1.0, 1),
    ("b3",): (0.0, 1),
    ("c3",): (0.5, 1),
}
CHECKOUT = Path(__file__).parents[3]


@pytest.fixture
def data(tmp_path):
    return record(tmp_path / "run.jsonl", iterations=30)[0]


def test_the_golden_file_opens_whole_and_at_its_step():
    link, trace = read_search(GOLDEN.read_bytes())
    assert link.view == {"at": "3", "phase": "expansion"}
    assert counts_in(trace) == GOLDEN_COUNTS
    assert trace.state.cells() == [1, 1, 0, 0, 2, 0, 0, 0, 0]


def test_a_saved_recording_keeps_its_file_and_its_step(data):
    link = link_to_file(data).changed(at=9, answer=None, phase="simulation")
    again, _ = read_search(write_search(link, link.trace))
    assert again.params() == link.params() and again.recording.data == data


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda saved: saved[:-9], "cut short"),
        (lambda saved: saved.replace(b"recording 1", b"recording 2"), "upgrade"),
        (lambda saved: saved[:27] + zlib.compress(b"[1]\n{}"), "damaged"),
        (
            lambda saved: saved[:27] + zlib.compress(b'{"c": "1"}\n{"n": 1, "q": 0, "kids": []}'),
            "'c' cannot",
        ),
    ],
)
def test_a_damaged_one_says_so(data, damage, message):
    with pytest.raises(InputError, match=message):
        link_to_file(damage(write_saved(link_to_file(data))))


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"recording": "../course/01-alpha-beta"}, "recording cannot be"),
        ({"recording": "0" * 20}, "open its file again"),
        ({"recording": "program-a", "c": "2"}, "'c' cannot change a recording"),
        ({"recording": "program-a", "at": "201"}, "from 1 to 200"),
    ],
)
def test_a_link_names_no_file_and_changes_nothing(params, message):
    with pytest.raises(InputError, match=message):
        read_link(params)


def test_a_new_server_answers_the_players_request(data):
    request = {"link": link_to_file(data).params(), "change": {"iterations": "99"}}
    message = answer(request, Searches())
    assert message["error"] == "'iterations' cannot change a recording."
    assert message["sides"][0]["trace"]["method"] == "recorded"


def test_a_recording_stays_while_a_browser_shows_it(data):
    link = link_to_file(data + b"\n\n")
    params = link.params()
    recordings.latest.clear()
    assert read_link(params).recording is link.recording
    del link
    gc.collect()
    with pytest.raises(InputError, match="open its file again"):
        read_link(params)


def test_the_lessons_recordings_are_what_their_programs_do(tmp_path):
    example = runpy.run_path(str(CHECKOUT / "examples" / "broken_searches.py"))
    assert example["PROGRAMS"].keys() == recordings.SHIPPED.keys()
    for name, program in example["PROGRAMS"].items():
        example["record"](*program, tmp_path / name)
        shipped = recordings.SHIPPED[name].read_text().replace('"version":1', '"version":2')
        assert (tmp_path / name).read_text() == shipped


def test_a_recording_can_stand_beside_a_right_search_of_its_position():
    link = read_link({"recording": "program-a", "beside": "0.7"})
    own, right = link.sides()
    assert own == read_link({"recording": "program-a"})
    assert (right.game, right.settings.c, right.settings.iterations) == (own.game, 0.7, 200)
    assert right.line.state == own.trace.state.game
    message = answer({"link": link.params()}, Searches())
    assert message["titles"] == ["Your search", "A right search, with c = 0.7"]
    assert "c " in answer({"link": link.params() | {"beside": "much"}}, Searches())["error"]
