"""Each function is judged alone, and a failure says enough to find the mistake."""

import math

import pytest
from scipy.stats import binom

from explainer.homework import FUNCTIONS, fairness
from explainer.homework.marking import mark
from explainer.homework.pictures import board_text
from explainer.homework.verdict import Mistake
from games import position
from tests.explainer.homework.styles import RELEASED, RIGHT, WRONG, whole
from tests.explainer.test_homework import STARTER, solution

RESULT = "return result_of(state.winner())"
PLAY = "state = state.play(moves[dice.below(len(moves))])"
UPDATE = "result if node.mover == 0 else 1 - result"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def changed(right, wrong):
    assert solution().count(right) == 1
    return solution().replace(right, wrong)


def failures(source):
    return [verdict for verdict in mark(source) if not verdict.passed]


def line_with(source, text):
    return source[: source.index(text)].count("\n") + 1


@pytest.mark.parametrize("style", RIGHT)
def test_every_right_solution_passes(style):
    assert failures(whole(RIGHT[style])) == []


@pytest.mark.parametrize("name", WRONG)
def test_a_mistake_is_laid_on_its_function_alone(name):
    (verdict,) = failures(whole(WRONG[name]))
    assert verdict.function == name.split("--")[0]
    assert verdict.hint and verdict.line and (verdict.position or verdict.tree)


def test_select_is_not_blamed_for_a_wrong_ucb1_that_it_holds_on_to():
    source = whole(RIGHT["larger-c-as-default-argument"].replace("reward / ", "reward * "))
    assert [verdict.function for verdict in failures(source)] == ["ucb1"]


def test_a_solution_of_the_released_starter_is_marked():
    assert failures(whole(RIGHT["all-recursive"], RELEASED)) == []
    assert len(failures(RELEASED)) == 5


def test_the_untouched_starter_fails_in_five_lines():
    for verdict in mark(STARTER):
        line = line_with(STARTER, f'NotImplementedError("Write {verdict.function}:')
        assert f"not written yet: line {line} " in verdict.message
        assert not verdict.is_written and not (verdict.position or verdict.tree)


@pytest.mark.parametrize(
    ("right", "wrong", "function", "expected", "got"),
    [
        (RESULT, "return 0.5", "simulate", "1", "0.5"),
        (RESULT, "return dice.below(2) / 4", "simulate", "1", "0.25"),
        (RESULT, "return 1 - result_of(state.winner())", "simulate", "1", "0"),
        (RESULT, "return state.winner()", "simulate", "1", "0"),
        (RESULT, "result_of(state.winner())", "simulate", "1", "None"),
        ("dice.below(len(moves))", "0", "simulate", "about 30", "60"),
        (
            PLAY,
            f"state.seen = True; {PLAY}",
            "simulate",
            "the position as it was",
            "a new state.seen",
        ),
        (
            PLAY,
            "vars(state).update(vars(state.play(moves[0])))",
            "simulate",
            "no change",
            "a change",
        ),
        ("return exploitation + exploration", "return exploitation", "ucb1", "1.823", "0.75"),
        ("C = math.sqrt(2)", "C = 0", "ucb1", "a number above 0", "0"),
        ("C = math.sqrt(2)", "C = 1,4", "ucb1", "a number above 0", "(1, 4)"),
        (
            "leaf.state.play(move)",
            "leaf.state",
            "expand",
            "the position after a3",
            "the leaf's own position",
        ),
        (f"node.reward += {UPDATE}", "pass", "backpropagate", "Q/N = 1/1", "Q/N = 0/1"),
        (UPDATE, "1 - result", "backpropagate", "Q/N = 1/1", "Q/N = 0/1"),
        (
            "    while node.children and",
            "    node = node.parent or node\n    while node.children and",
            "select",
            "node a3",
            "the root",
        ),
        ("key=ucb1)\n    return node", "key=ucb1)", "select", "the root", "None"),
        (" and not node.untried", "", "select", "the root", "node a3"),
    ],
)
def test_a_failure_gives_expected_and_got(right, wrong, function, expected, got):
    (verdict,) = failures(changed(right, wrong))
    assert (verdict.function, verdict.expected, verdict.got) == (function, expected, got)
    assert right.strip() not in verdict.text()  # which would give the solution away


