import json
import random
import zlib
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

from explainer import networks, searches
from explainer.exports import search_html
from explainer.link import Link
from explainer.link.saved import read_search, write_search
from explainer.panels.exports import open_saved
from explainer.panels.session import Session
from explainer.player.shown import Shown
from games.catalogue import own_games
from games.custom.python_file import load_game
from games.support.validation import InputError
from mcts.network.shipped import shipped_network
from mcts.runner.storage import columns
from mcts.trace.saved import file
from mcts.trace.saved.columns import COLUMNS
from mcts.trace.saved.legality import MoveChecker
from mcts.trace.trace import Trace
from visuals.export import renderer, tables
from visuals.player.payload import describe
from visuals.player.wire import pack

GOLDEN = Path(__file__).parent / "golden" / "version-1.mcts"
LINKS = [
    "iterations=0",
    "position=a1 a2 b1 b2 c1",
    "position=a1 a2 b1 b2 c1&algorithm=minimax",
    "iterations=80&at=40&phase=simulation&view=tree&changes=20:c:0.1,30:force:b2,40:force:",
    "position=b2 b1&iterations=400&solver=true&shortcuts=true",
    "position=b2 b1&iterations=400&solver=true&expansion=all&selection=rave",
    "position=a1 a2 b1 b2&iterations=30&solver=true&force=c3",
    "position=b2 a1 c3&iterations=200&reuse=1 2&solver=true&selection=rave",
    "position=b2 a1&iterations=100&reuse=0&selection=puct&noise=0.3",
    "iterations=40&selection=puct&network=shipped&mix=0.5",
    "iterations=40&selection=flat&rewards=signed",
    "position=b2 a1&algorithm=alpha-beta&order=random",
    "game=connect-four&algorithm=alpha-beta&depth_limit=3&iterations=50",
    "game=connect-four&iterations=40&cutoff=3&rollout=heuristic",
    "game=nim&iterations=60&solver=true",
    "game=hex&size=4&iterations=40&selection=rave",
    "game=othello&iterations=6",
    "game=go&size=3&iterations=20",
    "game=p-game&iterations=30",
    "game=gridworld&map=SFG/FHF&slip=0.2&discount=0.9&iterations=60&selection=puct&cutoff=3",
    "game=gridworld&slip=0.5&position=down a2&reuse=0&step_reward=-3&discount=0.8&iterations=60",
    "game=pig&target=10&position=roll&iterations=60",
    "game=tree&position=root 37/100%0A A 60/79%0A B 1/10%0A C 2/11&iterations=20",
    pytest.param(
        "game=chess&iterations=6&cutoff=8",
        marks=pytest.mark.skipif(not find_spec("chess"), reason="chess is not installed"),
    ),
]


def saved(url):
    link = Link.from_url(url)
    trace = searches.trace_of(link)
    return link, trace, write_search(link, trace)


def rewritten(data, change):
    """The file with a right checksum, after `change(header, columns)`."""
    first, _, packed = data.partition(b"\n")
    line, _, numbers = zlib.decompress(packed).partition(b"\n")
    header = json.loads(line)
    arrays = {name: a.copy() for name, a in file.read_columns(header["lengths"], numbers).items()}
    change(header, arrays)
    numbers = b"".join(arrays[name].tobytes() for name in COLUMNS)
    return first + b"\n" + zlib.compress(json.dumps(header).encode() + b"\n" + numbers)


@pytest.mark.parametrize("url", LINKS)
def test_a_search_opens_exactly_as_it_was(url):
    link, trace, data = saved(url)
    again, opened = read_search(data)
    trace.nodes.move[0] = 0  # a reused root remembers its move, which nothing reads
    assert again.params() == link.params()
    assert pack(describe(opened)) == pack(describe(trace))
    assert opened.summary() == trace.summary()
    for table in ("nodes", "log"):
        np.testing.assert_equal(columns(getattr(opened, table)), columns(getattr(trace, table)))


def test_the_golden_file_opens_as_saved_though_this_engine_searches_otherwise():
    link, trace = read_search(GOLDEN.read_bytes())
    assert (link.game, link.position, link.view["at"]) == ("tic-tac-toe", "b2 a1", "7")
    expected = json.loads(GOLDEN.with_suffix(".json").read_text(encoding="utf-8"))
    assert trace.summary() == expected != searches.trace_of(link).summary()
    session = Session()
    session.push(lambda: link)
    open_saved(session, GOLDEN.read_bytes())
    assert session.traces[0].summary() == expected
    assert session.jump == session.order


def test_version_1_is_saved_again_as_version_2():
    link, trace = read_search(GOLDEN.read_bytes())
    golden = GOLDEN.with_name("version-2-without-plug-ins.mcts").read_bytes()
    for data in (write_search(link, trace), golden):
        assert data.startswith(b"mcts-explainer search 2\n")
        again, opened = read_search(data)
        assert (again, pack(describe(opened))) == (link, pack(describe(trace)))


def test_an_own_game_may_number_its_moves_otherwise():
    path = Path(__file__).parents[3] / "examples" / "dots_and_boxes.py"
    try:
        _, trace, data = saved(f"game={load_game(path).id}&iterations=30")
        game = load_game(path)
        moves = game.start().file
        moves.names.reverse()
        moves.codes.update({name: code for code, name in enumerate(moves.names)})
        _, opened = read_search(data)
        assert list(opened.nodes.move) != list(trace.nodes.move)
        assert list(opened.events()) == list(trace.events())
    finally:
        own_games.clear()


