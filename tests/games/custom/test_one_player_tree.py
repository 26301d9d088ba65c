"""Typed trees with the line `players: 1`."""

import math
import random

import pytest

from explainer.link import preset_link
from explainer.link.saved import read_search, write_search
from games import InputError, position
from games.custom.outline import GAME
from mcts import Settings, search

WORKED = next(i for i, preset in enumerate(GAME.presets) if "worked example" in preset.title)
SETTINGS = Settings(**GAME.presets[WORKED].values)
BY_HAND = [  # the scores of S1 and S2; then S0, S1 and S2
    ([math.inf, math.inf], [(20, 1), (20, 1), (0, 0)]),
    ([20, math.inf], [(30, 2), (20, 1), (10, 1)]),
    ([21.67, 11.67], [(30, 3), (20, 2), (10, 1)]),
    ([11.48, 12.10], [(44, 4), (20, 2), (24, 2)]),
]


def tree(text):
    return position("tree", f"players: 1\n{text}")


def counts(root):
    return [(node.reward, node.visits) for node in (root, *root.children.values())]


def table(trace):
    rows = []
    for i in range(1, trace.iterations + 1):
        before, after = (trace.tree(trace.event(i, p)) for p in ("selection", "backpropagation"))
        scores = [round(child.terms.score, 2) for child in before.children.values()]
        rows.append((scores, counts(after)))
    return rows


def rollouts(state, **values):
    return list(search(state, Settings(**values)).log.result)


def test_the_worked_example():
    link = preset_link("tree", WORKED)
    trace = search(link.line.state, link.settings)
    assert table(trace) == BY_HAND
    assert table(read_search(write_search(link, trace))[1]) == BY_HAND


@pytest.mark.parametrize(
    "text",
    [
        "S0 0/0\n  S1 0/0\n  S2 0/0\nresults: 20, 10, 0, 14\nPlayers = 1",
        "players:1\r\nS0\r\n\tS1\r\n\tS2\r\nResults: 20,10,0,14\r\n",
        "players: one\nS0 t=0 n=0\n  S1 t=0, n=0\n  S2 (t = 0, n = 0)\nresults: [20, 10, 0, 14]",
        "player: 1\nS0: t0=0 n0=0\n  S1: t_1=0 n_1=0\n  S2: t₂=0 n₂=0\nresults: 20; 10; 0; 14",
        "players: 1\nS0\n├── S1 untried\n└── S2 untried\nresults: 20, 10, 0 and 14.",
        "- players: 1\n- S0 N=0\n  - S1 N=0\n  - S2 N=0\n- results: 2e1 +10 0,0 14.0",
    ],
)
def test_ways_to_type_it(text):
    assert table(search(position("tree", text), SETTINGS)) == BY_HAND


@pytest.mark.parametrize("root", ["S0", "S0 30/2", "S0 -/2", "S0 Q=30 N=2"])
def test_it_carries_on_from_the_middle(root):
    state = tree(f"{root}\n  S1 20/1\n  S2 10/1\nresults: 0 14")
    assert table(search(state, SETTINGS))[:2] == BY_HAND[2:]


def test_any_rewards_are_kept_exactly():
    state = tree("root\n  A -7.5/3\n  B 1e12/1\n  C 0,1/1\nresults: -0.1 −3 1e-12 2500000")
    assert counts(search(state, SETTINGS).cursor().tree)[1:] == [(-7.5, 3), (1e12, 1), (0.1, 1)]
    assert rollouts(state, iterations=4) == [-0.1, -3, 1e-12, 2_500_000]


def test_the_return_climbs_by_step_rewards_and_the_discount():
    state = tree("start\n  A r=1\n    B r=2\n      C r=4")
    trace = search(state, Settings(discount=0.5, expansion="all", iterations=1))
    assert trace.event(1, "backpropagation").rewards == (3, 3, 4, 4)


@pytest.mark.parametrize(
    "line",
    [
        *("A r=-2 5/1", "A 5/1 r=-2", "A (r = −2) 5/1", "A: 5/1, R: -2", "r=-2 5/1"),
        *("A (r=-2, t=5, n=1)", "A (t=5, r=-2, n=1)", "A [t=5, n=1, r=-2.0]", "A r=-2, 5/1"),
    ],
)
def test_ways_to_type_a_step_reward(line):
    state = tree(f"root\n  {line}\n  r: 1/2")
    assert [state.step_reward(state.parse(name)) for name in "Ar"] == [-2, 0]
    assert (state.node.reward, state.node.visits) == (6, 3)


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("root\n  A 100/1\nresults: 20 -10", {20, -10}),
        ("root\n  A 30/2\n  B -5/1\n  C 0/1", {15, -5, 0}),
        ("root\n  A r=5\n  B", {0}),
        ("root", {0, 1}),
    ],
)
def test_later_rollouts_stay_on_the_typed_scale(text, drawn):
    first, again = (rollouts(tree(text), iterations=60)[2:] for _ in range(2))
    assert set(first) == drawn and first == again
    assert len(drawn) == 1 or rollouts(tree(text), iterations=60, seed=1)[2:] != first


