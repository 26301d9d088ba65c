import math
import pickle
import random
from dataclasses import replace

import numpy as np
import pytest

from explainer.comparison import first_difference
from games import position
from games.custom.python_file import load_game
from games.state import result_of
from games.support.dice import seeded
from games.support.validation import InputError
from mcts import Settings, search, textbook
from mcts.plugins.files import load_plugin
from mcts.reuse import subtree
from mcts.runner import Runner, limits
from tests.plug_ins import EXAMPLES, TUNED, write_plug_in  # noqa: F401

GRID = position("gridworld", map="SFG/FHF", slip=0.2, step_reward=-0.04)
CASES = {
    "plain": (position("tic-tac-toe"), {}),
    "first ties": (position("connect-four"), {"ties": "first", "c": 0.3}),
    "all children": (position("tic-tac-toe", "b2"), {"expansion": "all", "rewards": "signed"}),
    "solver": (position("tic-tac-toe", "b2 a1"), {"solver": True, "shortcuts": True}),
    "changes": (position("nim"), {"changes": [(30, "c", 0.1), (50, "rollout", "decisive")]}),
    "forced": (position("tic-tac-toe"), {"changes": [(30, "force", "a1"), (50, "force", "")]}),
    "one player": (GRID, {"discount": 0.9, "cutoff": 8}),
    "chance": (position("pig", "roll", target=10), {}),
    "typed tree": (position("tree"), {}),
}


def ucb1(child, c):
    bonus = c * math.sqrt(math.log(child.parent.visits) / child.visits)
    return {"mean": child.reward / child.visits, "bonus": bonus}


def nodes_of(node):
    yield node
    for child in node.children.values():
        yield from nodes_of(child)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("state", "values"), CASES.values(), ids=CASES)
def test_a_formula_that_is_ucb1_gives_the_built_in_search(state, values, seed):
    settings = Settings(iterations=150, seed=seed, **values)
    built_in, own = search(state, settings), search(state, settings, selection=ucb1)
    assert first_difference(built_in, own) is None
    assert built_in.summary() == own.summary()
    assert built_in.scores is None
    for theirs, ours in zip(nodes_of(built_in.tree()), nodes_of(own.tree()), strict=True):
        if theirs.terms and theirs.visits and not theirs.proven:
            assert (*ours.terms.values(), ours.terms.score) == (*theirs.terms, theirs.terms.score)
        else:
            assert ours.terms is None


def test_it_does_so_in_an_own_game_and_as_a_bare_number(monkeypatch):
    monkeypatch.setattr("games.custom.python_file.own_games", {})
    state, settings = load_game(EXAMPLES / "dots_and_boxes.py").start(), Settings(iterations=40)
    own = search(state, settings, selection=lambda child, c: sum(ucb1(child, c).values()))
    assert first_difference(search(state, settings), own) is None
    assert own.scores.names == ("score",)


def auer(state, iterations, seed):
    """UCB1-Tuned as section 4 of the paper has it, on a tree that keeps every single reward."""
    dice, root = seeded(seed), textbook.Node(state)
    rewards = {root: []}

    def index(node):
        xs, n = rewards[node], len(rewards[node.parent])
        s, mean = len(xs), sum(xs) / len(xs)
        v = sum(x * x for x in xs) / s - mean**2 + math.sqrt(2 * math.log(n) / s)
        return mean + math.sqrt(math.log(n) / s * min(1 / 4, v))

    for _ in range(iterations):
        node = root
        while node.children and not node.untried:
            node = max(node.children, key=index)
        node = textbook.expand(node)
        here = node.state
        while moves := here.moves():
            here = here.play(moves[dice.below(len(moves))])
        result = result_of(here.winner())
        while node:
            rewards.setdefault(node, []).append(result if node.mover == 0 else 1 - result)
            node = node.parent
    return [(len(rewards[child]), sum(rewards[child]), index(child)) for child in root.children]


@pytest.mark.parametrize(
    ("moves", "seed"), [("", 0), ("b2 a1", 1), ("a1 b2 c3", 2), ("XX..O...O", 3)]
)
def test_ucb1_tuned_is_the_formula_of_auer_and_others(moves, seed):
    state, tuned = position("tic-tac-toe", moves), load_plugin(TUNED).id
    settings = Settings(iterations=2000, seed=seed, ties="first", selection=tuned)
    # A cutoff that is never reached makes the rollout draw as the textbook's does.
    children = search(state, replace(settings, cutoff=9)).tree().children.values()
    expected = auer(state, 2000, seed)
    assert [(c.visits, c.reward) for c in children] == [row[:2] for row in expected]
    assert [c.terms.score for c in children] == pytest.approx([row[2] for row in expected])
    if moves.startswith("XX"):  # a sure win, so its variance counts, and not the bound of ¼
        best = max(children, key=lambda child: child.visits)
        assert best.terms["bonus"] < math.sqrt(math.log(2000) / best.visits / 4)


