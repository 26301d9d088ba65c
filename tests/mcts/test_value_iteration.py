"""True values and flat means, against Gymnasium's tables and against Pig worked out afresh."""

from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
import pytest

from games import catalogue, position
from games.pig import ROLL, Pig
from games.state import FIRST, OVER, UNDECIDED, Problem
from mcts import Settings, search
from mcts.truth import best_moves, right_from, true_values
from mcts.value_iteration import UnsolvedError, action_values
from tests.games.test_gridworld import random_lake


def solved(state, **settings):
    return action_values(state, Settings(**settings))


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        (0, [0.0689, 0.0666, 0.0666, 0.0598]),
        (9, [0.1576, 0.2475, 0.2039, 0.1335]),
        (14, [0.3956, 0.6390, 0.6149, 0.5372]),
    ],
)
def test_the_frozen_lake_has_its_known_values(cell, expected):
    values = solved(position("gridworld", slip="2/3")._replace(cell=cell), discount=0.9)
    assert list(values) == ["left", "down", "right", "up"]
    assert list(values.values()) == pytest.approx(expected, abs=5e-5)


def matrices(table):
    """By state and action: each next state's chance, that times r, and the means of r and r²."""
    onward = np.zeros((2, len(table), len(table[0]), len(table)))
    rewards = np.zeros((2, *onward.shape[1:3]))
    for state, action in np.ndindex(rewards.shape[1:]):
        for chance, after, reward, ends in table[state][action]:
            onward[:, state, action, after] += chance * (not ends) * np.array([1, reward])
            rewards[:, state, action] += chance * np.array([reward, reward**2])
    return *onward, *rewards


def by_policy_iteration(table, discount):
    onward, _, reward, _ = matrices(table)
    states, policy = np.arange(len(table)), np.zeros(len(table), int)
    while True:
        system = np.eye(len(table)) - discount * onward[states, policy]
        q = reward + discount * onward @ np.linalg.solve(system, reward[states, policy])
        if (q.max(axis=1) - q[states, policy]).max() < 1e-11:
            return q
        policy = q.argmax(axis=1)


@pytest.mark.parametrize("seed", range(30))
def test_random_maps_agree_with_gymnasium_s_tables(seed):
    state, peer = random_lake(seed)
    discount = (0, 0.5, 0.9, 0.99)[seed % 4]
    expected = by_policy_iteration(peer.P, discount)[state.cell]
    assert list(solved(state, discount=discount).values()) == pytest.approx(expected, abs=1e-10)


@pytest.mark.parametrize("id", ["FrozenLake8x8-v1", "CliffWalkingSlippery-v1", "Taxi-v4"])
def test_environments_agree_with_their_tables(id, monkeypatch):
    peer = pytest.importorskip("gymnasium").make(id).unwrapped
    monkeypatch.setattr(catalogue, "environments", {})
    expected = by_policy_iteration(peer.P, 0.95)[peer.reset(seed=0)[0]]
    values = solved(position(f"gymnasium:{id}"), discount=0.95)
    assert list(values.values()) == pytest.approx(expected, abs=1e-9)


def test_cycles_without_a_discount():
    assert solved(position("gridworld", slip="2/3"))["left"] == pytest.approx(14 / 17, abs=1e-10)
    values = solved(position("gridworld", map="SFFG", step_reward=-1))
    assert values == {"left": -3, "down": -3, "right": -2, "up": -3}
    assert len(best_moves(solved(position("gridworld")))) == 4  # nothing hurries the agent


def test_a_chance_root_has_values_but_no_best_move():
    state = position("gridworld", "right", map="SFG", slip=0.5)
    values, action = solved(state, discount=0.9), solved(state._replace(action=-1), discount=0.9)
    assert (values["b1"] + values["a1"]) / 2 == pytest.approx(action["right"])
    assert right_from(search(state, Settings(iterations=20)), values) is None


def assert_within_sampling_error(state, settings, means, variances):
    rows = search(state, settings).summary()["moves"]
    for row, mean, variance in zip(rows, means, variances, strict=True):
        error = np.sqrt(max(variance, 0) / row["visits"])
        assert abs(row["reward"] / row["visits"] - mean) <= 4 * error + 1e-6


@pytest.mark.parametrize("seed", range(6))
def test_flat_means_in_a_gridworld_are_the_random_policy_s_values(seed):
    (state, peer), discount = random_lake(seed), 0.9
    onward, paying, reward, square = matrices(peer.P)

    def evaluated(pay, factor):
        system = np.eye(len(pay)) - factor * onward.mean(axis=1)
        return pay + factor * onward @ np.linalg.solve(system, pay.mean(axis=1))

    q = evaluated(reward, discount)
    q_squared = evaluated(square + 2 * discount * paying @ q.mean(axis=1), discount**2)
    settings = Settings(selection="flat", discount=discount, iterations=4000, seed=seed)
    assert_within_sampling_error(state, settings, q[state.cell], (q_squared - q**2)[state.cell])


