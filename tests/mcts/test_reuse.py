from dataclasses import replace

import pytest

from games import InputError, position
from games.state import UNDECIDED
from mcts import Settings, search
from mcts.reuse import subtree
from mcts.runner import Runner
from mcts.tree import ROOT
from tests.mcts.reference import amaf_of
from tests.mcts.toys import Tangle, true_moves, true_verdict

START = position("tic-tac-toe")


def picture(node):
    children = {move: picture(child) for move, child in node.children.items()}
    amaf = amaf_of(node) if len(node._tree.amaf_visits) else None
    return node.visits, node.reward, node.proven, amaf, children


def carry_on(trace, moves, **changes):
    state = trace.state
    for name in moves:
        state = state.play(state.parse(name))
    settings = replace(trace.settings, **changes)
    return Runner(state, settings, start=subtree(trace, moves, settings)).finish()


@pytest.mark.parametrize("selection", ["ucb1", "rave", "puct"])
@pytest.mark.parametrize("expansion", ["one", "all"])
@pytest.mark.parametrize("moves", [[], ["b2"], ["b2", "a1"]])
def test_the_subtree_is_kept_and_grows(moves, expansion, selection):
    trace = search(START, Settings(iterations=500, selection=selection, expansion=expansion))
    before, node = picture(trace.tree()), trace.tree()
    for name in moves:
        node = node.children[name]
    later = carry_on(trace, moves, iterations=100)
    assert picture(later.cursor().tree) == picture(node)
    assert later.tree().visits == node.visits + 100
    assert all(
        event.added == () or event.added[0] not in node.children
        for event in later.events()
        if event.phase == "expansion" and len(event.path) == 1 and selection != "puct"
    )
    assert picture(trace.tree()) == before


@pytest.mark.parametrize("selection", ["ucb1", "rave"])
def test_a_kept_root_adds_only_its_untried_moves(selection):
    trace = search(START, Settings(iterations=4, selection=selection))
    later = carry_on(trace, [], iterations=5)
    added = [move for event in later.events() if event.phase == "expansion" for move in event.added]
    assert sorted(added) == sorted(trace.tree().untried) != []


def test_moves_may_be_codes_or_names():
    trace = search(START, Settings(iterations=200))
    assert subtree(trace, [4, 0]) == subtree(trace, ["B2", "a1"])
    with pytest.raises(InputError, match="'b2' is not a legal move"):
        subtree(trace, ["b2", "b2"])


def test_an_unexpanded_move_starts_afresh():
    trace = search(START, Settings(iterations=3))
    move = trace.tree().untried[0]
    assert subtree(trace, [move]) is None
    later = carry_on(trace, [move])
    assert later.summary()["best_move"] in true_moves(later.state)


@pytest.mark.parametrize("shortcuts", [False, True])
@pytest.mark.parametrize("selection", ["ucb1", "rave", "puct"])
@pytest.mark.parametrize(
    "state",
    [position("tic-tac-toe", board) for board in ("XX..O....", "OO..X...X", "X...O...X")]
    + [Tangle(7, 5)],
)
def test_any_node_of_a_solver_tree_can_become_the_root(state, selection, shortcuts):
    settings = Settings(iterations=9999, solver=True, shortcuts=shortcuts, selection=selection)
    trace = search(state, settings)
    lines = [([], trace.tree())]
    for moves, node in lines:
        summary = carry_on(trace, moves).summary()
        assert summary["proven"] == true_verdict(node.state, node.state.player)
        if node.state.winner() == UNDECIDED:
            assert true_moves(node.state)[summary["best_move"]] == summary["proven"]
        if len(moves) < 3:
            lines += [([*moves, name], child) for name, child in node.children.items()]


def test_root_noise_is_applied_once():
    trace = search(START, Settings(selection="puct", noise=0.25, iterations=300))
    later = carry_on(trace, ["b2"], iterations=10)
    tree = later.nodes
    priors = [tree.prior[child] for child in tree.children(ROOT)]
    fresh = search(later.state, later.settings).nodes
    assert priors == [fresh.prior[child] for child in fresh.children(ROOT)]
    assert len(set(priors)) == 8
    assert subtree(trace, []) is None


@pytest.mark.parametrize("other", [{"rewards": "signed"}, {"selection": "puct"}, {"solver": True}])
def test_a_tree_is_not_kept_when_its_numbers_would_change_meaning(other):
    trace = search(START, Settings(iterations=100))
    assert subtree(trace, ["b2"], Settings(c=0.3, rollout="decisive")) is not None
    assert subtree(trace, ["b2"], Settings(**other)) is None
