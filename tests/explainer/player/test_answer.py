"""One request of the player, answered without a server."""

import json
import struct
import subprocess
import sys

import pytest

from explainer.link import Link
from explainer.player.answer import answer
from explainer.player.shown import Searches
from explainer.searches import trace_of
from visuals.player.wire import pack

LINK = {"game": "tic-tac-toe", "position": "X...O...X", "iterations": "50"}
WITHOUT_THREADS = """
import subprocess, sys, threading
threading.Thread.start = subprocess.Popen.__init__ = None
sys.modules["streamlit"] = sys.modules["starlette"] = sys.modules["numba"] = None
from explainer.player.answer import answer
from explainer.player.shown import Searches
message = answer({"link": {"iterations": "300"}, "change": {"c": "0.5"}}, Searches())
print(message["link"]["c"], *message["sides"][0]["trace"]["leaf"])
"""


def ask(**request):
    data = pack(answer({"link": LINK, **request}, Searches()))
    return json.loads(data[4 : 4 + struct.unpack_from("<I", data)[0]])


def test_an_answer_needs_no_streamlit_thread_or_process():
    c, *leaves = subprocess.check_output([sys.executable, "-c", WITHOUT_THREADS]).split()
    expected = trace_of(Link.from_url("iterations=300&c=0.5")).log.leaf
    assert (c, list(map(int, leaves))) == (b"0.5", list(expected))


def test_a_trace_is_sent_once():
    (side,) = ask()["sides"]
    (again,) = ask(have={side["key"]: [30]})["sides"]
    assert "trace" in side
    assert "trace" not in again
    assert "30" in again["details"]["nodes"]


def test_a_change_can_hold_from_the_cursor_on():
    message = ask(link=LINK | {"at": "20", "keep": "true"}, change={"c": "0"})
    assert message["link"] == LINK | {"changes": "20:c:0"}


def test_a_timed_search_gets_a_repeatable_link():
    message = ask(link=LINK | {"seconds": "0.02"})
    assert "seconds" not in message["link"]
    assert int(message["link"]["iterations"]) == message["sides"][0]["trace"]["leaf"]["$array"][2]


@pytest.mark.parametrize(
    "change", [{"c": "nan"}, {"c": [1]}, {"play": "b2"}, {"force": "z9"}, {"game": "nim"}]
)
def test_a_bad_change_keeps_the_search(change):
    message = ask(change=change)
    assert message["error"]
    assert message["link"] == LINK


@pytest.mark.parametrize("more", [{"network": "file"}, {"reuse": "5"}, {"at": "x"}, {"at": "²"}])
def test_a_bad_link_is_refused_and_the_held_search_can_still_be_stepped(more):
    searches = Searches()
    key = answer({"link": LINK}, searches)["sides"][0]["key"]
    message = answer({"link": LINK | more, "have": {key: [30]}}, searches)
    assert message["error"] and "link" not in message
    assert 30 in message["sides"][0]["details"]["nodes"]


def test_odd_wishes_for_nodes_are_ignored():
    key = ask()["sides"][0]["key"]
    nodes = ask(have={key: [-1, 10**9, "x", None, 2]})["sides"][0]["details"]["nodes"]
    assert "2" in nodes
    assert "-1" not in nodes


def test_ground_truth_is_shown_or_its_absence_is():
    def truth(link):
        have = {ask(link=link)["sides"][0]["key"]: []}
        while (overlay := ask(link=link, have=have)["sides"][0]["truth"])["pending"]:
            pass
        return overlay

    values = truth(LINK | {"truth": "true"})["values"]
    assert [move for move, value in values.items() if value == "loss"] == ["c1", "a3"]
    assert truth({"game": "tree", "truth": "true"})["note"] == "A typed tree has no true values"