def test_a_search_made_with_a_network_opens_and_exports_without_it(monkeypatch):
    monkeypatch.setattr(networks, "own_networks", [shipped_network("tic-tac-toe")])
    _, trace, data = saved("iterations=30&selection=puct&network=file")
    networks.own_networks.clear()
    session = Session()
    open_saved(session, data)
    assert session.traces[0].summary() == trace.summary()
    assert search_html(Shown.of(session.link, session.searches)).startswith("<!doctype html>")


def test_a_bad_file_names_the_cause_and_leaves_the_session_alone(monkeypatch):
    link, _, data = saved("iterations=30")
    monkeypatch.setattr(file, "UNPACKED_BYTES", 100_000)

    def change(column, index, value):
        return rewritten(data, lambda _, arrays: arrays[column].put(index, value))

    def relink(**params):
        return rewritten(data, lambda header, _: header["link"].update(params))

    first = b"mcts-explainer search 2\n"
    cases = [
        (b"", "not a saved search"),
        (data[:-9], "damaged"),
        (data + b"!", "damaged"),
        (data[:99] + bytes([data[99] ^ 1]) + data[100:], "damaged"),
        (data.replace(b"search 2", b"search 3", 1), "version 3"),
        (first + zlib.compress(bytes(200_000)), "too large"),
        (first + zlib.compress(b"[" * 50_000), "line of JSON"),
        (relink(game="ludo"), "game cannot be 'ludo'"),
        (relink(position="b2"), "wrong side"),
        (relink(position="b2 a1"), "not the legal ones"),
        (relink(solver="true"), "wrong length"),
        (relink(iterations="3"), "number of iterations"),
        (change("parent", 3, 3), "parent has a number out of range"),
        (change("result", 0, np.nan), "result has a number out of range"),
        (change("result", 0, 0.25), "not that of its game"),
        (change("plies", [0, 2], 1), "illegally"),
        (change("visits", 1, 29), "do not add up"),
        (change("leaf", 20, 0), "do not grow its tree"),
        (change("proof", 2, 1), "proofs"),
    ]
    session = Session()
    session.push(lambda: link.changed(seed=5))
    before = (session.link, session.traces)
    for bad, cause in cases:
        open_saved(session, bad)
        assert cause in session.error
        assert (session.link, session.traces) == before


@pytest.mark.parametrize("url", [LINKS[i] for i in (3, 4, 5, 7, 11)])
def test_whatever_opens_can_be_played(url):
    """With one number changed, a file is refused, or else every step of it can be drawn."""
    dice, (_, _, data) = random.Random(url), saved(url + "&iterations=14&at=1")
    refused = 0

    def change(_, arrays):
        column = dice.choice([array for array in arrays.values() if len(array)])
        other = dice.choice([-1, 0, 1, 2, 13, 2**31 - 1, dice.choice(column)])
        column[dice.randrange(len(column))] = np.array(other).astype(column.dtype)

    opened = []
    for _ in range(150):
        try:
            opened.append(read_search(rewritten(data, change))[1])
        except InputError:
            refused += 1
    assert 50 < refused < 150
    for trace in opened:
        assert pack(describe(trace)) and trace.summary() and tables.nodes_csv(trace)
        assert not isinstance(trace, Trace) or len(list(trace.events())) == 4 * trace.iterations
    for trace in opened[:3]:
        assert renderer.slides(renderer.Subject([trace], {"step": "phase"}), 60)


@pytest.mark.numba
def test_the_compiled_checker_agrees():
    trace = searches.trace_of(Link.from_url("iterations=1"))
    labels = [trace.state.label(move) for move in range(9)]
    start = trace.state.play(trace.nodes.move[trace.log.child[0]])
    plies = np.array(trace.log.plies)
    plain, fast = (MoveChecker(start, labels, len(plies), 1) for _ in range(2))
    plain.kernel.compiles = False
    fast.kernel.compile()
    assert fast.kernel.is_compiled
    assert fast.end_of(start, plies) == plain.end_of(start, plies) >= (0, 0)
    with pytest.raises(InputError, match="illegally"):
        fast.end_of(start, np.repeat(plies, 2))


def test_showing_the_ground_truth_keeps_an_opened_search():
    session = Session()
    open_saved(session, GOLDEN.read_bytes())
    (opened,) = session.traces
    session.push(lambda: session.link.changed(truth=True))
    assert session.link.truth
    assert session.traces[0] is opened


def test_checking_a_rollout_takes_work_in_proportion_to_its_length(monkeypatch, uncompiled):
    link = Link.from_url("game=go&iterations=1")
    trace, followed, follow = searches.trace_of(link), [], MoveChecker.follow

    def counted(*arguments):
        followed.append((result := follow(*arguments))[0])
        return result

    monkeypatch.setattr(MoveChecker, "follow", counted)
    read_search(write_search(link, trace))
    assert 50 < len(trace.log.plies) <= sum(followed) <= 2 * len(trace.log.plies)


def test_more_rollout_moves_than_the_limit_are_neither_saved_nor_opened(monkeypatch):
    link, trace, data = saved("iterations=30")
    monkeypatch.setattr(file.limits, "APP", file.limits.APP._replace(plies=100))
    with pytest.raises(InputError, match="at most 100 rollout moves"):
        write_search(link, trace)
    with pytest.raises(InputError, match=r"number of rollout moves.* 100"):
        read_search(data)
