"""Programs in the shapes of public ones. Each one's docstring gives its right outcome."""

from pathlib import Path

import pytest

from recordings.trace import open_run

SAMPLES = {file.stem: file.read_text() for file in Path(__file__).with_name("samples").iterdir()}
RIGHT = (
    "control",
    "chance-outcomes",
    "children-keyed-by-node",
    "puct-in-tables",
    "unused-reward-name",
)
# The kind of the only finding, and words of its message
WRONG = {
    "last-move-never-tried": ("missing-move", "no child for the legal move b1"),
    "opponent-never-credited": ("backpropagation-stops", "every second level"),
    "reward-from-start": ("rollout-constant", "no rollout's result reaches the tree"),
    "rollout-from-parent": ("wrong-result", "cannot give. Does the rollout start at this node"),
    "rollout-mutates-node": ("false-end", "position had changed. Does the rollout play on a copy"),
    "rollout-not-random": ("rollout-repeats", "not random"),
    "rollout-reseeded": ("rollout-repeats", "they repeat"),
    "rollout-wrong-turn": ("wrong-result", "who moves first"),
    "root-wrong-side": ("false-end", "Whose turn is it at your root"),
    "state-table-hides-bug": ("selection-missing-root", "square root"),
    "terminal-leaf-zero": ("wrong-result", "as for a draw"),
    "terminal-test-wrong": ("wrong-result", "X has won"),
    "win-not-terminal": ("play-past-end", "The game is over"),
}
NOTED = {
    "final-move-by-ucb": "The final choice of a move could not be checked",
    "no-exploration": "never explores",
    "rollout-past-end": "no finished game was seen",
}
ROLLOUTS = "recorder.step()", "recorder.step(played)"
PLAYED = 'print("move", ', "recorder.played("
SEEDS = pytest.mark.parametrize("seed", [1, 2, 3])


def told(arguments):
    return '"run.jsonl"', f'"run.jsonl", {arguments}'


