import pytest

from explainer.link import Link
from explainer.link.saved import read_search, write_search
from explainer.searches import trace_of
from games import position
from games.custom.outline import GAME
from mcts import Settings
from mcts.runner import Runner
from mcts.trace.typed_tree import given_results, given_tree
from visuals.export.tables import nodes_csv

SLIDE, EXAM = (preset.position for preset in GAME.presets[:2])


def search(text, **values):
    return Runner(position("tree", text), Settings(**values)).finish()


def counts(node):
    return {name: (child.reward, child.visits) for name, child in node.children.items()}


@pytest.mark.parametrize(
    ("c", "first", "third", "choice"), [(1.4, 1.098, 1.088, "A"), (1.5, 1.122, 1.152, "C")]
)
def test_a_tree_from_a_slide(c, first, third, choice):
    trace = search(SLIDE, c=c, iterations=1)
    root = trace.cursor().tree
    assert (root.reward, root.visits) == (37, 100)
    assert [round(root.children[name].terms.score, 3) for name in "AC"] == [first, third]
    assert counts(trace.tree())[choice][1] == counts(root)[choice][1] + 1


def test_an_exam_question_worked_out():
    trace = search(EXAM, **GAME.presets[1].values)
    assert trace.cursor().tree.untried == ["C"]
    # C is tried and loses. C's 0 + √ln 9 = 1.48 then beats A's 0.8 + 0.66, and wins: 1/2.
    # Its 0.5 + 1.07 beats A's 0.8 + 0.68 once more.
    assert [trace.event(i, "simulation").reward for i in (1, 2, 3)] == [0, 1, 1]
    root = trace.tree()
    assert (root.reward, root.visits) == (4, 11)
    assert counts(root) == {"A": (4, 5), "B": (1, 3), "C": (2, 3)}
    assert counts(root.children["C"]) == {"x": (0, 1), "y": (0, 1)}


def test_signed_rewards_with_twice_the_c_make_the_same_choices():
    unit = search(EXAM, c=1, iterations=200, ties="first")
    signed = search(EXAM, c=2, iterations=200, ties="first", rewards="signed")
    assert counts(signed.tree()) == {m: (2 * q - n, n) for m, (q, n) in counts(unit.tree()).items()}


@pytest.mark.parametrize("text", [EXAM, "root 0/0", "r 0,7/1\n A 0,3/1\nresults: 0,15 0,9"])
@pytest.mark.parametrize(
    "values",
    [
        {},
        {"expansion": "all"},
        {"selection": "rave"},
        {"selection": "puct"},
        {"selection": "flat"},
        {"solver": True, "shortcuts": True, "rollout": "decisive", "cutoff": 2},
    ],
)
def test_every_search_carries_on_and_replays(text, values):
    long, short = search(text, iterations=60, **values), search(text, iterations=25, **values)
    assert long.tree().visits == position("tree", text).node.visits + 60
    assert counts(long.tree(long.event(25, "backpropagation"))) == counts(short.tree())
    assert len(list(long.events())) == 240


def test_priors_are_uniform():
    tree = given_tree(position("tree", EXAM), Settings(selection="puct"))
    assert list(tree.prior)[1:] == [1 / 3] * 3 + [1 / 2] * 2


def test_other_games_have_nothing_given():
    assert given_tree(position("nim"), Settings()) is None
    assert given_results(position("nim")) == ()


@pytest.mark.parametrize(
    "text",
    [
        "S\n A (chance) 3/5\n  x p=.2 1/2\n   1/1\n  y p=.8 chance\n   u p=.5 1/1\n   v p=.5",
        "chance\n x p=.5 1/2\n y p=.5 untried",
        "players: 1\nS\n A (chance)\n  x p=.1 r=10 mean=9.5 N=3\n  y p=.9\n B r=3",
        "MIN 67% N=3\n A 50% N=2\n B 1/1\nwins: MAX",
    ],
)
@pytest.mark.parametrize("values", ["", "expansion=all", "selection=puct", "selection=flat"])
def test_a_search_with_chance_means_or_min_first_is_saved_whole(text, values):
    link = Link.from_url(f"game=tree&iterations=60&{values}").moved_to(text)
    trace = trace_of(link)
    assert trace.tree().visits == link.line.state.node.visits + 60
    assert nodes_csv(read_search(write_search(link, trace))[1]) == nodes_csv(trace)
