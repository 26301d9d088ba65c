from collections import defaultdict

import chess
import pytest

from explainer.link import Link
from explainer.searches import trace_of
from mcts.slices import finish
from mcts.twins import find_twins


def classes(pairs):
    groups = defaultdict(set)
    for node, key in pairs:
        groups[key].add(node)
    return {frozenset(group) for group in groups.values() if len(group) > 1}


def lines(trace):
    """Each visited node, with the names of the moves to it and its state."""
    waiting = [(0, [], trace.state)]
    for node, names, state in waiting:
        for child in trace.nodes.children(node):
            if trace.nodes.visits[child]:
                move = trace.nodes.move[child]
                waiting.append((child, [*names, state.name(move)], state.play(move)))
    return waiting


def twins_in(trace):
    return classes(pair for pair in enumerate(finish(find_twins(trace)).tolist()) if pair[1] >= 0)


def by_picture(_, state):
    return *state.cells(), state.player, *state.moves(), state.is_chance()


def by_python_chess(names, _):
    board = chess.Board("4k3/3p4/8/4P3/8/8/8/R3K3 w Q - 0 1")
    for name in names:
        board.push_san(name)
    return board.epd()


@pytest.mark.parametrize(
    ("query", "position"),
    [
        ("game=tic-tac-toe&c=0.5&iterations=600", by_picture),
        ("game=connect-four&c=0.5&iterations=500", by_picture),
        ("game=hex&size=3&c=0.5&iterations=400", by_picture),
        ("game=nim&piles=3+4&iterations=200", by_picture),
        ("game=othello&cutoff=0&iterations=400", by_picture),
        ("game=gridworld&map=SFF/FFG&slip=0&iterations=60", by_picture),
        (
            "game=go&size=5&cutoff=0&c=0.02&iterations=1500",
            lambda n, s: (*by_picture(n, s), s.passes),
        ),
        ("game=pig&target=12&iterations=200", lambda _, s: (*s[:4], s.player, s.is_chance())),
        (
            "game=chess&position=4k3/3p4/8/4P3/8/8/8/R3K3+w+Q+-+0+1&cutoff=0&iterations=2000",
            by_python_chess,
        ),
    ],
)
def test_twins_are_the_nodes_with_one_position(query, position):
    trace = trace_of(Link.from_url(query))
    expected = classes((node, position(names, state)) for node, names, state in lines(trace))
    assert twins_in(trace) == expected != set()


@pytest.mark.parametrize("query", ["game=p-game&iterations=500", "game=tree", "game=sentence"])
def test_a_game_that_is_a_tree_has_none(query):
    assert not twins_in(trace_of(Link.from_url(f"iterations=20&{query}")))
