"""The homework with one slip each, as a student would make it in the starter."""

import re

import pytest

from mcts.recorded.trace import open_run
from tests.explainer.test_homework import solution

LOOP = "while node.children and not node.untried:"
UPDATE = "result if node.mover == 0 else 1 - result"


def checked(tmp_path, right="", wrong=""):
    source, names = solution(), {}
    assert right in source
    exec(source.replace(right, wrong), names)
    names["ITERATIONS"] = 300
    try:
        names["recorded_search"](tmp_path / "run.jsonl")
    except ValueError as error:
        assert re.search("math domain|positive input", str(error))
    return open_run((tmp_path / "run.jsonl").read_bytes())


def test_the_solution_is_clean(tmp_path):
    report = checked(tmp_path).report
    assert (report.findings, report.unchecked) == ([], [])


@pytest.mark.parametrize(
    ("right", "wrong", "kind", "iteration"),
    [
        ("leaf.children.append(child)", "pass", "no-expansion", 1),
        (LOOP, "while node.children:", "selection-skips-untried", 2),
        (LOOP, LOOP.replace("while", "if"), "selection-stops", None),
        ("while node:", "while node.parent:", "backpropagation-stops", 1),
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
