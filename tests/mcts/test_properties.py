"""What holds for every search, on seeded random positions and settings."""

import random
from dataclasses import replace

import numpy as np
import pytest

from games import InputError, position
from games.state import UNDECIDED
from mcts import Settings, search
from mcts.final_move import final_child
from mcts.runner import Runner
from mcts.settings import read_settings, write_settings
from mcts.trace.replay import root_history, tree_after
from mcts.tree import ROOT
from tests.mcts.toys import Tangle

seeded = pytest.mark.parametrize("seed", range(24))


def example(seed, **fixed):
    dice = random.Random(seed)
    games = [position(game) for game in ("tic-tac-toe", "connect-four", "nim")]
    state = [*games, Tangle(seed, 9)][seed % 4]
    for _ in range(dice.randrange(4)):
        after = state.play(dice.choice(state.moves()))
        state = after if after.winner() == UNDECIDED else state
    values = {
        "iterations": 120,
        "seed": seed,
        "c": dice.choice([0, 0.5, 1.4]),
        "rollout": dice.choice(["random", "decisive", "heuristic"]),
        "selection": dice.choice(["ucb1", "rave", "puct", "flat"]),
        "expansion": dice.choice(["one", "all"]),
        "solver": dice.random() < 0.4,
        "shortcuts": dice.random() < 0.5,
        "rewards": dice.choice(["unit", "signed"]),
        "final": dice.choice(["visits", "mean"]),
        "cutoff": dice.choice([None, 2]),
        "noise": dice.choice([0, 0.25]),
    }
    return state, Settings(**values | fixed)


def picture(node):
    children = {move: picture(child) for move, child in node.children.items()}
    return node.visits, node.reward, node.proven, node.terms, node.untried, children


@seeded
def test_visits_add_up(seed):
    trace = search(*example(seed))
    started = np.bincount(trace.log.child, minlength=len(trace.nodes.parent))
    tree = trace.nodes
    assert tree.visits[ROOT] == trace.iterations
    for node in range(len(tree.parent)):
        assert tree.visits[node] == started[node] + sum(tree.visits[c] for c in tree.children(node))
        assert abs(tree.reward[node]) <= tree.visits[node]


@seeded
def test_back_undoes_forward(seed):
    trace = search(*example(seed, iterations=12))
    cursor, events = trace.cursor(), list(trace.events())
    seen = [(None, picture(cursor.tree))]
    while event := cursor.forward():
        seen.append((event, picture(cursor.tree)))
    assert [event for event, _ in seen[1:]] == events
    assert seen.pop()[1] == picture(trace.tree())
    for expected in reversed(seen):
        assert (cursor.back(), picture(cursor.tree)) == expected
    assert cursor.back() is None
    assert cursor.forward() == events[0]


@seeded
def test_a_short_search_is_a_prefix_of_a_long_one(seed):
    state, settings = example(seed)
    long, short = search(state, settings), search(state, replace(settings, iterations=45))
    events = list(short.events())
    assert events == list(long.events())[: len(events)]
    assert picture(long.tree(events[-1])) == picture(short.tree())
    earlier = tree_after(long, short.iterations, short.iterations)
    assert final_child(earlier, settings) == final_child(short.nodes, settings)
    visits, rewards = root_history(long, np.array([short.iterations]))
    rows = short.summary()["moves"]
    assert visits[0].tolist() == [row["visits"] for row in rows]
    assert rewards[0].tolist() == [row["reward"] for row in rows]


@seeded
def test_signed_rewards_with_twice_the_c_are_the_same_search(seed):
    state, unit = example(seed, rewards="unit", c=0.7)
    one, other = search(state, unit), search(state, replace(unit, rewards="signed", c=1.4))
    assert one.log == other.log
    assert one.summary()["best_move"] == other.summary()["best_move"]
    for a, b in zip(one.summary()["moves"], other.summary()["moves"], strict=True):
        assert b["reward"] == 2 * a["reward"] - a["visits"]


@seeded
def test_a_change_keeps_the_earlier_tree(seed):
    state, settings = example(seed, solver=False, cutoff=None)
    plain = search(state, settings)
    changed = search(state, settings.changed_at(41, c=9, cutoff=0))
    events = list(changed.events())
    assert events[:160] == list(plain.events())[:160]
    assert picture(changed.tree(events[159])) == picture(plain.tree(events[159]))
    assert not any(changed.rollout(iteration) for iteration in range(41, 121))


@seeded
def test_force_takes_the_move_for_as_long_as_it_holds(seed):
    state, settings = example(seed, solver=False)
    move = state.name(state.moves()[-1])
    trace = search(state, settings.changed_at(3, force=move.upper()).changed_at(33, force=""))
    assert {trace.event(i, "backpropagation").path[0] for i in range(3, 33)} == {move}
    assert (
        trace.numeric_settings(33).force
        == trace.numeric_settings(2).force
        != trace.numeric_settings(3).force
    )


@seeded
def test_written_settings_give_the_same_search(seed):
    state, settings = example(seed)
    settings = settings.changed_at(9, c=0.1 + 0.2, cutoff=4).changed_at(20, cutoff=None)
    again = read_settings(write_settings(settings))
    assert again == settings
    assert search(state, again).log == search(state, settings).log


def test_another_seed_gives_another_search():
    logs = [search(position("nim"), Settings(iterations=30, seed=seed)).log for seed in (0, 1)]
    assert logs[0] != logs[1]


def test_a_budget_of_seconds_can_be_repeated_as_iterations():
    timed = search(position("connect-four"), Settings(seconds=0.05, iterations=0))
    assert timed.iterations > 0
    assert (timed.settings.seconds, timed.settings.iterations) == (None, timed.iterations)
    assert search(timed.state, timed.settings).log == timed.log


def test_no_seconds_is_no_iterations():
    assert search(position("nim"), Settings(seconds=0)).summary()["iterations"] == 0


def test_a_watcher_can_stop_a_search():
    def watch(runner):
        raise KeyboardInterrupt

    runner = Runner(position("nim"), Settings(iterations=5000))
    with pytest.raises(KeyboardInterrupt):
        runner.finish(watch)
    assert 0 < runner.done < 5000


@pytest.mark.parametrize(
    ("iteration", "phase"), [(0, "selection"), (11, "selection"), (1, "rollout"), (1.5, "")]
)
def test_an_event_that_does_not_exist_is_refused(iteration, phase):
    with pytest.raises(InputError, match="it must be"):
        search(position("nim"), Settings(iterations=10)).event(iteration, phase)


def test_most_visits_and_best_mean_can_differ():
    differ = 0
    for seed in range(30):
        settings = Settings(iterations=25, seed=seed)
        by_visits = search(position("tic-tac-toe"), settings).summary()
        by_mean = search(position("tic-tac-toe"), replace(settings, final="mean")).summary()
        visits = {row["move"]: row["visits"] for row in by_visits["moves"]}
        means = {row["move"]: row["reward"] / row["visits"] for row in by_mean["moves"]}
        assert visits[by_visits["best_move"]] == max(visits.values())
        assert means[by_mean["best_move"]] == max(means.values())
        differ += by_visits["best_move"] != by_mean["best_move"]
    assert differ
