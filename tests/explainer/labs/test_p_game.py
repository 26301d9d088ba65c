import numpy as np
import pytest

from explainer.labs.p_games import experiment as p_game
from explainer.labs.searching import quick_search
from games import position
from games.state import result_of
from games.support.dice import seed_for
from mcts import Settings


def exact(state):
    values = [exact(state.play(move)) for move in state.moves()]
    return (min if state.player else max)(values) if values else result_of(state.winner())


def backed_up(node):
    """MAX's value of a searched node, by recursion."""
    values = [backed_up(child) for child in node.children.values()]
    if values:
        return (min if node.state.player else max)(values)
    mean = node.reward / node.visits
    return mean if node.state.player else 1 - mean


@pytest.mark.parametrize(("branching", "depth"), [(2, 7), (3, 4), (8, 3)])
def test_minimax_backups_agree_with_recursion(branching, depth):
    budgets = np.array([1, 2, 5, 20, 60, 150])
    for seed in range(6):
        root = position("p-game", branching=branching, depth=depth, tree_seed=seed)
        traces = [
            quick_search(root, Settings(iterations=int(n), c=p_game.EVENLY, seed=seed))
            for n in budgets
        ]
        for trace, choice in zip(traces, p_game.minimax_choices(traces[-1], budgets), strict=True):
            tree = trace.tree()
            assert backed_up(tree.children[str(choice + 1)]) == backed_up(tree)
            assert np.ptp([child.visits for child in tree.children.values()]) <= 1


def test_failures_are_counted_against_the_exact_values():
    given = {"branching": 3, "depth": 4, "trees": 12, "runs": 2, "evaluations": 300}
    report = p_game.LAB.read(given).run()
    rates, at = report.extras["failure_rate"], report.extras["evaluations"].index(20)
    for name, selection in (("uct", "ucb1"), ("monte-carlo", "flat")):
        failures = []
        for tree, run in np.ndindex(12, 2):
            root = position("p-game", branching=3, depth=4, tree_seed=seed_for(0, tree))
            settings = Settings(iterations=20, selection=selection, seed=seed_for(0, tree, run))
            move = root.parse(quick_search(root, settings).summary()["best_move"])
            failures.append(exact(root.play(move)) < exact(root))
        assert rates[name][at] == np.mean(failures) > 0
    # The 81 leaves have all been seen by the end.
    assert rates["alpha-beta"][-1] == rates["minimax-backup"][-1] == 0
    assert rates["alpha-beta"][0] > 0 and rates["minimax-backup"][0] > 0
