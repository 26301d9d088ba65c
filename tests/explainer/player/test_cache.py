"""Searches that a class shares: in pieces, in turn, and within bounds."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from cachetools import LRUCache

from explainer import limits
from explainer.link import Link
from explainer.player import cache, turns
from explainer.player.pieces import SearchInPieces, with_budget
from explainer.searches import trace_of
from games import InputError
from mcts import minimax
from mcts.runner import Runner, runner
from mcts.runner.storage import columns

pytestmark = pytest.mark.usefixtures("no_searches_yet")

SEARCHES = [
    "game=connect-four&iterations=400",
    "game=hex&size=4&selection=rave&iterations=300&changes=100:c:0.2",
    "game=tic-tac-toe&selection=puct&priors=heuristic&solver=true&iterations=300",
    "game=tic-tac-toe&algorithm=alpha-beta&iterations=300",
    "game=tree&iterations=200",
]


def same(one, other):
    np.testing.assert_equal(columns(one.nodes), columns(other.nodes))
    np.testing.assert_equal(columns(one.log), columns(other.log))
    assert one.summary() == other.summary()


@pytest.fixture
def short_batches(monkeypatch, uncompiled):
    monkeypatch.setattr(runner, "BATCH_SECONDS", 0.0005)
    monkeypatch.setattr(minimax, "BATCH_SECONDS", 0.0005)


def pieces_of(link):
    search, pieces = SearchInPieces(link, cache.recall), {}
    while not search.progress.over:
        search.advance()
        pieces[search.progress.trace.iterations] = search.progress.trace
    return pieces


@pytest.mark.parametrize("query", SEARCHES)
def test_each_piece_is_the_search_with_that_budget(short_batches, query):
    link = Link.from_url(query)
    pieces = pieces_of(link)
    assert len(pieces) > 2
    assert max(pieces) == trace_of(link).iterations
    for iterations, piece in pieces.items():  # after the end: a piece must not change later
        same(piece, trace_of(with_budget(link, iterations)))


def test_a_reused_tree_comes_in_pieces_too(short_batches):
    link = Link.from_url("position=a1 b2 c3 b1&reuse=0 2&iterations=300")
    pieces = pieces_of(link)
    assert not pieces[0].summary()["moves"][0]["visits"]
    same(pieces[300], trace_of(link))


def test_the_first_iteration_needs_no_time():
    progress = cache.progress_of(Link.from_url("game=go&iterations=100000"), 0)
    assert (progress.trace.iterations, progress.over) == (1, False)


def test_thirty_who_ask_together_share_one_search(monkeypatch, short_batches):
    begun, together = [], threading.Barrier(30)
    prepare = Runner.prepare_root
    monkeypatch.setattr(Runner, "prepare_root", lambda self: (begun.append(self), prepare(self)))

    def ask(_):
        together.wait()
        return cache.cached_trace(Link.from_url("game=tree&iterations=3000"))

    with ThreadPoolExecutor(30) as pool:
        traces = list(pool.map(ask, range(30)))
    assert len(begun) == 1
    assert all(trace is traces[0] for trace in traces)
    assert traces[0].iterations == 3000


def test_different_searches_are_all_answered(short_batches):
    links = [Link.from_url(f"game=tree&iterations=500&seed={seed}") for seed in range(12)]
    with ThreadPoolExecutor(12) as pool:
        for link, trace in zip(links, pool.map(cache.cached_trace, links), strict=True):
            same(trace, trace_of(link))
    assert not turns.wanted
    assert not cache.under_way


def test_a_long_search_queues_behind_shorter_ones_and_says_so(monkeypatch):
    def begun(iterations):
        search = SearchInPieces(Link.from_url(f"game=tree&iterations={iterations}"), cache.recall)
        search.advance()
        search.runner.pace, search.runner.elapsed = 0.001, 1
        return search

    short, long = begun(100), begun(100_000)
    monkeypatch.setattr(turns, "wanted", [begun(1000), begun(2000), begun(3000)])
    queued = turns.work_on(long, 0.05)
    assert (queued.behind, queued.trace.iterations) == (3, 1)
    assert turns.work_on(short, 60).over
    turns.wanted.clear()
    assert turns.work_on(long, 0.05).behind == 0
    assert long.runner.done > 1


@pytest.mark.parametrize(("seconds", "iterations"), [(0, 1), (1e-9, 50)])
def test_a_search_that_needs_only_a_moment_is_not_cut_off(monkeypatch, seconds, iterations):
    monkeypatch.setattr(SearchInPieces, "seconds_left", 0.001)
    assert cache.progress_of(Link.from_url("iterations=50"), seconds).trace.iterations == iterations


def test_finished_searches_are_bounded(monkeypatch):
    monkeypatch.setattr(cache, "finished", LRUCache(1_000_000, getsizeof=cache.size_of))
    links = [Link.from_url(f"iterations=50&seed={seed}") for seed in range(20)]
    traces = [cache.cached_trace(link) for link in links]
    assert cache.recall(links[-1]) is traces[-1]
    assert cache.recall(links[0]) is None


def test_a_search_that_nobody_asks_for_is_dropped():
    cache.progress_of(Link.from_url("game=go&iterations=100000"), 0)
    (search,) = cache.under_way.values()
    cache.under_way.expire(cache.under_way.timer() + limits.PAUSED_SECONDS + 1)
    assert not cache.under_way
    assert search.runner.done == 1


@pytest.mark.parametrize("search", ["game=tree", "game=othello&algorithm=minimax"])
def test_every_kind_of_search_obeys_the_time_limit_and_stops_when_unwanted(monkeypatch, search):
    def unwanted():
        raise InputError("nobody waits")

    link = Link.from_url(f"{search}&iterations=200000")
    with pytest.raises(InputError, match="nobody waits"):
        cache.cached_trace(link, unwanted)
    monkeypatch.setattr(limits, "APP", limits.APP._replace(seconds=0.1))
    with pytest.raises(InputError, match=r"limit of 0\.1 seconds"):
        cache.cached_trace(link.changed(seed=1))
