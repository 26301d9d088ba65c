"""The player's conversation with the server, while a search is under way."""

import gc
import weakref

import pytest

from explainer import limits
from explainer.link import Link
from explainer.panels.session import Session
from explainer.player import answer, cache, turns
from explainer.searches import trace_of
from mcts.runner import runner
from tests.explainer.player.asking import Player

LONG = {"game": "connect-four", "iterations": "600", "at": "500"}


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch, uncompiled, no_searches_yet):
    monkeypatch.setattr(runner, "BATCH_SECONDS", 1e-9)  # one iteration a batch on any machine
    monkeypatch.setattr(turns, "FIRST_LOOK", 0)  # or a short search would end in one piece
    for name, seconds in (("FIRST_PIECE", 0), ("NEXT_PIECE", 0.001), ("TO_THE_CURSOR", 0)):
        monkeypatch.setattr(answer, name, seconds)


def test_a_search_arrives_in_growing_pieces():
    player = Player(LONG)
    first = player.ask()
    assert first["progress"] == {"budget": 600, "text": "Searching… 0%"}
    assert (first["link"]["iterations"], first["view"]) == ("600", {"at": "500"})
    player.ask_to_the_end()
    sizes = [len(trace["leaf"]) for trace in player.sent]
    assert sizes == sorted(set(sizes))
    assert (sizes[0], sizes[-1]) == (1, 600)
    assert sum(sizes) < 6 * 600
    assert [trace["partial"] for trace in player.sent] == [True] * (len(sizes) - 1) + [False]


def test_the_cursor_s_boards_come_with_the_piece_that_first_reaches_it():
    player = Player(LONG | {"at": "50"})
    described = []
    while not player.sent or player.sent[-1]["partial"]:
        (side,) = player.ask()["sides"]
        if "trace" in side:
            described.append((len(side["trace"]["leaf"]) >= 50, 50 in side["details"]["rollouts"]))
    reached = [has_boards for has_cursor, has_boards in described if has_cursor]
    assert reached == [True] + [False] * (len(reached) - 1)


def test_those_who_open_one_link_share_the_boards_of_its_first_picture():
    def first_boards(**link):
        return Player(LONG | {"at": "1"} | link).ask()["sides"][0]["details"]

    assert first_boards() is first_boards()
    assert first_boards()["rollouts"][1] != first_boards(seed="7")["rollouts"][1]


def test_a_restarted_server_sends_no_less_than_the_player_holds():
    player = Player(LONG)
    player.ask_to_the_end()
    cache.finished.clear()
    player.sent.clear()
    assert "progress" in player.ask()
    player.ask_to_the_end()
    assert not player.sent


def test_a_timed_search_stops_at_the_limit_with_a_note(monkeypatch):
    monkeypatch.setattr(limits, "APP", limits.APP._replace(iterations=300))
    link = {"game": "connect-four", "iterations": "10", "seconds": "50"}
    message = Player(link).ask_to_the_end()
    assert message["link"] == {"game": "connect-four", "iterations": "300"}
    assert "reached the limit of 300 iterations after" in message["error"]
    assert message["error"].endswith("seconds. It stopped there.")


def test_a_search_that_reaches_a_limit_keeps_what_it_has(monkeypatch):
    monkeypatch.setattr(limits, "APP", limits.APP._replace(nodes=400))
    player = Player(LONG)
    message = player.ask_to_the_end()
    done = len(player.sent[-1]["leaf"])
    assert 0 < done < 500
    assert message["link"]["iterations"] == message["view"]["at"] == str(done)
    assert f"limit of 400 nodes and untried moves after {done} iterations" in message["error"]
    assert list(player.sent[-1]["child"]) == list(trace_of(Link.read(message["link"])).log.child)


def test_both_compared_searches_arrive():
    player = Player(LONG | {"b.c": "0.1", "b.iterations": "700"})
    assert player.ask()["progress"]["budget"] == 700
    assert player.ask_to_the_end()["parting"] > 7
    assert [len(trace["leaf"]) for trace in player.traces.values()] == [600, 700]


def test_a_timed_comparison_shows_the_searches_that_its_new_link_gives():
    player = Player({"game": "connect-four", "seconds": "0.02", "b.rollout": "heuristic"})
    sides = Link.read(player.ask_to_the_end()["link"]).sides()
    expected = [list(trace_of(side).log.child) for side in sides]
    assert [list(trace["child"]) for trace in player.traces.values()] == expected


def test_no_verdict_is_given_on_a_piece():
    player = Player({"position": "X...O...X", "iterations": "600", "truth": "true"})
    while "progress" in (message := player.ask()):
        assert message["sides"][0]["truth"]["note"].partition("…")[0] in ("", "Solving")
    while (truth := player.ask()["sides"][0]["truth"])["pending"]:
        pass
    assert truth["note"].startswith("Favours a best move from")


def test_a_browser_holds_no_trace_beside_the_cache():
    Player(LONG).ask_to_the_end()
    session = Session()
    session.push(lambda: Link.read(LONG))
    session.follow({"link": LONG, "keys": [session.link.search_key()]})
    summary, trace = session.traces[0].summary(), weakref.ref(session.traces[0])
    cache.finished.clear()
    gc.collect()
    assert trace() is None
    assert session.traces[0].summary() == summary


def test_an_illegal_click_keeps_the_board():
    player = Player({"game": "tic-tac-toe"})
    errors = [player.ask(change={"play": move})["error"] for move in ("a1", "a1", "b2")]
    assert [bool(error) for error in errors] == [False, True, False]
    assert player.link["position"] == "a1 b2"
    assert "position" not in player.ask(change={"clear": ""})["link"]
