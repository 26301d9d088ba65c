"""One player, step rewards, a discount and chance, on problems that are worked out by hand."""

import math
import pickle
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
import pytest

from games import InputError, position
from games.state import FIRST, OVER, UNDECIDED, Problem
from mcts import Settings, search
from mcts.minimax import minimax
from mcts.reuse import subtree
from mcts.runner import Runner
from mcts.runner.storage import columns
from mcts.trace.replay import root_history, tree_after
from mcts.trace.saved.columns import COLUMNS, checked_trace, recording_of


class Steps(NamedTuple):
    rewards: tuple
    player: int = FIRST


class Chain(Steps, Problem):
    """One action at a time, with the given rewards."""

    compiles = False

    def winner(self):
        return UNDECIDED if self.rewards else OVER

    def legal_moves(self, moves):
        moves[0] = 0
        return 1

    def play(self, move):
        return Chain(self.rewards[1:])

    def step_reward(self, move):
        return self.rewards[0]

    def label(self, move):
        return "on"


class Endless(Chain):
    def play(self, move):
        return self


class Spot(NamedTuple):
    code: int
    left: int
    drawing: bool = False
    player: int = FIRST


class Lottery(Spot, Problem):
    """A random problem. Some actions lead to chance, and some outcomes to chance again."""

    compiles = False
    has_chance = True

    def winner(self):
        return UNDECIDED if self.left or self.drawing else OVER

    def is_chance(self):
        return self.drawing

    def legal_moves(self, moves):
        for i in range(3):
            moves[i] = i + 3 * self.drawing
        return 3

    def probability(self, outcome):
        return (0.1, 0.3, 0.6)[(outcome + self.code) % 3]

    def step_reward(self, move):
        return (self.code * 7 + move * 5) % 11 / 3 - 1.2

    def play(self, move):
        code = (self.code * self.code + 17 * move + self.left) % 53
        drawing = move == 3 and code > self.code if self.drawing else code % 3 > 0
        return Lottery(code, self.left - (not self.drawing), drawing)

    def label(self, move):
        return "abcxyz"[move]


@cache
def action_value(state, move, discount, best):
    after = state.play(move)
    values = {each: action_value(after, each, discount, best) for each in after.moves()}
    if after.is_chance():
        later = sum(after.probability(each) * value for each, value in values.items())
        return state.step_reward(move) + later
    later = (max if best else np.mean)([*values.values()] or [0])
    return state.step_reward(move) + discount * later


def returns_by_hand(state, names, discount):
    """The return from each move of a line on, as a sum of powers."""
    rewards, powers, power = [], [], 0
    for name in names:
        move = state.parse(name)
        rewards.append(state.step_reward(move))
        powers.append(power)
        state = state.play(move)
        power += not state.is_chance()
    return [
        sum(r * discount ** (p - powers[i]) for r, p in zip(rewards[i:], powers[i:], strict=True))
        for i in range(len(names))
    ]


VARIANTS = [
    {},
    {"expansion": "all"},
    {"selection": "puct"},
    {"selection": "flat"},
    {"cutoff": 1},
    {"force": "b"},
    {"rollout": "heuristic", "ties": "first"},
]


def test_rewards_of_1_2_and_4_at_half_discount_credit_3_4_and_4():
    trace = search(Chain((1, 2, 4)), Settings(iterations=3, discount=0.5))
    assert trace.event(3, "backpropagation").rewards == (3, 3, 4, 4)
    assert [trace.event(i, "simulation").reward for i in (1, 2, 3)] == [4, 4, 0]
    assert trace.summary()["moves"] == [{"move": "on", "visits": 3, "reward": 9, "proven": None}]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("seed", range(4))
def test_each_node_gains_the_return_from_its_move_on(variant, seed):
    state, discount = Lottery(seed * 5, 4), (1, 0.9, 0.5, 0)[seed]
    trace = search(state, Settings(iterations=150, discount=discount, seed=seed, **variant))
    totals = {}
    for i in range(1, 151):
        _, _, simulation, update = trace.events_of(i)
        right = returns_by_hand(state, update.path + simulation.moves, discount)
        assert update.rewards == pytest.approx([right[0], *right[: len(update.path)]])
        for depth, gain in enumerate(update.rewards):
            totals[update.path[:depth]] = totals.get(update.path[:depth], 0) + gain
    for path, total in totals.items():
        node = trace.tree()
        for name in path:
            node = node.children[name]
        assert node.reward == total


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_earlier_tree_is_that_of_a_shorter_search_to_the_bit(variant):
    settings = Settings(iterations=300, discount=0.9, **variant)
    trace, short = (search(Lottery(3, 5), replace(settings, iterations=n)) for n in (300, 170))
    earlier = tree_after(trace, 170, 170)
    assert list(earlier.reward[: len(short.nodes.reward)]) == list(short.nodes.reward)
    _, rewards = root_history(trace, np.array([170]))
    assert rewards[0] == pytest.approx([move["reward"] for move in short.summary()["moves"]])


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("state", [Lottery(3, 4), Lottery(8, 3, drawing=True), Chain((1, -2.5))])
def test_a_recording_is_rebuilt_whole(variant, state):
    if "force" in variant and state != Lottery(3, 4):
        variant = {}
    trace = search(state, Settings(iterations=80, discount=0.7, **variant))
    recording = recording_of(trace)
    saved = recording._replace(arrays=as_saved(recording.arrays))
    for again in (
        checked_trace(saved, state, trace.settings, False),
        pickle.loads(pickle.dumps(trace)),
    ):
        for name, column in columns(trace.nodes).items():
            assert np.array_equal(columns(again.nodes)[name], column), name


