"""The work of a check follows the size of the run, however wide or deep its tree is."""

import pytest

from benchmarks.recordings import wide_run
from recordings.check import check
from recordings.check.selection import choices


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
