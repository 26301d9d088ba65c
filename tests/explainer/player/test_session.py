import json
import struct

import pytest

from explainer.link import Link
from explainer.player.session import Session
from visuals.player.wire import pack

LINK = {"game": "tic-tac-toe", "position": "X...O...X", "iterations": "50"}


@pytest.fixture
def session():
    session = Session()
    session.show(Link.read(LINK))
    return session


def ask(session, **request):
    session.take(
        {
            "id": str(len(str(session.request))),
            "revision": session.revision,
            "link": LINK,
            **request,
        }
    )
    data = pack(session.message())
    return json.loads(data[4 : 4 + struct.unpack_from("<I", data)[0]])


def test_a_trace_is_sent_once(session):
    (side,) = ask(session)["sides"]
    (again,) = ask(session, have={side["key"]: [30]})["sides"]
    assert "trace" in side
    assert "trace" not in again
    assert "30" in again["details"]["nodes"]


def test_a_new_server_needs_only_the_request():
    message = ask(
        Session(), revision=7, link=LINK | {"at": "20", "keep": "true"}, change={"c": "0"}
    )
    assert message["link"] == LINK | {"changes": "20:c:0"}


def test_a_widget_overrules_a_request_in_flight(session):
    session.push(lambda: session.link.changed(seed=4))
    assert ask(session, revision=0)["link"]["seed"] == "4"


def test_a_timed_search_gets_a_repeatable_link(session):
    session.push(lambda: session.link.changed(seconds=0.02))
    assert "seconds" not in session.link.params()
    assert session.link.settings.iterations == session.traces[0].iterations > 0


@pytest.mark.parametrize(
    "request_",
    [
        {"change": {"c": "nan"}},
        {"change": {"c": [1]}},
        {"change": {"play": "b2"}},
        {"change": {"force": "z9"}},
        {"change": {"game": "nim"}},
        {"change": {"iterations": "200001"}},
        {"link": LINK | {"network": "file"}},
        {"link": LINK | {"reuse": "5"}},
        {"link": LINK | {"seconds": "61"}},
        {"revision": "x"},
    ],
)
def test_a_bad_request_keeps_the_last_good_search(session, request_):
    message = ask(session, **request_)
    assert message["error"]
    assert message["link"] == LINK


def test_odd_wishes_for_nodes_are_ignored(session):
    key = ask(session)["sides"][0]["key"]
    nodes = ask(session, have={key: [-1, 10**9, "x", None, 2]})["sides"][0]["details"]["nodes"]
    assert "2" in nodes
    assert "-1" not in nodes


def test_ground_truth_is_shown_or_its_absence_is(session):
    truth = ask(session, link=LINK | {"truth": "true"})["sides"][0]["truth"]
    assert [move for move, value in truth["values"].items() if value == "loss"] == ["c1", "a3"]
    truth = ask(session, link={"game": "tree", "truth": "true"})["sides"][0]["truth"]
    assert truth["note"] == "A typed tree has no true values"