def as_saved(arrays):
    return {name: arrays[name].astype(kind) for name, kind in COLUMNS.items()}


def test_a_recording_of_other_rewards_is_refused():
    trace = search(Chain((1, 2, 4)), Settings(iterations=5))
    recording = recording_of(trace)
    saved = recording._replace(arrays=as_saved(recording.arrays))
    with pytest.raises(InputError, match="result of iteration 1 is not"):
        checked_trace(saved, Chain((1, 2, 5)), trace.settings, False)
    with pytest.raises(InputError, match="counts do not add up"):
        checked_trace(saved, Chain((2, 2, 4)), trace.settings, False)


@pytest.mark.parametrize("c", [0, 100])
def test_outcomes_come_by_their_probabilities_whatever_they_are_worth(c):
    state = Lottery(8, 2, drawing=True)
    trace = search(state, Settings(iterations=5000, c=c))
    assert trace.summary()["best_move"] is None
    for name, node in trace.tree().children.items():
        p = state.probability(state.parse(name))
        assert abs(node.visits / 5000 - p) < 4 * math.sqrt(p * (1 - p) / 5000)
        assert node.terms is None


@pytest.mark.parametrize("code", [1, 7, 20])
def test_flat_means_are_the_random_policys_values_and_uct_nears_the_best(code):
    state, settings = Lottery(code, 3), Settings(iterations=20_000, discount=0.8, c=6)
    flat = search(state, replace(settings, selection="flat")).summary()
    for move, row in zip(state.moves(), flat["moves"], strict=True):
        exact = action_value(state, move, 0.8, best=False)
        assert row["reward"] / row["visits"] == pytest.approx(exact, abs=0.1)  # 4 standard errors
    values = {state.name(m): action_value(state, m, 0.8, best=True) for m in state.moves()}
    uct = search(state, settings)
    best = uct.tree().children[uct.summary()["best_move"]]
    assert best.reward / best.visits == pytest.approx(max(values.values()), abs=0.25)


def test_a_horizon_counts_actions_and_never_parts_one_from_its_outcome():
    trace = search(Lottery(3, 50), Settings(iterations=60, cutoff=4))
    for i in range(1, 61):
        _, expansion, simulation, _ = trace.events_of(i)
        assert sum(name in "abc" for name in simulation.moves) == 4
        state = trace.state
        for name in expansion.path + simulation.moves:
            state = state.play(state.parse(name))
        assert not state.is_chance()


def test_an_episode_that_never_ends_needs_a_horizon():
    with pytest.raises(InputError, match=r"has not ended after 20,000 moves.*cutoff"):
        search(Endless((1,)), Settings(iterations=1))
    trace = search(Endless((1,)), Settings(iterations=1, cutoff=2, discount=0.5))
    assert trace.summary()["moves"][0]["reward"] == 1.75


def test_a_finished_episode_is_no_draw():
    trace = search(Chain(()))
    assert trace.summary() == {"best_move": None, "iterations": 0, "proven": None, "moves": []}
    assert trace.tree().proven is None


def test_a_kept_tree_holds_the_returns_after_its_own_step():
    settings = Settings(iterations=10, discount=0.5)
    kept = subtree(search(Chain((1, 2, 4)), settings), ["on"])
    root = Runner(Chain((2, 4)), settings, start=kept).finish().tree()
    assert (root.reward, root.visits) == (80, 20)


@pytest.mark.parametrize(
    ("state", "values", "message"),
    [
        (Lottery(3, 4), {"solver": True}, "solver .* a sampled outcome proves nothing"),
        (Chain((1,)), {"solver": True}, "solver cannot be used with one player"),
        (Chain((1,)), {"selection": "rave"}, "RAVE cannot"),
        (Chain((1,)), {"rollout": "decisive"}, "Decisive rollouts cannot"),
        (Chain((1,)), {"changes": [(5, "rollout", "decisive")]}, "Decisive rollouts cannot"),
        (Chain((1,)), {"rewards": "signed"}, "Signed rewards cannot"),
        (Lottery(3, 4), {"script": "a"}, "script cannot"),
        (Lottery(3, 4, drawing=True), {"force": "x"}, "No move can be forced"),
        (position("nim"), {"discount": 0.9}, "discount cannot be used with two players"),
    ],
)
def test_a_combination_without_meaning_is_refused_by_name(state, values, message):
    with pytest.raises(InputError, match=message):
        search(state, Settings(**values))


def test_minimax_needs_two_players():
    with pytest.raises(InputError, match="Minimax cannot be used with one player"):
        minimax(Chain((1,)))
