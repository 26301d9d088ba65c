"""Generated programs: no finding in a right one, and the right one in a wrong one."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.recordings.little_games import Nim, Start, TicTacToe
from tests.recordings.programs import (
    MISTAKES,
    Program,
    Style,
    right_program,
    usual_program,
    wrong_program,
)

# These can be told from the first iteration that they touch.
AT_ONCE = {
    *("two levels", "skips levels", "visits twice"),
    *("duplicate", "illegal", "past the end", "rollout goes on"),
}
# The credit that shows it comes before the first choice that it changes.
SHOWS_EARLIER = {"not negated"}


def assert_no_finding(seeds, sizes, folder):
    for seed in seeds:
        program = right_program(seed, sizes)
        assert program.report(folder).verdict == "clear", (seed, program.style)


def verdict(program, folder):
    """Whether the mistake was found under its own kind, under another, or not at all."""
    mistake, findings = program.mistake, program.report(folder).findings
    if program.first_wrong is None:
        assert not findings
        return "harmless"
    assert len(findings) <= 1, "only the cause is reported"
    for finding in findings:
        assert len(finding.message) <= 300
        assert finding.iteration >= program.first_wrong or mistake in SHOWS_EARLIER
        assert finding.iteration == program.first_wrong or mistake not in AT_ONCE
        return "named" if finding.kind == MISTAKES[mistake][0] else "misnamed"
    return "missed"


@pytest.mark.parametrize("first", range(0, 150, 50))
def test_right_programs_raise_no_finding(first, tmp_path):
    assert_no_finding(range(first, first + 50), (30, 100, 200), tmp_path)


@pytest.mark.parametrize("seed", range(30))
def test_the_conventions_are_the_programs_own(seed, tmp_path):
    program = usual_program(seed)
    style, report = program.style, program.report(tmp_path)
    facts, first = report.conventions.facts, program.root.state.player
    assert facts["values"] == ("means" if style.stores == "means" else "totals")
    assert facts["scale"] == list(style.scale)
    assert facts["expansion"] == style.expansion.split()[0]
    fixed = "opponent" if style.holds == "first player" and first else "root player"
    assert facts["perspective"] == (fixed if "player" in style.holds else style.holds)
    least, most = facts["c_interval"]
    assert least <= facts["c"] <= most
    assert facts["c"] == pytest.approx(style.true_c, rel=0.05)
    owners = report.conventions.owner[program.run.parent == 0]
    expected = program.owner(program.root.children[0]) ^ (0 if style.is_named else first)
    assert set(owners) == {expected}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_each_mistake_is_found_where_it_first_shows(mistake, tmp_path):
    start = Start(TicTacToe("X...O...."), {"game": "tic-tac-toe", "position": "X...O...."})
    needs = {name: values[0] for name, values in MISTAKES[mistake][1].items() if name != "game"}
    style = replace(Style(iterations=250, tells_rollouts=True, mistake=mistake), **needs)
    program = Program(start, style)
    assert verdict(program, tmp_path) == "named"


@pytest.mark.parametrize("expansion", ["one", "all", "all from leaf"])
@pytest.mark.parametrize(("mistake", "is_named"), [("", False), ("", True), ("missing root", True)])
def test_separate_nodes_with_shared_counts_are_checked_to_the_end(
    mistake, expansion, is_named, tmp_path
):
    style = Style(table="counts", expansion=expansion, is_named=is_named)
    program = Program(Start(Nim(15), {"game": "nim", "options": {"piles": [15]}}), style)
    iterate = program.iterate

    def errs_late():
        program.mistake = mistake * (program.iteration > 250)
        return iterate()

    program.iterate = errs_late
    report = program.report(tmp_path)
    assert report.verdict == ("mistakes" if mistake else "clear")
    assert all(finding.iteration > 250 for finding in report.findings)
    assert mistake or report.conventions.facts["c"] == style.c


@pytest.mark.parametrize("seed", [7010, 7064, 20023, 20555])
def test_the_visits_of_a_twin_are_no_mistake(seed, tmp_path):
    program = right_program(seed)
    program = Program(program.start, replace(program.style, table="counts"), seed)
    assert program.report(tmp_path).verdict == "clear"


def test_nor_do_right_programs_that_look_wrong(tmp_path):
    """Counts in a table beside rollouts, and short runs with double moves that cannot be seen."""
    assert_no_finding((60176, 61114, 61618), (30, 100, 300), tmp_path)


@pytest.mark.slow
def test_many_right_programs_raise_no_finding(tmp_path):
    assert_no_finding(range(1000, 1600), (30, 100, 300), tmp_path)
    assert_no_finding(range(2000, 2010), (3000,), tmp_path)


@pytest.mark.slow
def test_the_share_of_mistakes_found(tmp_path, capsys):
    """Prints the counts behind the shares in docs/homework.md."""
    verdicts = {
        (kind, named): Counter() for kind, _ in MISTAKES.values() for named in (True, False)
    }
    for mistake, (kind, _) in MISTAKES.items():
        for seed in range(12):
            program = wrong_program(mistake, seed, is_named=seed % 2 == 0)
            verdicts[kind, seed % 2 == 0][verdict(program, tmp_path)] += 1
    totals = {named: Counter() for named in (True, False)}
    for (_, named), counts in verdicts.items():
        totals[named] += counts
    verdicts |= {("all", named): counts for named, counts in totals.items()}

    def cell(counts):
        found = counts["named"] + counts["misnamed"]
        other = f" ({counts['misnamed']} as another kind)" * bool(counts["misnamed"])
        return f"{found} of {found + counts['missed']}{other}"

    with capsys.disabled():
        print("\n| Kind | With a named game | Without |\n|---|---|---|")
        for kind in dict.fromkeys(kind for kind, _ in verdicts):
            print(f"| {kind} | {cell(verdicts[kind, True])} | {cell(verdicts[kind, False])} |")
    for named, share in ((True, 0.9), (False, 0.7)):
        assert totals[named]["named"] >= share * (totals[named].total() - totals[named]["harmless"])