@pytest.mark.parametrize("case", ["plain", "all children", "one player", "chance"])
def test_a_child_tells_the_truth_about_itself(case):
    (state, values), seen = CASES[case], []

    def note(child, c):
        facts = (child.visits, child.reward, child.squares, child.variance, child.depth)
        seen.append((child.move, child.state, child.parent.visits, child.mover, facts))
        return ucb1(child, c)

    trace = search(state, Settings(iterations=120, **values), selection=note)
    rewards, told = {}, iter(seen)
    for iteration in range(1, 121):
        selection, _, _, update = trace.events_of(iteration)
        here = state
        for depth, name in enumerate(selection.path):
            above = selection.path[:depth]
            for move in () if here.is_chance() else here.moves():
                if xs := rewards.get((*above, here.name(move))):
                    *about, facts = next(told)
                    assert about == [
                        here.name(move),
                        here.play(move),
                        len(rewards[above]),
                        here.player,
                    ]
                    expected = (len(xs), sum(xs), np.dot(xs, xs), np.var(xs), depth + 1)
                    assert facts == pytest.approx(expected)
            here = here.play(here.parse(name))
        for depth, reward in enumerate(update.rewards):
            rewards.setdefault(update.path[:depth], []).append(reward)
    assert seen
    assert next(told, None) is None


def test_a_reused_tree_and_an_earlier_moment_keep_their_squares():
    state = position("tic-tac-toe")
    settings = Settings(iterations=300, rewards="signed", selection=lambda child: child.squares)
    first = search(state, settings)
    move = first.summary()["best_move"]
    start = subtree(first, [move], settings)
    assert start.squares[0] == first.tree().children[move].terms.score > 0
    second = Runner(state.play(state.parse(move)), settings, start=start).finish()
    shorter = Runner(second.state, replace(settings, iterations=50), start=start).finish()
    assert list(second.after(50, 50).nodes.squares)[:9] == list(shorter.nodes.squares)[:9]


def test_a_random_formula_is_fixed_by_the_seed():
    def thompson(child):
        return child.dice.betavariate(1 + child.reward, 1 + child.visits - child.reward)

    one, again, other = (
        search(position("tic-tac-toe"), Settings(iterations=100, seed=seed), selection=thompson)
        for seed in (1, 1, 2)
    )
    assert list(one.scores.terms) == list(again.scores.terms) != list(other.scores.terms)


def test_terms_may_come_in_another_order_and_as_any_kind_of_number():
    def formula(child):
        terms = {"a": np.float32(child.mean), "b": -child.visits}
        return terms if child.visits % 2 else dict(reversed(terms.items()))

    scores = search(position("tic-tac-toe"), Settings(iterations=60), selection=formula).scores
    assert scores.names == ("a", "b")
    assert (scores.terms[::2] >= 0).all()
    assert (scores.terms[1::2] <= -1).all()


def test_past_the_limit_the_search_goes_on_and_the_trace_says_from_when(monkeypatch):
    state, settings = position("tic-tac-toe"), Settings(iterations=100)
    whole = search(state, settings, selection=ucb1)
    monkeypatch.setattr(limits, "TERMS", 190)  # 18 an iteration, from the tenth on
    cut = search(state, settings, selection=ucb1)
    assert first_difference(whole, cut) is None
    assert (whole.scores.full_at, cut.scores.full_at) == (0, 20)
    assert list(cut.scores.terms) == list(whole.scores.terms[:180])


def test_a_trace_with_a_files_formula_can_be_pickled():
    trace = search(position("nim"), Settings(iterations=50, selection=load_plugin(TUNED).id))
    copy = pickle.loads(pickle.dumps(trace))
    assert copy.settings == trace.settings
    assert list(copy.scores.terms) == list(trace.scores.terms)


def test_a_function_with_a_mistake_is_named_with_its_line():
    def careless(child, c):
        return 1 / (child.visits - 1)

    line = careless.__code__.co_firstlineno + 1
    with pytest.raises(
        InputError, match=rf"^test_formula.py: careless\(\) failed in line {line}: Zero"
    ):
        search(position("nim"), selection=careless)
    with pytest.raises(InputError, match=r"selection cannot be plug-in\(\): .*\(child, c\)"):
        search(position("nim"), selection=lambda: 1)
    with pytest.raises(InputError, match=r"uses the module random.*child\.dice"):
        search(position("nim"), selection=lambda child: random.random())
