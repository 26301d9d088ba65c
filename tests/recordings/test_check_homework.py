"""The homework with one slip each, as a student would make it in the starter."""

import re

import pytest

from recordings.trace import open_run
from tests.explainer.test_homework import solution

LOOP = "while node.children and not node.untried:"
UPDATE = "result if node.mover == 0 else 1 - result"


def checked(tmp_path, *changes, iterations=300):
    """`changes` are texts of the solution, each followed by what stands in its place."""
    source, names = solution(), {}
    for right, wrong in zip(changes[::2], changes[1::2], strict=True):
        assert right in source
        source = source.replace(right, wrong)
    exec(source, names)
    names["ITERATIONS"] = iterations
    try:
        names["recorded_search"](tmp_path / "run.jsonl")
    except ValueError as error:
        assert re.search("math domain|positive input|empty", str(error))
    return open_run((tmp_path / "run.jsonl").read_bytes())


def test_the_solution_is_clean(tmp_path):
    report = checked(tmp_path).report
    assert (report.verdict, report.warnings) == ("clear", [])
    assert all("final choice" in line for line in report.unchecked)


RESULT, DRAW_A_MOVE = "return result_of(state.winner())", "moves[dice.below(len(moves))]"
BOTH = {"rollout", "backpropagation"}  # where the same recording could come from either


@pytest.mark.parametrize(
    ("changes", "kind", "named"),
    [
        ((RESULT, "return 0.5"), "rollout-constant", {"rollout"}),
        ((RESULT, "return 1.0"), "rollout-constant", {"rollout"}),
        ((RESULT, "return dice.below(2)"), "wrong-result", {"rollout"}),
        ((DRAW_A_MOVE, "moves[0]"), "rollout-repeats", {"rollout"}),
        ((RESULT, "return state.winner()"), "wrong-result", {"rollout"}),
        ((RESULT, "return 1 - result_of(state.winner())"), "perspective-wrong-player", BOTH),
        ((UPDATE, "result; result = 1 - result"), "perspective-wrong-player", BOTH),
        ((UPDATE, "0"), "rollout-constant", BOTH),
        (("leaf.state.play(move)", "leaf.state"), "illegal-move", {"expansion"}),
    ],
)
def test_a_finding_names_only_the_phases_that_could_be_its_cause(tmp_path, changes, kind, named):
    (finding,) = checked(tmp_path, *changes, iterations=1000).report.findings
    phases = re.findall("selection|expansion|rollout|backpropagation", finding.message.lower())
    assert (finding.kind, set(phases)) == (kind, named)


def test_a_score_without_exploration(tmp_path):
    report = checked(tmp_path, "exploitation + exploration", "exploitation").report
    (message,) = report.warnings + [finding.message for finding in report.findings]
    assert "never explores" in message


@pytest.mark.parametrize(
    ("right", "wrong", "kind", "iteration"),
    [
        ("leaf.children.append(child)", "pass", "no-expansion", 1),
        (LOOP, "while node.children:", "selection-skips-untried", 2),
        (LOOP, LOOP.replace("while", "if"), "selection-stops", None),
        ("leaf.untried.pop(0)", "leaf.untried[0]", "duplicate-child", 2),
        ("node.mover == 0", "node.state.player == 0", "perspective-wrong-player", None),
    ],
)
def test_a_slip_is_named(tmp_path, right, wrong, kind, iteration):
    (finding,) = checked(tmp_path, right, wrong).report.findings
    assert finding.kind == kind and iteration in (None, finding.iteration)


@pytest.mark.parametrize(("holds", "loser"), [("result", "O"), ("1 - result", "X")])
def test_a_one_sided_search_is_shown_by_the_player_whom_it_harms(tmp_path, holds, loser):
    (finding,) = checked(tmp_path, UPDATE, holds).report.findings
    assert finding.kind == "perspective-never-flips" and f", {loser} takes" in finding.message


def with_draws(win, score):
    """Nodes with a count of wins and one of draws."""
    return (
        *("self.reward = 0.0", "self.wins = self.draws = 0"),
        *(
            f"node.reward += {UPDATE}",
            f"own = {UPDATE}; node.wins += {win}; node.draws += own == 0.5",
        ),
        *("node.reward / node.visits", f"({score}) / node.visits"),
    )


@pytest.mark.parametrize(
    ("changes", "kinds"),
    [
        (with_draws("own", "node.wins"), []),
        (with_draws("own == 1", "node.wins + node.draws / 2"), []),
        (("return exploitation + exploration", "return round(exploitation + exploration, 2)"), []),
        (("log(node.parent.visits)", "log(2 * node.parent.visits)"), []),
        (("recorder.step()", "recorder.step([child.move])"), []),
        (("recorder.step()", "recorder.step([(1, 1)] * bool(child.untried))"), []),
    ],
)
def test_only_what_harms_the_search_is_a_finding(tmp_path, changes, kinds):
    assert [finding.kind for finding in checked(tmp_path, *changes).report.findings] == kinds


def test_a_count_of_draws_is_asked_about(tmp_path):
    report = checked(tmp_path, *with_draws("own == 1", "node.wins")).report
    assert any("a draw is worth" in line and "reward=" in line for line in report.unchecked)


def test_a_root_that_is_never_counted_crashes(tmp_path):
    assert checked(tmp_path, "while node:", "while node.parent:").report.verdict == "crashed"


def test_a_reward_of_the_wrong_player_is_not_called_anyones(tmp_path):
    report = checked(tmp_path, "node.mover == 0", "node.state.player == 0").report
    assert set(report.conventions.owner) == {-1}
    assert report.conventions.facts["perspective"] is None
    assert not any("holds the reward" in sentence for sentence in report.conventions.sentences)