def outline_of(node, name="root", indent=""):
    step = f" r={node.parent.state.step_reward(node.parent.state.parse(name))}" if indent else ""
    below = (outline_of(child, move, indent + " ") for move, child in node.children.items())
    return "\n".join([f"{indent}{name} {node.reward!r}/{node.visits}{step}", *below])


@pytest.mark.parametrize("seed", range(20))
def test_whatever_a_search_produces_can_be_typed(seed):
    rng = random.Random(seed)
    a, b, c, result = (round(rng.uniform(-50, 50), 1) for _ in range(4))
    state = tree(f"root\n  A r={a}\n    C r={c}\n  B r={b}\nresults: {result} 0")
    discount, expansion = rng.choice([0, 0.5, 0.9, 1]), rng.choice(["one", "all"])
    root = search(
        state, Settings(iterations=15, c=30, discount=discount, expansion=expansion)
    ).tree()
    assert counts(search(tree(outline_of(root)), SETTINGS).cursor().tree) == counts(root)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S0 0/0\n  S1 0/0\nresults: 20 10 0 14", "Line 3: .*'20'.* add the line 'players: 1'"),
        ("S0\n  S1\n  S2\nresults: 20, 10", "Line 4: .* add the line 'players: 1'"),
        ("S0\n  S1 20/1\n  S2 1/1", "Line 2: Q = 20 .* add the line 'players: 1'"),
        ("S0 0/0\n  S1 r=2 0/0", "Line 2: A step reward .* 'players: 1'"),
        ("S0 0/0\n  S1 0/0 r=2", "Line 2: A step reward .* 'players: 1'"),
        ("players: 3\nS0 0/0", "Line 1: 'players:' must be 1 or 2, not '3'"),
        ("players: 1\nplayers: 2\nS0", "Line 2: 'players:' is already given"),
        ("players: 1\nrewards: signed\nS0", "Line 2: 'rewards: signed' is for two players"),
        ("players: 1\nS0\nresults: 1 inf", "Line 3: A result cannot be 'inf'"),
        ("players: 1\nS0\nresults: nan", "Line 3: A result cannot be 'nan'"),
        ("players: 1\nS0\nresults: 1e999", "Line 3: A result cannot be '1e999'"),
        ("players: 1\nS0\nresults: 20,10", "Line 3: '20,10' could be one number or more"),
        ("players: 1\nS0\nresults: 1,000,000", "Line 3: .* could be one number or more"),
        ("players: 1\nS0\nγ = 0.5", "Line 3: The discount γ .* a setting"),
        ("players: 1\nS0\n  A r=inf", "Line 3: 'r=inf' is none of"),
        ("players: 1\nS0\n  A r=1 r=2", "Line 3: .* must read like"),
        ("players: 1\nS0 r=1\n  A", "Line 2: No step leads to the root"),
        ("players: 1\nS0 25/2\n  A 20/1\n  B 10/1", "Line 2: Q = 25 must be 30"),
        ("players: 1\nS0 30/1\n  A 20/1\n  B 10/1", "Line 2: N = 1 is less"),
        ("players: 1\nS0\n  A 5/0", "Line 3: Q = 5 must be 0, since N is 0"),
        ("players: 1\nS0\n  A r=2 5/1\n    B 0/1", "Line 3: Q = 5 must be 2"),
        ("players: 1\nS0\n  A\n    B 3/1", "Line 3: It has been visited"),
        ("players: 1\nS0\n  A Q=10 N=2\n  B Q=3 N=1", "Line 3: Q could be a total or a mean"),
        ("players: 1\nOur search\n  S0\n    S1\n    S2", "needs a root"),
        ("players: 1", "needs a root"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        position("tree", text)


def test_a_node_may_still_be_named_player():
    assert position("tree", "player: 1/2\n  players: untried").moves() == [2]


def test_settings_of_the_other_kind_of_tree_are_refused_by_name():
    with pytest.raises(InputError, match="solver cannot be used with one player"):
        search(tree("root"), Settings(solver=True))
    with pytest.raises(InputError, match="discount cannot be used with two players"):
        search(position("tree", "root 1/2"), Settings(discount=0.5))
