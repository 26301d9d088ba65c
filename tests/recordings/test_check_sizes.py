"""The work of a check follows the size of the run, however wide or deep its tree is."""

import json

import pytest

from benchmarks.recordings import wide_run
from recordings.check import check
from recordings.check.selection import choices
from recordings.files import read_run
from recordings.run import Run


@pytest.fixture
def compared(monkeypatch):
    """The number of comparisons in each batch."""
    sizes, compare = [], choices.Choices.compare

    def counting(self, chosen):
        sizes.append(len((found := compare(self, chosen)).choice))
        return found

    monkeypatch.setattr(choices, "MOST_RIVALS", 50)
    monkeypatch.setattr(choices.Choices, "compare", counting)
    return sizes


def test_ten_times_the_children_and_iterations_take_ten_times_the_comparisons(compared):
    work = []
    for children in (50, 500):
        compared.clear()
        report = check(wide_run(children, 3 * children), None)
        assert (report.findings, report.conventions.facts["c"]) == ([], pytest.approx(2**0.5))
        assert any("50 other children" in line for line in report.unchecked) == (children > 50)
        work.append(sum(compared))
    assert work[1] < 12 * work[0]


def test_one_wrong_choice_among_very_many_children_is_noticed(compared):
    report = check(wide_run(500, 1500, wrong_at=1000), None)
    assert report.conventions.facts["c"] is None
    assert any("UCB1 does not explain them" in line for line in report.unchecked)


def test_cycles_are_told_from_shared_nodes_without_a_climb_for_each(monkeypatch):
    depth, climbs, path_to = 500, [], Run.path_to
    monkeypatch.setattr(Run, "path_to", lambda run, node: climbs.append(node) or path_to(run, node))
    line = [[node, node - 1, "on"] for node in range(1, depth + 1)]
    back = [[node, depth, node] for node in range(1, depth)]
    added = [["aside", 0, "aside"], *line, *back, ["aside", depth, "across"]]
    lines = {"format": "mcts-recording", "version": 1}, {"iteration": 0, "added": added}
    marks = check(read_run("\n".join(map(json.dumps, lines))), None).marks
    assert ["a cycle" in why for _, why in marks.values()] == [True] * (depth - 1) + [False]
    assert len(climbs) < 10