def test_the_smallest_case_is_drawn():
    (verdict,) = failures(changed("max(node.children", "min(node.children"))
    # √2·√(ln 2 / 1) = 1.177
    assert verdict.text().splitlines()[:7] == [
        "select fails. From the root, it does not go to the child with the highest ucb1.",
        "            Q/N",
        "    root  1.5/2",
        "    ├ a3    0/1  ucb1 1.177, 1 untried",
        "    └ c3  0.5/1  ucb1 1.677, 1 untried",
        "Expected: node c3",
        "Got: node a3",
    ]
    assert board_text(position("tic-tac-toe", "b2 a1")) == "  a b c\n1 O . .\n2 . X .\n3 . . ."
    assert board_text(position("nim", "a2", piles=(5,))) == "a o o o . ."


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("while True: pass", "does not end: it was stopped after 10,000 turns"),
        ("while True: print('simulate passes.' * 99)", "does not end"),
        ("for _ in iter(int, 1): pass", "does not end"),
        ("all(True for _ in iter(int, 1))", "does not end"),
        ("simulate(state, dice)", "RecursionError"),
        ("stat.moves()", "NameError"),
        ("input()", "asks for input"),
        ("raise type('Odd', (Exception,), {'__str__': None})", "Odd"),
        ("sys.exit(0)", "ends the program"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    ],
)
def test_a_crash_or_an_endless_loop_is_that_functions_failure(statement, words, capsys):
    source = changed(RESULT, f"{statement}\n    {RESULT}")
    (verdict,) = failures(source)
    line = line_with(source, f"{statement}\n")
    assert (verdict.function, verdict.line) == ("simulate", line)
    assert words in verdict.message and f"line {line}" in verdict.message
    assert len(verdict.printed) < 21_000 and "passes" not in verdict.text()
    assert capsys.readouterr() == ("", "")


def test_the_endless_loop_is_blamed_and_not_one_inside_it():
    loop = "while moves := state.moves():"
    source = changed(PLAY, "for move in moves: state.play(move)")
    assert [verdict.line for verdict in failures(source)] == [line_with(source, loop)]


def test_only_what_the_failing_case_printed_is_kept():
    source = changed(RESULT, "print('winner', state.winner()); return 1")
    assert [verdict.printed for verdict in failures(source)] == ["winner 1\n"]


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("def oops(:", "cannot read line"),
        ("import no_such_library", "ModuleNotFoundError"),
        ("while True: pass", "1,000,000 turns"),
    ],
)
def test_a_file_that_cannot_be_loaded_fails_with_its_line(ending, words):
    source = f"{solution()}{ending}\n"
    verdicts = failures(source)
    assert [verdict.function for verdict in verdicts] == [*FUNCTIONS]
    assert all(words in each.message and each.line == source.count("\n") for each in verdicts)


def test_a_try_out_that_crashes_costs_only_the_function_that_is_wrong():
    source = changed("pop(0)", "pop(9)") + "print(best_move(search(position('nim'), 50)))\n"
    assert [verdict.function for verdict in failures(source)] == ["expand"]


@pytest.mark.parametrize("wrong", ["def ucb(node: Node)", "def ucb1(node, parent_visits)"])
def test_a_function_must_keep_its_name_and_parameters(wrong):
    (verdict,) = failures(changed("def ucb1(node: Node)", wrong))
    assert verdict.message == "The file has no function ucb1(node)."


def test_a_changed_node_is_named_as_the_cause():
    verdicts = failures(changed("self.visits = 0", "self.visits = 1"))
    assert len(verdicts) == 4 and all("Node is not the starter's" in v.message for v in verdicts)


@pytest.mark.parametrize(
    "changes",
    [
        {"= state.moves()  #": "= set(state.moves())  #", "pop(0)": "pop()"},
        {
            "self.visits = 0": "self.visits = 0; parent and parent.children.append(self)",
            "leaf.children.append(child)": "pass",
        },
        {
            "leaf.children.append(child)": "leaf.children.append(child); child.is_new = True",
            "node.visits += 1": "node.visits += 1; node.parent and node.is_new",
        },
        {"node.visits += 1": "node.visits += 1; assert type(result) is float"},
        {
            "def search(": "Node.__len__ = lambda node: len(node.children)\ndef search(",
            "if parent else": "if parent is not None else",
            "while node:": "while node is not None:",
        },
        {PLAY: f"assert state.play(moves[0]) == state.play(moves[0]); {PLAY}"},
    ],
)
def test_a_student_may_add_to_a_node_and_assert_what_is_true(changes):
    source = solution()
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    assert failures(source) == []


def test_an_annotation_is_never_evaluated():
    assert failures(changed("leaf: Node) -> Node", "leaf: Node) -> Optional[Node]")) == []


def test_the_output_may_be_set_up_as_on_windows():
    setting = "import sys\nsys.stdout.reconfigure(encoding='utf-8')\nprint('½')\n"
    assert failures(solution() + setting) == []


@pytest.mark.parametrize(("total", "chance"), [(60, 1 / 2), (400, 1 / 24), (300, 1 / 12)])
def test_fair_dice_are_all_but_never_refused(total, chance):
    def is_refused(count):
        seen = ["this"] * count + ["other"] * (total - count)
        try:
            fairness.require_fair(seen, {"this": chance, "other": 1 - chance}, "rollouts", "play")
        except Mistake:
            return True
        return False

    refused = [count for count in range(total + 1) if is_refused(count)]
    assert 0 < binom.pmf(refused, total, chance).sum() < 2 * math.exp(-fairness.SURPRISE)