def test_flat_means_in_pig_are_the_random_policy_s_values():
    """The unknowns are the mover's chances, by both scores and the turn total, before a roll."""
    target = 12
    states = [(a, b, k) for a, b, k in product(range(target), repeat=3) if a + k < target]
    index = {state: i for i, state in enumerate(states)}
    system, known = np.eye(len(states)), np.zeros(len(states))
    for (a, b, k), i in index.items():
        system[i, index[b, a, 0]] += 1 / 6
        known[i] += 1 / 6
        for total in range(k + 2, k + 7):
            known[i] += 1 / 6 if a + total >= target else 1 / 12
            if a + total < target:  # then it rolls or holds
                system[i, index[a, b, total]] -= 1 / 12
                system[i, index[b, a + total, 0]] += 1 / 12
    wins = np.linalg.solve(system, known)
    means = np.array([wins[index[0, 4, 5]], 1 - wins[index[4, 5, 0]]])
    state = position("pig", "4 hold 5", target=target)
    settings = Settings(selection="flat", iterations=20_000)
    assert_within_sampling_error(state, settings, means, means * (1 - means))


def pig_by_recursion(target):
    """The mover's chances by rolling and by holding. Scores only rise, so only 1s make a cycle."""

    def choices(mine, theirs, total, after_a_one):
        @cache
        def roll(total):
            return (after_a_one + sum(best(total + face) for face in range(2, 7))) / 6

        def best(total):
            return 1 if mine + total >= target else max(roll(total), hold(total))

        def hold(total):
            return 1 - turn(theirs, mine + total)

        return roll(total), hold(total) if total else 0

    @cache
    def turn(mine, theirs):
        chance = 0.5
        for _ in range(60):
            reply, _ = choices(theirs, mine, 0, 1 - chance)
            chance, _ = choices(mine, theirs, 0, 1 - reply)
        return chance

    return lambda mine, theirs, total: choices(mine, theirs, total, 1 - turn(theirs, mine))


@pytest.mark.parametrize(
    "state", [Pig(20, 0, 0, 10, 4), Pig(20, 0, 17, 2, 2, 1), Pig(10, 3, 5, 4, 2, 1)], ids=str
)
def test_pig_s_values_agree_with_a_recursion(state):
    expected = np.array(pig_by_recursion(state.goal)(state.mine, state.theirs, state.turn_total))
    assert list(solved(state).values()) == pytest.approx(expected, abs=1e-10)
    assert list(solved(state, rewards="signed").values()) == pytest.approx(2 * expected - 1)


@pytest.mark.slow
def test_in_a_longer_game_of_pig_holding_can_be_best():
    state = Pig(40, 0, 0, 21, 5)
    values = action_values(state, states=10**6)
    assert list(values.values()) == pytest.approx(pig_by_recursion(40)(0, 0, 21), abs=1e-10)
    assert best_moves(values) == ["hold"]


@dataclass(frozen=True)
class Graph(Problem):
    """Each place lists its moves as (reward, next place). A place that is not listed is the end."""

    places: object
    place: int = 0
    player = FIRST

    def winner(self):
        return UNDECIDED if self.place < len(self.places) else OVER

    def legal_moves(self, moves):
        for move in range(len(self.places[self.place])):
            moves[move] = move
        return len(self.places[self.place])

    def play(self, move):
        return type(self)(self.places, self.places[self.place][move][1])

    def step_reward(self, move):
        return self.places[self.place][move][0]

    def label(self, move):
        return str(move)


class Wide(Graph):
    def __hash__(self):
        return self.place


class Costly(Graph):
    asks_model = True

    def play(self, move):
        raise AssertionError


@pytest.mark.parametrize(
    ("state", "reason"),
    [
        (
            position("gridworld", step_reward=0.1),
            "do not converge in 1,\\d+ sweeps: lower the discount",
        ),
        (Graph((((1, 1),), ((-1, 0),))), "do not converge"),
        (Graph((((0, 0), (1, 1)), ((-2, 2),))), "endless episode"),  # waiting is worth 0, not 1
        (Graph([[(1, 1)]]), "states that hash"),
        (Costly((((1, 1),),)), "too many states"),
        (position("pig"), "Not solved in 1,000 states"),
        (Wide(tuple(((0, i + 1),) * 1000 for i in range(20))), "10,000 moves"),
        (position("tree"), "typed tree"),
    ],
)
def test_where_there_are_no_values_it_says_why(state, reason):
    with pytest.raises(UnsolvedError, match=reason):
        action_values(state, states=1000)


def test_a_discount_gives_an_endless_reward_a_value():
    values = solved(position("gridworld", map="SG", step_reward=1), discount=0.9)
    assert values == pytest.approx({"left": 10, "down": 10, "right": 2, "up": 10})


def test_planning_gets_no_verdicts_of_win_and_loss():
    assert true_values(position("gridworld")) is true_values(Pig(3).play(ROLL)) is None