@pytest.fixture
def opened(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(name, *changes, seed=1):
        """`changes` are texts of the program, each followed by what stands in its place."""
        source = SAMPLES[name].replace("seed(1)", f"seed({seed})")
        for before, after in zip(changes[::2], changes[1::2], strict=True):
            assert before in source
            source = source.replace(before, after)
        exec(source, {})
        return open_run(Path("run.jsonl").read_bytes())

    return run


def kinds(trace):
    return [finding.kind for finding in trace.report.findings]


def variants(names):
    """As they stand, and with their rollouts' moves where they keep them."""
    both = [(name, ROLLOUTS) for name in names if "played" in SAMPLES[name]]
    return pytest.mark.parametrize(("name", "changes"), [(name, ()) for name in names] + both)


def test_every_sample_has_an_outcome():
    assert SAMPLES.keys() == {*RIGHT, *WRONG, *NOTED}


@SEEDS
@variants(RIGHT)
def test_a_right_one_gets_the_all_clear(opened, name, changes, seed):
    trace = opened(name, *changes, seed=seed)
    assert (trace.report.verdict, trace.report.warnings) == ("clear", [])
    assert len(trace.run.parent) > 200


@SEEDS
@variants(WRONG)
def test_a_wrong_one_gets_its_finding(opened, name, changes, seed):
    (finding,) = opened(name, *changes, seed=seed).report.findings
    assert finding.kind == WRONG[name][0] and WRONG[name][1] in finding.message
    assert len(finding.message) <= 300


@SEEDS
@pytest.mark.parametrize("name", NOTED)
def test_what_the_recording_does_not_prove_is_noted(opened, name, seed):
    report = opened(name, seed=seed).report
    assert not report.findings and NOTED[name] in " ".join(report.warnings + report.unchecked)


@pytest.mark.parametrize(
    ("name", "changes", "found"),
    [
        ("rollout-past-end", ROLLOUTS, ["play-past-end"]),
        ("no-exploration", told('rule="UCB1"'), ["selection-no-exploration"]),
        ("no-exploration", told('rule="greedy"'), []),
        ("final-move-by-ucb", PLAYED, ["final-move"]),
        ("control", PLAYED, []),
        ("control", (*PLAYED, "child: child.visits", "child: child.wins / child.visits"), []),
        ("control", told('reward_of="mover"'), []),
        ("control", told('reward_of="side to move"'), ["perspective-wrong-player"]),
        ("reward-from-start", told("estimates=True"), []),
        ("state-table-hides-bug", told('rule="my own"'), []),
        ("win-not-terminal", told("illegal_moves=True"), []),
    ],
)
def test_the_recorder_can_be_told_more(opened, name, changes, found):
    trace = opened(name, *changes)
    assert (kinds(trace), trace.report.warnings) == (found, [])
    assert trace.report.verdict == ("mistakes" if found else "clear")


def test_with_the_played_move_nothing_is_left_unchecked(opened):
    assert opened("control", *PLAYED).report.unchecked == []


def test_illegal_moves_may_be_meant(opened):
    any_cell = "0.0, legal(board)", "0.0, list(range(9)) if parent else legal(board)"
    assert "illegal-move" in kinds(opened("control", *any_cell))
    assert opened("control", *any_cell, *told("illegal_moves=True")).report.verdict == "clear"


def test_the_attribute_that_changes_is_the_reward(opened):
    trace = opened("unused-reward-name")
    assert (trace.run.header.taken["reward"], trace.report.conventions.facts["c"]) == (
        "points",
        1.4,
    )


def test_of_several_that_change_none_is_guessed(opened):
    second = "node.visits += 1", "node.visits += 1; node.noise = random.random()"
    report = opened("unused-reward-name", *second).report
    assert report.verdict == "unsure" and "reward=lambda" in report.doubt


@SEEDS
def test_counts_in_tables_are_checked_to_the_end(opened, seed):
    mended = "math.log(N[parent]) / N[child]", "math.sqrt(math.log(N[parent]) / N[child])"
    trace = opened("state-table-hides-bug", *mended, seed=seed)
    assert trace.run.repeats and trace.report.conventions.facts["c"] == 1.4
    assert (trace.report.verdict, len(trace.report.unchecked)) == ("clear", 1)
    late = (
        "N.get(board, 0) + 1",
        "N.get(board, 0) + 1 + (board == path[-1] and N.get(root, 0) > 500)",
    )
    (finding,) = opened("state-table-hides-bug", *mended, *late, seed=seed).report.findings
    assert (finding.kind, finding.iteration) == ("counts", 501)


WINS_AND_BLOCKS = (
    "random.choice(legal(board))",
    "next((i for mark in (side, OTHER[side]) for i in legal(board)"
    " if winner([*board[:i], mark, *board[i + 1 :]])), random.choice(legal(board)))",
)
CUT_SHORT = "while legal(board):", "while legal(board) and len(played) < 3:"
DEPTH_LIMIT = "0.0, legal(board)", "0.0, legal(board) * (board.count('.') > START.count('.') - 3)"


@SEEDS
@pytest.mark.parametrize("start", ["X...O...X", "XO..X....", "X.......O", "........."])
@pytest.mark.parametrize("changes", [WINS_AND_BLOCKS, CUT_SHORT])
def test_rollouts_need_not_be_uniform_or_whole(opened, changes, start, seed):
    mover = "OX"[start.count(".") % 2 == 0]
    begin = '"X...O...X"', repr(start), 'list(START), "X"', f"list(START), {mover!r}"
    assert kinds(opened("control", *changes, *begin, seed=seed)) == []


def test_far_too_many_draws_are_noted(opened):
    one_move = "while legal(board):", "if legal(board):"
    early = '"X...O...X"', '"X...O...."', 'list(START), "X"', 'list(START), "O"'
    report = opened("control", *one_move, *early).report
    assert "are draws, where random play gives" in " ".join(report.warnings + report.unchecked)


def test_recorded_rollouts_that_stop_early_get_a_warning_unless_that_is_meant(opened):
    (warning,) = opened("control", *CUT_SHORT, *ROLLOUTS).report.warnings
    assert "stop before the game is over" in warning
    assert not opened("control", *CUT_SHORT, *ROLLOUTS, *told("estimates=True")).report.warnings


@SEEDS
@pytest.mark.parametrize(
    ("value", "found"),
    [
        ("0 if result is None else 1", ["wrong-result"]),  # read for the player at the end
        ("0 if legal(board) else bool(result)", []),  # a network that knows nothing
        ("random.uniform(-1, 1) if legal(board) else bool(result)", []),
    ],
)
def test_the_results_under_puct_are_checked_if_they_are_those_of_games(opened, value, found, seed):
    right = '0 if result is None else 1 if result == "OX"[board.count(".") % 2 == 0] else -1'
    assert kinds(opened("puct-in-tables", right, value, seed=seed)) == found


@SEEDS
def test_a_line_that_the_program_does_not_know(opened, seed):
    assert kinds(opened("control", "(2, 5, 8), ", "", seed=seed)) == ["play-past-end"]


@SEEDS
def test_a_limit_on_the_depth_is_no_false_end(opened, seed):
    report = opened("control", *DEPTH_LIMIT, seed=seed).report
    assert report.verdict == "clear" and "limit its depth" in report.warnings[0]
